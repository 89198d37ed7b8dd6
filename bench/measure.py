"""What the benchmarks share."""

import statistics
import time
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
BUILD = ROOT / "build"


def median_seconds(work: Callable[[], object], budget: float = 0.1) -> float:
    """The median of as many runs as fit in the budget, and of at least three."""
    times: list[float] = []
    while len(times) < 3 or sum(times) < budget:
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def print_table(header: list[str], rows: list[list[str]]) -> None:
    """In Markdown, ready for docs/benchmarks.md."""
    for cells in [header, ["---"] * len(header), *rows]:
        print("| " + " | ".join(cells) + " |", flush=True)
    print()
