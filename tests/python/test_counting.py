import math
import random

import pytest
from helpers import ROOT, solve
from random_facts import KINDS, RandomPuzzle

import cluegrid


def grid(rows, categories):
    return "".join(f"category(c{c}, [{', '.join(f'i{c}_{i}' for i in range(rows))}]).\n" for c in range(categories))


def test_what_no_clue_touches_is_multiplied():
    assert solve(grid(5, 6), "--count")["count"] == 24_883_200_000
    huge = cluegrid.loads(grid(20, 5) + "clue(1, before(i1_0, i2_0)). clue(2, first(i3_0)). question(q, c0(i3_0)).")
    assert huge.count() == 190 * math.factorial(19) ** 3 * math.factorial(20)
    assert solve(huge.source, "--count")["questions"][0]["values"] == ["i0_0"]


@pytest.mark.parametrize("kind", KINDS)
def test_counting_agrees_with_brute_force(kind):
    for seed in range(15):
        puzzle = RandomPuzzle(seed, kind)
        assert cluegrid.loads(puzzle.source).count() == len(list(puzzle.solutions()))


def test_a_long_chain_is_counted_without_going_through_it():
    clues = "".join(f"clue(c{c}_{i}, different(i{c}_{i}, i{c + 1}_{i})).\n" for c in range(30) for i in range(4))
    derangements = 9
    assert cluegrid.loads(grid(4, 31) + clues).count() == derangements**30


def test_counting_agrees_with_listing_as_clues_are_added():
    zebra = (ROOT / "puzzles" / "zebra.pl").read_text().splitlines()
    clues = [line for line in zebra if line.startswith("clue(")]
    counts = []
    for seed in range(12):
        dropped = random.Random(seed).sample(clues, 7)
        puzzle = cluegrid.loads("\n".join(line for line in zebra if line not in dropped))
        counts.append(puzzle.count())
        assert counts[-1] == puzzle.count(limit=10**9)  # with a limit, it goes through them
    assert max(counts) > 100_000


def test_threads_give_the_same_count():
    source = grid(6, 3) + "".join(f"clue({i}, different(i1_{i}, i2_{i})).\n" for i in range(6))
    # This always holds, but makes every branch depend on all that came before, so that none is counted from memory.
    source += f"clue(all, {' + '.join(f'c0(i{c}_{i})' for c in (1, 2) for i in range(6))} > 0)."
    derangements = 265
    assert [solve(source, "--count", "--jobs", jobs)["count"] for jobs in (1, 2)] == [720 * derangements] * 2


@pytest.mark.parametrize("case", ["large_15_1", "large_15_3"])
def test_threads_give_the_same_solutions_in_the_same_order(case):
    """These take long enough for the other threads to start."""
    source = (ROOT / "tests" / "cases" / f"{case}.pl").read_text()
    [answer] = solve(source)["solutions"]
    item = list(answer["rows"][0].values())[1]
    variants = {
        "unique": source,
        "none": f"{source}clue(no, \\+ first({item})).",
        "multiple": source.rsplit("clue(", 1)[0],
    }
    for status, variant in variants.items():
        one, two, four = (solve(variant, "--limit", 3, "--jobs", jobs) for jobs in (1, 2, 4))
        assert one == two == four
        assert one["status"] == status
