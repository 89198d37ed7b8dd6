"""cluegrid beside Gecode and clingo: build, solve and prove unique, on one thread."""

import statistics
import subprocess
import tempfile
from pathlib import Path

import clingo_peer
from measure import BUILD, median_seconds, print_table
from puzzles import Puzzle, minimal_puzzle, name

import cluegrid


def engine_and_gecode_seconds(puzzle: Puzzle) -> list[float]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "puzzle.pl"
        path.write_text(puzzle.facts())
        return [float(word) for word in subprocess.check_output([BUILD / "cluegrid_bench", path]).split()]


def clingo_seconds(puzzle: Puzzle) -> float:
    program = clingo_peer.program_for(puzzle)
    if [clingo_peer.rows_in(model) for model in clingo_peer.solve(program)] != [puzzle.row_of]:
        raise RuntimeError("clingo's answer is not the puzzle's")
    return median_seconds(lambda: clingo_peer.solve(program))


def python_seconds(puzzle: Puzzle) -> float:
    facts = puzzle.facts()
    [solution] = cluegrid.loads(facts).solve(limit=2)
    if any(solution.rows[row][f"c{item[0]}"] != name(item) for item, row in puzzle.row_of.items()):
        raise RuntimeError("cluegrid's answer is not the puzzle's")
    return median_seconds(lambda: cluegrid.loads(facts).solve(limit=2))


def ratios(theirs: list[float], ours: list[float]) -> str:
    each = [their / our for their, our in zip(theirs, ours, strict=True)]
    return f"{statistics.median(each):.1f}× ({min(each):.1f}×)"


def main(puzzles_per_size: int = 15) -> None:
    rows = []
    for size in range(5, 11):
        puzzles = [minimal_puzzle(size, seed) for seed in range(puzzles_per_size)]
        engine, gecode = map(list, zip(*map(engine_and_gecode_seconds, puzzles), strict=True))
        clingo, python = [clingo_seconds(p) for p in puzzles], [python_seconds(p) for p in puzzles]
        rows.append([f"{size}×{size}", ratios(gecode, engine), ratios(clingo, engine), ratios(clingo, python)])
    print_table(["Size", "Engine vs Gecode", "Engine vs clingo", "Python, text to answer, vs clingo"], rows)
