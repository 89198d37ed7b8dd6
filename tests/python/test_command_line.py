import csv
import io
import json
import os
import pty
import subprocess

import pytest
from helpers import BUILD, COMMAND, DESKS, ROOT, run, solve, values

ENDLESS_GRID = f"category(a, {list(range(20))}). category(b, {list(range(20, 40))}).\n"


def test_wide_characters_line_up():
    source = "category(名前, [美咲, 'Zoe\u0301']). category(n, [1, 2]). clue(1, first(1))."
    assert run("solve", "-", source=source).stdout == "名前  n\n----  -\n美咲  1\nZoé   2\n\nexactly one solution\n"


def test_a_few_solutions_mark_where_they_differ():
    source = "solve([a-1, b-X]) :- member(X, [2, 3, 3])."
    assert run("solve", "-", "--goal", "solve(Rows)", source=source).stdout == (
        "?- solve(Rows).\n\nSolution 1\nRows =\n  a  1\n  b  2*\n\nSolution 2\nRows =\n  a  1\n  b  3*\n\n"
        "* differs between the solutions\n2 solutions from 3 proofs\n"
    )


@pytest.mark.parametrize(
    ("clue", "options", "last_line", "status"),
    [
        ("", [], "36 solutions", "multiple"),
        ("", ["--limit", 1], "1 solution so far: stopped at the limit", "unknown"),
        ("", ["--limit", 2], "2 solutions so far: stopped at the limit", "multiple"),
        ("clue(1, (first(otto), last(otto))).", [], "no solution", "none"),
    ],
)
def test_verdict(clue, options, last_line, status):
    assert run("solve", "-", *options, source=DESKS + clue).stdout.splitlines()[-1] == last_line
    assert solve(DESKS + clue, *options)["status"] == status


def test_a_question_is_answered_in_full_under_a_limit():
    result = solve(ENDLESS_GRID + 'clue(1, a(20) < 3). question("Where?", a(20)).', "--limit", 1)
    assert result["questions"] == [{"text": "Where?", "values": [0, 1, 2]}]


def test_json_terms():
    result = solve(
        'solve(X) :- B is 10 ** 30, R is 1 rdiv 10, I is inf, X = [B, R, I, "\\"\\n\\1\\", [a|T], f(T), []].'
    )
    partial = {"functor": "[|]", "args": ["a", {"var": "_A"}]}
    assert values(result) == [[10**30, 0.1, "inf", '"\n\1', partial, {"functor": "f", "args": [{"var": "_A"}]}, []]]


def test_csv_keeps_text_as_text():
    source = "category(solution, [-1, 2]). category('a,b', ['=1+1', \"x \\\"y\\\"\\nz\"]). clue(1, first('=1+1'))."
    rows = list(csv.reader(io.StringIO(run("solve", "-", "--format", "csv", source=source).stdout)))
    assert rows == [["solution_", "solution", "a,b"], ["1", "-1", "'=1+1"], ["1", "2", 'x "y"\nz']]


def test_a_table_does_not_pass_on_escape_codes():
    assert "\x1b" not in run("solve", "-", source="title('\\e[2J'). category(a, ['\\e[31m']).").stdout


def test_several_files_give_a_line_each_and_the_highest_status():
    files = ["puzzles/zebra.pl", "missing.pl", "tests/cases/facts_no_solution.pl", "puzzles"]
    done = run("solve", *files, "--format", "json", "--count")
    results = [json.loads(line) for line in done.stdout.splitlines()]
    assert [result["file"] for result in results] == files
    assert [result["status"] for result in results] == ["unique", "error", "none", "error"]
    assert (results[0]["solutions"], done.returncode) == ([], 2)


def test_files_do_not_see_each_other(tmp_path):
    (tmp_path / "a.pl").write_text(
        ":- module(m, []). :- op(700, xfx, ~>). :- set_prolog_flag(double_quotes, codes). p. :- flag(f, _, 1).\n"
        ":- recordz(k, 1). :- nb_setval(v, 1). :- set_prolog_flag(occurs_check, true). solve."
    )
    (tmp_path / "b.pl").write_text(
        ':- module(m, []). solve :- \\+ current_op(_, _, ~>), string("s"), \\+ current_predicate(p/0), flag(f, 0, 0),\n'
        "\\+ recorded(k, _), \\+ nb_current(v, _), current_prolog_flag(occurs_check, false)."
    )
    assert run("solve", tmp_path / "a.pl", tmp_path / "b.pl", tmp_path / "a.pl").returncode == 0


@pytest.mark.parametrize("options", [["--format", "table"], ["--format", "csv"], ["--format", "json", "--duplicates"]])
@pytest.mark.parametrize("source", [ENDLESS_GRID, "solve(N) :- between(1, inf, N)."])
def test_answers_stream_and_a_closed_pipe_ends_quietly(source, options, tmp_path):
    (tmp_path / "endless.pl").write_text(source)
    command = [COMMAND, "solve", tmp_path / "endless.pl", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert len(process.stdout.read(100_000)) == 100_000
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_a_full_disk_is_an_error():
    with open("/dev/full", "w") as full:  # noqa: PTH123
        done = run("solve", "puzzles/zebra.pl", capture_output=False, stdout=full, stderr=subprocess.PIPE)
    assert (done.returncode, "can't write" in done.stderr) == (2, True)


@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_colour_on_a_terminal(no_color, coloured):
    ours, theirs = pty.openpty()
    environment = {**os.environ, "TERM": "xterm", "NO_COLOR": no_color}
    run("solve", "puzzles/zebra.pl", capture_output=False, stdout=theirs, env=environment)
    shown = os.read(ours, 10_000)
    os.close(ours)
    os.close(theirs)
    assert (b"japanese" in shown, b"\x1b[" in shown) == (True, coloured)


@pytest.mark.parametrize(
    "arguments",
    [
        [],
        ["solve"],
        ["slove", "x"],
        *(
            ["solve", "-", *flag.split()]
            for flag in [
                "--limit 0",
                "--limit -1",
                "--timeout nan",
                "--format xml",
                "--engine 1",
                "--stack-limit 12q",
                "--stack-limit 1",
            ]
        ),
    ],
)
def test_bad_usage(arguments):
    done = run(*arguments, source="solve.")
    assert (done.returncode, done.stdout, bool(done.stderr)) == (2, "", True)


def test_help_and_version():
    assert "Examples:" in run("--help").stdout
    assert "--strict-xor" in run("solve", "--help").stdout
    assert "SWI-Prolog" in run("--version").stdout


def test_the_installed_command_runs_anywhere(tmp_path):
    subprocess.run(["cmake", "--install", BUILD, "--prefix", tmp_path], check=True, capture_output=True)
    command = [tmp_path / "bin" / "cluegrid", "solve", ROOT / "tests" / "cases" / "plain_clpfd.pl"]
    done = subprocess.run(command, cwd="/", env={}, capture_output=True, text=True, check=True)
    assert done.stdout.endswith("3 solutions\n")
