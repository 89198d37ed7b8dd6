"""Seeded random puzzles with one solution and no clue to spare, in a form that the peers can model."""

import re
from dataclasses import dataclass

import cluegrid

Item = tuple[int, int]  # category, position

KINDS = ["same", "different", "before", "directly_before", "adjacent", "distance", "one_of"]


@dataclass(frozen=True)
class Clue:
    kind: str
    items: tuple[Item, ...]
    gap: int = 0


@dataclass
class Puzzle:
    """`size` rows, and `columns` categories of which the first is the position."""

    size: int
    columns: int
    row_of: dict[Item, int]
    clues: list[Clue]

    def facts(self) -> str:
        lines = [f"category(c{c}, [{', '.join(name((c, i)) for i in range(self.size))}])." for c in range(self.columns)]
        for number, clue in enumerate(self.clues, 1):
            first, *rest = map(name, clue.items)
            others = f"[{', '.join(rest)}]" if clue.kind == "one_of" else rest[0]
            gap = f", {clue.gap}" if clue.kind == "distance" else ""
            lines.append(f"clue({number}, {clue.kind}({first}, {others}{gap})).")
        return "\n".join(lines) + "\n"


def name(item: Item) -> str:
    return f"i{item[0]}_{item[1]}"


def from_facts(puzzle: cluegrid.Puzzle) -> Puzzle:
    """Its clues must be of the kinds above, each on one line, with bare items."""
    columns = list(puzzle.categories.values())
    items = {str(item): (c, i) for c, column in enumerate(columns) for i, item in enumerate(column)}
    clues = []
    for kind, arguments in re.findall(r"(?m)^clue\(\d+, (\w+)\((.*?)\)", puzzle.source):
        words = re.findall(r"\w+", arguments)
        gap = int(words.pop()) if kind == "distance" else 0
        clues.append(Clue(kind, tuple(items[word] for word in words), gap))
    [solution] = puzzle.solve()
    row_of = {items[str(item)]: row for row, cells in enumerate(solution.rows) for item in cells.values()}
    return Puzzle(len(columns[0]), len(columns), row_of, clues)


def minimal_puzzle(size: int, seed: int) -> Puzzle:
    """The position is one of its `size` categories."""
    blank = cluegrid.loads(Puzzle(size, size, {}, []).facts())
    return from_facts(cluegrid.generate(source=blank, seed=seed, kinds=KINDS))
