"""Seeded random facts puzzles, each clue with a test of its meaning written straight from the manual."""

import itertools
import math
import operator
import random
from fractions import Fraction

# fmt: off
KINDS = [
    "same", "different", "all_different", "one_of", "pairs", "before", "after", "directly_before", "directly_after",
    "adjacent", "distance", "ordered", "first", "last", "compare",
    "and", "or", "not", "xor", "implies", "iff", "exactly", "at_least", "at_most",
]
# fmt: on
SIMPLE_KINDS = KINDS[: KINDS.index("and")]
GAPS = {
    "before": lambda gap: gap > 0,
    "after": lambda gap: gap < 0,
    "directly_before": lambda gap: gap == 1,
    "directly_after": lambda gap: gap == -1,
    "adjacent": lambda gap: abs(gap) == 1,
}
COMPARISONS = {
    "=:=": operator.eq,
    "=\\=": operator.ne,
    "<": operator.lt,
    ">": operator.gt,
    "=<": operator.le,
    ">=": operator.ge,
}
FUNCTIONS = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "//": lambda a, b: Fraction(math.trunc(a / b)),
    "mod": operator.mod,
    "min": min,
    "max": max,
}
NUMBERS = ["-3", "-1", "0", "1", "2", "3", "5", "0.1", "0.2", "0.3", "-2.5", "10000000000000000000"]


