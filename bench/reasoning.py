"""What explaining and diagnosing a puzzle cost, beside clingo just solving it."""

import statistics
from collections.abc import Callable

from measure import median_seconds, print_table
from peers import clingo_seconds
from puzzles import minimal_puzzle

import cluegrid


def main() -> None:
    costs: dict[str, list[float]] = {
        "explain": [],
        "diagnose": [],
        "diagnose, a clue missing": [],
        "diagnose, a false clue": [],
    }
    for seed in range(15):
        puzzle = minimal_puzzle(6, seed)
        whole = cluegrid.loads(puzzle.facts())
        loose = cluegrid.loads(puzzle.facts().rsplit("clue(", 1)[0])
        broken = cluegrid.loads(puzzle.facts() + f"clue(0, same(i1_0, i0_{(puzzle.row_of[1, 0] + 1) % 6})).")
        clingo = clingo_seconds(puzzle)
        works: list[Callable[[], object]] = [whole.explain, whole.diagnose, loose.diagnose, broken.diagnose]
        for ratios, work in zip(costs.values(), works, strict=True):
            ratios.append(median_seconds(work) / clingo)
    rows = [[name, f"{statistics.median(ratios):.2f}× ({max(ratios):.2f}×)"] for name, ratios in costs.items()]
    print_table(["Work on a 6×6 puzzle", "Time, as a multiple of clingo's to solve it"], rows)
