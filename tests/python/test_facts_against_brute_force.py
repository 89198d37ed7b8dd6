import os

import pytest
from random_facts import KINDS, RandomPuzzle

import cluegrid

SEEDS = range(int(os.environ.get("CLUEGRID_SEEDS", "30")))


@pytest.mark.parametrize("kind", KINDS)
def test_both_engines_find_exactly_the_solutions(kind):
    solvable = 0
    for seed in SEEDS:
        strict = seed % 3 == 0
        random_puzzle = RandomPuzzle(seed, kind, strict)
        expected = sorted(random_puzzle.solutions())
        solvable += bool(expected)
        puzzle = cluegrid.loads(random_puzzle.source, strict_xor=strict)
        categories = puzzle.categories

        category, position = random_puzzle.asked_item
        answers = {row[random_puzzle.asked_category] for grid in expected for row in grid if row[category] == position}
        expected_values = [categories[f"c{random_puzzle.asked_category}"][answer] for answer in sorted(answers)]

        for engine in ("native", "prolog"):
            result = puzzle.solve(engine=engine)
            found = [tuple(tuple(categories[c].index(i) for c, i in row.items()) for row in s.rows) for s in result]
            assert sorted(found) == expected, (engine, strict, random_puzzle.source)
            assert result.complete
            assert result.questions[0].values == expected_values
            assert puzzle.solve(limit=1, engine=engine).questions[0].values == expected_values
    assert solvable > 2