class RandomPuzzle:
    """A grid maps each item, as (category, position), to its row."""

    def __init__(self, seed, kind, strict=False):
        self.random = random.Random(f"{seed} {kind}")
        self.strict = strict
        self.rows, self.columns = self.random.choice([(1, 2), (2, 3), (3, 3), (3, 3), (4, 2), (4, 3), (5, 2)])
        self.labels, self.values, lines = [], [], []
        for category in range(self.columns):
            style = self.random.choice(["words", "numbers", "labelled"])
            words = [f"w{category}_{position}" for position in range(self.rows)]
            numbers = self.random.sample(NUMBERS, self.rows)
            self.labels.append(numbers if style == "numbers" else words)
            self.values.append([Fraction(n) for n in (range(1, self.rows + 1) if style == "words" else numbers)])
            listed = [f"{w} = {n}" for w, n in zip(words, numbers, strict=True)]
            lines.append(f"category(c{category}, [{', '.join(listed if style == 'labelled' else self.labels[-1])}]).")
        clues = [self.clue(kind, 2)]
        clues += [self.clue(self.random.choice(KINDS), 1) for _ in range(self.random.choice([0, 0, 1]))]
        self.tests = [test for _, test in clues]
        lines += [f"clue({number}, {text})." for number, (text, _) in enumerate(clues)]
        asked, self.asked_item = self.item()
        self.asked_category = self.random.randrange(self.columns)
        self.source = "\n".join([*lines, f"question(q, c{self.asked_category}({asked})).\n"])

    def solutions(self):
        """Each as a tuple of rows, and each row as the position of its item in every category."""
        for orders in itertools.product(itertools.permutations(range(self.rows)), repeat=self.columns - 1):
            columns = [range(self.rows), *orders]
            grid = {(c, position): row for c, column in enumerate(columns) for row, position in enumerate(column)}
            if all(test(grid) for test in self.tests):
                yield tuple(zip(*columns, strict=True))

    def rank(self, grid, category, item):
        return next(position for position in range(self.rows) if grid[category, position] == grid[item])

    def item(self):
        category, position = self.random.randrange(self.columns), self.random.randrange(self.rows)
        label = self.labels[category][position]
        return label if label.startswith("w") else f"c{category}: {label}", (category, position)

    def items(self, count):
        chosen = [self.item() for _ in range(count)]
        return ", ".join(text for text, _ in chosen), [item for _, item in chosen]

    def clue(self, kind, depth):
        if kind in ("same", "different", "all_different", "one_of", "pairs"):
            return self.row_clue(kind)
        if kind == "compare":
            return self.comparison()
        return self.rank_clue(kind) if kind in SIMPLE_KINDS else self.logic(kind, depth)

    def row_clue(self, kind):
        text, (a, b) = self.items(2)
        if kind == "same":
            return f"same({text})", lambda g: g[a] == g[b]
        if kind == "different":
            return f"different({text})", lambda g: g[a] != g[b]
        if kind == "pairs":
            other, (c, d) = self.items(2)
            return f"pairs([{text}], [{other}])", lambda g: g[a] != g[b] and {g[a], g[b]} == {g[c], g[d]}
        listed, items = self.items(self.random.randint(0, 3))
        if kind == "all_different":
            return f"different([{listed}])", lambda g: len({g[item] for item in items}) == len(items)
        subject_text, subject = self.item()
        return f"one_of({subject_text}, [{listed}])", lambda g: sum(g[i] == g[subject] for i in items) == 1

    def rank_clue(self, kind):
        category = self.random.choice([0, *range(self.columns)])
        extra = "" if category == 0 and self.random.random() < 0.7 else f", c{category}"
        count = {"first": 1, "last": 1, "ordered": self.random.randint(1, 3)}.get(kind, 2)
        text, items = self.items(count)

        def ranks(grid):
            return [self.rank(grid, category, item) for item in items]

        def gaps(grid):
            return [b - a for a, b in itertools.pairwise(ranks(grid))]

        if kind in ("first", "last"):
            return f"{kind}({text}{extra})", lambda g: ranks(g) == [0 if kind == "first" else self.rows - 1]
        if kind == "ordered":
            return f"ordered([{text}]{extra})", lambda g: all(gap > 0 for gap in gaps(g))
        if kind == "distance":
            apart = self.random.choice([0, 1, 2, 2, 3, 100])
            return f"distance({text}, {apart}{extra})", lambda g: abs(gaps(g)[0]) == apart
        return f"{kind}({text}{extra})", lambda g: GAPS[kind](gaps(g)[0])

    def comparison(self):
        name = self.random.choice(list(COMPARISONS))
        (left_text, left), (right_text, right) = self.expression(2), self.expression(1)

        def test(grid):
            try:
                return COMPARISONS[name](left(grid), right(grid))
            except ZeroDivisionError:
                return False

        return f"({left_text} {name} {right_text})", test

    def expression(self, depth):
        choice = self.random.random()
        if choice < 0.15:
            number = self.random.choice(NUMBERS)
            return f"({number})", lambda _: Fraction(number)
        if depth == 0 or choice < 0.35:
            category, (text, item) = self.random.randrange(self.columns), self.item()
            return f"c{category}({text})", lambda g: self.values[category][self.rank(g, category, item)]
        text, left = self.expression(depth - 1)
        if choice < 0.5:
            name, function = self.random.choice([("abs", abs), ("-", operator.neg)])
            return f"{name}({text})", lambda g: function(left(g))
        name = self.random.choice(list(FUNCTIONS))
        other, right = self.expression(depth - 1)
        return f"{name}({text}, {other})", lambda g: FUNCTIONS[name](left(g), right(g))

    def logic(self, kind, depth):
        counted = kind in ("exactly", "at_least", "at_most")
        count = {"not": 1, "implies": 2, "iff": 2}.get(kind, self.random.randint(0 if counted else 2, 3))
        kinds = [k for k in (KINDS if depth > 1 else SIMPLE_KINDS) if k != kind or kind not in ("or", "xor")]
        parts = [self.clue(self.random.choice(kinds), depth - 1) for _ in range(count)]
        texts = [text for text, _ in parts]
        wanted = self.random.randint(0, 3)
        meaning = {
            "and": all,
            "or": lambda truths: sum(truths) == 1 if self.strict else any(truths),
            "not": lambda truths: not truths[0],
            "xor": lambda truths: sum(truths) == 1,
            "implies": lambda truths: truths[1] or not truths[0],
            "iff": lambda truths: truths[0] == truths[1],
            "exactly": lambda truths: sum(truths) == wanted,
            "at_least": lambda truths: sum(truths) >= wanted,
            "at_most": lambda truths: sum(truths) <= wanted,
        }[kind]
        if counted:
            text = f"{kind}({wanted}, [{', '.join(texts)}])"
        elif kind in ("implies", "iff"):
            text = f"{kind}({', '.join(texts)})"
        elif kind == "not":
            text = f"(\\+ {texts[0]})"
        else:
            text = "(" + {"and": ", ", "or": " ; ", "xor": " xor "}[kind].join(texts) + ")"
        return text, lambda g: meaning([test(g) for _, test in parts])
