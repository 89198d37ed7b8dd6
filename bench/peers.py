"""cluegrid beside other solvers: build, solve and prove unique, on one thread."""

import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Literal

import clingo_peer
import cpsat_peer
from clpfd_peer import clpfd_program
from measure import BUILD, ROOT, median_seconds, print_table
from plot import plot
from puzzles import Puzzle, from_facts, minimal_puzzle, name, numeric_puzzle

import cluegrid


def on_file(source: str, *command: str | Path) -> str:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "puzzle.pl"
        path.write_text(source)
        return subprocess.check_output([*command, path], text=True)


def engine_seconds(puzzle: Puzzle) -> float:
    return float(on_file(puzzle.facts(), BUILD / "cluegrid_bench", "cluegrid"))


def gecode_seconds(puzzle: Puzzle) -> float:
    return float(on_file(puzzle.facts(), BUILD / "cluegrid_bench", "gecode"))


def checked_seconds(solve: Callable[[], list[object]], expected: object) -> float:
    """A slow run is timed only once."""
    start = time.perf_counter()
    if solve() != [expected]:
        raise RuntimeError("an answer is not the puzzle's")
    once = time.perf_counter() - start
    return once if once > 0.1 else median_seconds(solve, budget=0.03)


def clingo_seconds(puzzle: Puzzle) -> float:
    program = clingo_peer.program_for(puzzle)
    [model] = clingo_peer.solve(program)
    if clingo_peer.rows_in(model) != puzzle.row_of:
        raise RuntimeError("clingo's answer is not the puzzle's")
    return checked_seconds(lambda: [len(found) for found in clingo_peer.solve(program)], len(model))


def cpsat_seconds(puzzle: Puzzle) -> float:
    return checked_seconds(lambda: list(cpsat_peer.solve(puzzle)), puzzle.row_of)


def clpfd_seconds(puzzle: Puzzle) -> float:
    rows = [[puzzle.row_of[c, i] + 1 for i in range(puzzle.size)] for c in range(puzzle.columns)]
    goal = f"get_time(A), findall(S, solve(S), All), get_time(B), All == [{rows}], T is B - A, write(T)"
    return float(on_file(clpfd_program(puzzle), "swipl", "-g", goal, "-t", "halt"))


def cluegrid_seconds(puzzle: Puzzle, engine: Literal["auto", "ilp"] = "auto") -> float:
    facts = puzzle.facts()
    rows: list[dict[str, str]] = [{} for _ in range(puzzle.size)]
    for item, row in puzzle.row_of.items():
        rows[row][f"c{item[0]}"] = name(item)
    return checked_seconds(lambda: [s.rows for s in cluegrid.loads(facts).solve(limit=2, engine=engine)], rows)


# With the most rows that each is tried on: past that, a run can take minutes.
PEERS: dict[str, tuple[Callable[[Puzzle], float], int]] = {
    "Gecode": (gecode_seconds, 10),
    "clingo": (clingo_seconds, 15),
    "CP-SAT": (cpsat_seconds, 15),
    "clpfd": (clpfd_seconds, 6),
    "GLPK": (lambda puzzle: cluegrid_seconds(puzzle, "ilp"), 6),
}


def summary(ratios: list[float]) -> str:
    def shown(ratio: float) -> str:
        return f"{ratio:,.{0 if ratio >= 20 else 1}f}×"

    return f"{shown(statistics.median(ratios))} ({shown(min(ratios))})" if ratios else ""


def puzzle_sets() -> Iterator[tuple[str, list[Puzzle]]]:
    for size in (4, 6, 8, 10):
        yield "", [minimal_puzzle(size, seed) for seed in range(7)]
    for size in (12, 15):
        cases = sorted((ROOT / "tests" / "cases").glob(f"large_{size}_*"))
        yield "", [from_facts(cluegrid.load(path)) for path in cases]
    for size in (12, 15):
        yield ", generated", [minimal_puzzle(size, seed) for seed in range(5)]
    for size in (4, 6, 8, 10):
        yield ", numeric", [numeric_puzzle(size, seed) for seed in range(5)]


def main() -> None:
    table = []
    medians: dict[str, dict[int, float]] = {peer: {} for peer in PEERS}
    for variety, puzzles in puzzle_sets():
        size = puzzles[0].size
        ours = list(map(engine_seconds, puzzles))
        theirs = {peer: list(map(seconds, puzzles)) if size <= most else [] for peer, (seconds, most) in PEERS.items()}
        cells = [f"{size}×{size}{variety}"]
        for peer, times in theirs.items():
            ratios = [time / our for time, our in zip(times, ours, strict=False)]
            cells.append(summary(ratios))
            if ratios and not variety:
                medians[peer][size] = statistics.median(ratios)
        python = [time / cluegrid_seconds(puzzle) for time, puzzle in zip(theirs["clingo"], puzzles, strict=True)]
        table.append([*cells, summary(python)])
    print_table(["Size", *PEERS, "Python, text to answer, vs clingo"], table)
    (BUILD / "peers.svg").write_text(plot(medians))
