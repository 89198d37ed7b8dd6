import json
import random

import pytest
from helpers import ROOT, run
from proofs import as_clue, check_steps, count
from random_facts import KINDS, RandomPuzzle

import cluegrid

ZEBRA = cluegrid.load(ROOT / "puzzles" / "zebra.pl")
SOLUTION = ZEBRA.solve()[0]
WRONG = """\
house,nation,color,pet,drink,job
1,norwegian,yellow,fox,water,diplomat
2,italian,white,zebra,tea,photographer
3,english,red,snails,milk,photographer
4,spanish,green,dog,juice,physician
5,japanese,blue,horse,coffee,painter
"""


def check(tmp_path, content, *arguments, puzzle="puzzles/zebra.pl"):
    (tmp_path / "grid.csv").write_bytes(content.encode() if isinstance(content, str) else content)
    done = run("check", puzzle, tmp_path / "grid.csv", "--format", "json", *arguments)
    return {**json.loads(done.stdout), "exit": done.returncode}


def reversed_columns(text):
    return "".join(",".join(line.split(",")[::-1]) + "\n" for line in text.splitlines())


@pytest.mark.parametrize(
    "content",
    [
        WRONG,
        "\ufeff" + WRONG.replace(",", ";").replace("\n", "\r\n"),
        WRONG.replace(",", "\t").encode("utf-16"),
        WRONG.title().replace(",", " ,\u00a0"),
        "My guess, take 2;;\n;;\n" + WRONG.replace(",", ";").replace("\n", "\n;;;;;\n") + "by me",
        reversed_columns(WRONG),
        "".join('"' + line.replace(",", '","') + '",""\n' for line in WRONG.replace("\n1,", "\n1.0,").splitlines()),
        WRONG.replace("color", "Colour").rstrip(),
        WRONG.split("\n", 1)[1],
    ],
)
def test_a_wrong_grid_as_people_save_it(tmp_path, content):
    result = check(tmp_path, content)
    assert (result["broken"], result["exit"]) == ([6, 10, 11, 13, 14], 1)
    assert [(p["kind"], p["item"]) for p in result["problems"]] == [("twice", "photographer"), ("missing", "violinist")]


@pytest.mark.parametrize("name", ["zebra", "bakery", "fun_run", "zebra_naive", "jindosh_plain"])
def test_solve_reads_back(tmp_path, name):
    path = f"puzzles/{name}.pl"
    result = check(tmp_path, run("solve", path, "--format", "csv").stdout, puzzle=path)
    assert (result["exit"], result["full"], result["finishable"]) == (0, True, True)


@pytest.mark.parametrize(
    ("content", "line", "says"),
    [("", None, "no header"), ('house,pet\n1,"dog\n', 2, "never closes"), (WRONG + "1,english\n", 7, "too many")],
)
def test_a_file_that_is_no_grid(tmp_path, content, line, says):
    result = check(tmp_path, content)
    assert (result["exit"], result["diagnostics"][0]["line"]) == (2, line)
    assert says in result["diagnostics"][0]["message"]


def test_partial_grids():
    assert ZEBRA.check([{"house": 1, "nation": "norwegian"}, {"pet": "dog", "color": "white"}]).finishable
    assert ZEBRA.check([{"nation": "english"}, {"color": "red"}]).broken == [1]
    doomed = ZEBRA.check([{"house": 1, "nation": "norwegian", "pet": "zebra"}])
    assert (doomed.broken, doomed.finishable) == ([], False)
    assert doomed.wrong == [cluegrid.Fact(("house", 1), ("pet", "zebra"), True)]
    [problem] = ZEBRA.check([{"house": 1, "pet": "zeebra"}]).problems
    assert (problem.kind, problem.item, problem.line) == ("unknown", "zeebra", 2)


def test_every_form_of_a_grid():
    frame = ZEBRA.solve().to_pandas()
    for grid in (SOLUTION, SOLUTION.rows, frame, [list(row.values()) for row in SOLUTION.rows]):
        assert ZEBRA.check(grid).full
    assert not ZEBRA.check(frame.mask(frame == 3)).problems


def test_hints_lead_to_the_solution():
    rows = [{"house": house} for house in range(1, 6)]
    while not (result := ZEBRA.check(rows, hint=True)).full:
        given = {cluegrid.Fact(("house", row["house"]), cell, True) for row in rows for cell in row.items()}
        known = check_steps(ZEBRA.source, result.hint_steps, given)
        [item, house] = result.hint.removeprefix("Next: ").rstrip(".").split(" goes with house ")
        [category] = [name for name, items in ZEBRA.categories.items() if item in items]
        assert cluegrid.Fact(("house", int(house)), (category, item), True) in known - given
        rows[int(house) - 1][category] = item
    assert rows == SOLUTION.rows


@pytest.mark.parametrize("kind", KINDS)
def test_broken_clues_of_random_grids(kind):
    for seed in range(10):
        source, chance = RandomPuzzle(seed, kind).source, random.Random(seed)
        puzzle = cluegrid.loads(source)
        columns = {name: chance.sample(items, len(items)) for name, items in puzzle.categories.items()}
        rows = [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]
        result = puzzle.check(rows)
        fixed = [as_clue(cluegrid.Fact(("c0", row["c0"]), cell, True)) for row in rows for cell in row.items()]
        assert result.broken == [clue for clue in result.clues if count(source, [clue], fixed) == 0]
