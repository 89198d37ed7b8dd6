"""The benchmark's puzzles as answer set programs."""

import clingo
from puzzles import Item, Puzzle

# Each relation is stated as supports in both directions, which lets unit propagation reach arc consistency.
ENCODING = """
row(0..n-1).
at((0, R), R) :- row(R).
{ at((C, I), R) : row(R) } = 1 :- C = 1..m-1, row(I).
:- C = 1..m-1, row(R), not 1 { at((C, I), R) : row(I) } 1.

shift(A, B, 0) :- same(A, B).
shift(A, B, 1) :- directly_before(A, B).
:- shift(A, B, D), at(A, R), not at(B, R + D).
:- shift(A, B, D), at(B, R), not at(A, R - D).
:- different(A, B), at(A, R), at(B, R).
:- before(A, B), at(A, R), not at(B, S) : row(S), S > R.
:- before(A, B), at(B, R), not at(A, S) : row(S), S < R.
apart(A, B, 1) :- adjacent(A, B).
apart(B, A, D) :- apart(A, B, D).
:- apart(A, B, D), at(A, R), not at(B, R - D), not at(B, R + D).
:- one_of(A, B, C), at(A, R), not at(B, R), not at(C, R).
:- one_of(_, B, C), at(B, R), at(C, R).
#show at/2.
"""

NUMBERS = """
{ rank(A, K) : row(K) } = 1 :- numbered(A).
:- rank(A, K), at(A, R), not at((1, K), R).
:- rank(A, K), at((1, K), R), not at(A, R).
:- numbered(A), at(A, R), at((1, K), R), not rank(A, K).
:- ahead(A, B, D), rank(A, K), not rank(B, K + D).
:- ahead(A, B, D), rank(B, K), not rank(A, K - D).
:- less(A, B), rank(A, K), not rank(B, L) : row(L), L > K.
:- less(A, B), rank(B, K), not rank(A, L) : row(L), L < K.
"""


def program_for(puzzle: Puzzle) -> str:
    with_gap = {"distance": "apart", "ahead": "ahead"}
    facts = [
        f"{with_gap[clue.kind]}{(*clue.items, clue.gap)}." if clue.kind in with_gap else f"{clue.kind}{clue.items}."
        for clue in puzzle.clues
    ]
    if numbered := puzzle.numbered_items():
        facts += [NUMBERS, *(f"numbered({item})." for item in numbered)]
    return "\n".join([f"#const n = {puzzle.size}. #const m = {puzzle.columns}.", ENCODING, *facts])


def solve(program: str) -> list[list[clingo.Symbol]]:
    """Grounds and solves, up to the second model."""
    control = clingo.Control(["2", "--warn=none"])
    control.add("base", [], program)
    control.ground([("base", [])])
    models: list[list[clingo.Symbol]] = []
    control.solve(on_model=lambda model: models.append(list(model.symbols(shown=True))))
    return models


def rows_in(model: list[clingo.Symbol]) -> dict[Item, int]:
    pairs = [atom.arguments for atom in model]
    return {(item.arguments[0].number, item.arguments[1].number): row.number for item, row in pairs}
