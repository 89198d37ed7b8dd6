"""The stored puzzles, against their stored answers."""

import json

import pytest
from helpers import ROOT, messages, solve_file, values

CASES = ROOT / "tests" / "cases"
EXPECTED = [json.loads(line) for line in (CASES / "expected.jsonl").read_text(encoding="utf-8").splitlines()]


def as_bag(solutions, keys):
    return sorted(json.dumps([solution[key] for key in keys], sort_keys=True) for solution in solutions)


def check(case, result):
    assert result["exit"] == case.get("exit", 0 if case.get("count", 1) else 1), messages(result)
    assert result["count"] == case.get("count", result["count"])
    if case.get("solutions"):
        keys = list(case["solutions"][0])
        assert as_bag(result["solutions"], keys) == as_bag(case["solutions"], keys)
    for expected, found in zip(case.get("questions", []), result["questions"], strict="questions" in case):
        assert sorted(found["values"]) == sorted(expected["values"])
    for text in case.get("says", []):
        assert text in messages(result).lower()
    if "line" in case:
        assert case["line"] in [diagnostic["line"] for diagnostic in result["diagnostics"]]


@pytest.mark.parametrize("case", EXPECTED, ids=lambda case: case["file"])
def test_case(case):
    result = solve_file(CASES / case["file"], *case.get("args", []))
    check(case, result)
    assert result["engine"] == case.get("engine", result["engine"])


@pytest.mark.parametrize("case", [c for c in EXPECTED if c["file"].startswith("facts_")], ids=lambda case: case["file"])
def test_case_on_the_prolog_engine(case):
    result = solve_file(CASES / case["file"], *case.get("args", []), "--engine", "prolog")
    check(case, result)
    assert result["engine"] == "prolog"


@pytest.mark.parametrize(
    ("name", "count", "answers"),
    [
        ("zebra", 1, [["japanese"], ["norwegian"]]),
        ("jindosh", 1, [["finch"], ["contee"], ["marcolla"], ["natsiou"]]),
        ("fun_run", 2, [["anthony", "salvador"]]),
        ("bakery", 1, [[4.9]]),
        ("round_table", 1, [["farah"]]),
        ("liars", 2, [["kemi"]]),
        ("queens", 92, []),
    ],
)
def test_example(name, count, answers):
    result = solve_file(f"puzzles/{name}.pl")
    assert (result["count"], [question["values"] for question in result["questions"]]) == (count, answers)
    assert result["diagnostics"] == []


@pytest.mark.parametrize("flags", [[], ["--strict-xor"]])
@pytest.mark.parametrize(("name", "first_column"), [("zebra", 1), ("jindosh", 1), ("fun_run", 0)])
def test_plain_example_agrees_with_its_facts(name, first_column, flags):
    facts = solve_file(f"puzzles/{name}.pl", *flags)
    plain = solve_file(f"puzzles/{name}_plain.pl", *flags)
    grids = [[list(row.values())[first_column:] for row in solution["rows"]] for solution in facts["solutions"]]
    tables = values(plain, next(iter(plain["solutions"][0]["bindings"])))
    assert sorted(grids) == sorted([row if isinstance(row, list) else row["args"] for row in t] for t in tables)


def test_the_naive_zebra_agrees_with_the_quick_one():
    naive, quick = (solve_file(f"puzzles/zebra_{name}.pl") for name in ("naive", "plain"))
    assert (naive["engine"], quick["engine"]) == ("native", "prolog")
    assert naive["solutions"] == quick["solutions"]


def test_the_fun_run_needs_strict_xor():
    loose = solve_file("puzzles/fun_run_plain.pl")
    assert sorted(solution["proofs"] for solution in loose["solutions"]) == [1, 2]
    [finish] = values(solve_file("puzzles/fun_run_plain.pl", "--strict-xor"), "Finish")
    assert [22, "salvador", "white", "kamrar"] in finish
