"""Seeded random puzzles with one solution and no clue to spare."""

import random
from dataclasses import dataclass

import cluegrid

Item = tuple[int, int]  # category, position


@dataclass(frozen=True)
class Clue:
    kind: str
    items: tuple[Item, ...]
    gap: int = 0


@dataclass
class Puzzle:
    """`size` rows, and `size` categories of which the first is the position."""

    size: int
    row_of: dict[Item, int]
    clues: list[Clue]

    def facts(self) -> str:
        lines = [f"category(c{c}, [{', '.join(name((c, i)) for i in range(self.size))}])." for c in range(self.size)]
        for number, clue in enumerate(self.clues, 1):
            first, *rest = map(name, clue.items)
            others = f"[{', '.join(rest)}]" if clue.kind == "one_of" else rest[0]
            gap = f", {clue.gap}" if clue.kind == "distance" else ""
            lines.append(f"clue({number}, {clue.kind}({first}, {others}{gap})).")
        return "\n".join(lines) + "\n"

    def is_unique(self) -> bool:
        return cluegrid.loads(self.facts()).count(limit=2) == 1


def name(item: Item) -> str:
    return f"i{item[0]}_{item[1]}"


def true_clue(chance: random.Random, row_of: dict[Item, int]) -> Clue:
    kind = chance.choice(["same", "same", "different", "before", "directly_before", "adjacent", "distance", "one_of"])
    while True:
        a, b, c = chance.sample(sorted(row_of), 3)
        gap = row_of[b] - row_of[a]
        holds = {
            "same": gap == 0,
            "different": gap != 0 and a[0] != b[0],
            "before": gap > 0,
            "directly_before": gap == 1,
            "adjacent": abs(gap) == 1,
            "distance": abs(gap) > 1,
            "one_of": gap == 0 and row_of[c] != row_of[a] and c[0] != a[0],
        }[kind]
        if holds and (a[0], b[0]) != (0, 0):
            return Clue(kind, (a, *chance.sample([b, c], 2)) if kind == "one_of" else (a, b), abs(gap))


def minimal_puzzle(size: int, seed: int) -> Puzzle:
    chance = random.Random(f"{size} {seed}")
    orders = [list(range(size))] + [chance.sample(range(size), size) for _ in range(size - 1)]
    puzzle = Puzzle(size, {(c, i): row for c, order in enumerate(orders) for i, row in enumerate(order)}, [])
    while not puzzle.clues or not puzzle.is_unique():
        puzzle.clues += [true_clue(chance, puzzle.row_of) for _ in range(size * size)]
    for position in reversed(range(len(puzzle.clues))):
        dropped = puzzle.clues.pop(position)
        if not puzzle.is_unique():
            puzzle.clues.insert(position, dropped)
    return puzzle
