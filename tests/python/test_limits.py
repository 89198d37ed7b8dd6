"""Each limit, from just inside and from beyond. None may crash the process."""

import signal
import subprocess

import pytest
from helpers import COMMAND, DESKS, messages, run, solve, values


def blank(rows, categories):
    return "".join(f"category(c{c}, {[f'i{c}_{r}' for r in range(rows)]}).\n" for c in range(categories))


def test_the_largest_grid():
    result = solve(blank(64, 64) + "clue(1, last(i63_0)). clue(2, distance(i63_0, i5_5, 63)).", "--limit", 1)
    rows = result["solutions"][0]["rows"]
    assert (rows[63]["c63"], rows[0]["c5"], result["status"]) == ("i63_0", "i5_5", "unknown")


@pytest.mark.parametrize(("rows", "categories"), [(65, 2), (2, 65), (5000, 2)])
def test_past_the_largest_grid(rows, categories):
    result = solve(blank(rows, categories))
    assert result["exit"] == 2
    assert "64" in messages(result)


@pytest.mark.parametrize(("extra", "status"), [(0, 0), (1, 2)])
def test_source_size(extra, status):
    assert solve("solve(1).".ljust(16 * 2**20 + extra))["exit"] == status


def test_endless_input_is_refused():
    assert "16 MB" in run("solve", "/dev/zero").stderr


@pytest.mark.parametrize(
    "nest",
    [
        lambda n: "solve(" + "f(" * n + "a" + ")" * n + ").",
        lambda n: "solve(" + "[" * n + "a" + "]" * n + ").",
        lambda n: "solve(a" + "+a" * n + ").",
        lambda n: "solve :- true" + ", true" * n + ".",
        lambda n: DESKS + "clue(1, " + "\\+ " * n + "first(otto)).",
        lambda n: DESKS + "clue(1, " + "iff(" * n + "first(otto)" + ", adjacent(tea, ola))" * n + ").",
        lambda n: DESKS + "clue(1, desk(ola) < desk(otto)" + " * desk(tea)" * n + ").",
    ],
)
@pytest.mark.parametrize(("depth", "status"), [(9990, 0), (10_010, 2), (500_000, 2)])
def test_nesting(nest, depth, status):
    done = run("solve", "-", "--limit", 1, source=nest(depth))
    assert done.returncode == status
    assert ("10,000" in done.stderr) == (status == 2)


def test_a_lists_length_is_not_nesting():
    result = solve(f"solve(X, Open) :- X = {list(range(100_000))}, append(X, _, Open).", "--goal", "solve(X, _)")
    assert len(values(result)[0]) == 100_000
    assert (
        run("solve", "-", "--format", "json", source="solve(X) :- length(L, 100000), append(L, _, X).").returncode == 0
    )


DEEP = "deep(0, a) :- !. deep(N, f(X, b)) :- M is N - 1, deep(M, X).\n"


@pytest.mark.parametrize(
    ("body", "status", "says"),
    [
        ("deep(20000, X)", 2, "10,000"),
        ("deep(2000000, T), assertz(kept(T))", 3, "C stack"),
        ("deep(2000000, T), format(atom(_), '~w', [T])", 3, "C stack"),
        ("through_c", 3, "C stack"),
        ("numlist(1, 100000000, X)", 3, "stack limit"),
        ("X is 7 ** (10 ** 10)", 3, "stack limit"),
        ("length(L, 60), foldl([_, T, f(T, T)]>>true, L, a, X)", 3, "written out"),
        ("format(atom(A), '~*c', [1000000, 0'x]), repeat, catch(write(A), _, true), fail", 3, "64 MB"),
    ],
)
def test_runaway_goal(body, status, says):
    source = DEEP + f"through_c :- with_output_to(string(_), through_c).\nsolve(first).\nsolve(X) :- X = X, {body}."
    result = solve(source)
    assert (values(result), result["exit"]) == (["first"], status)
    assert says in messages(result)


def test_stack_limit_option():
    goal = "solve(X) :- numlist(1, 1000000, L), length(L, X)."
    assert (solve(goal, "--stack-limit", "8M")["exit"], solve(goal, "--stack-limit", "1g")["exit"]) == (3, 0)
    assert solve(":- numlist(1, 1000000, L), length(L, _). solve(1).", "--stack-limit", "8M")["exit"] == 3


@pytest.mark.parametrize(
    "source",
    [
        "solve(_) :- repeat, fail.",
        "solve(_) :- sleep(1000).",
        "loop :- loop. solve(_) :- setup_call_cleanup(loop, true, true).",
        ":- repeat, fail. solve(1).",
        "category(a, [1]). clue(1, first(1)) :- repeat, fail.",
        blank(30, 2) + "".join(f"clue({n}, different(i1_{n}, i0_{n})). " for n in range(30)),
    ],
)
def test_timeout(source):
    result = solve(source, "--timeout", 0.3, "--count")
    assert (result["exit"], result["complete"], result["ending"]) == (3, False, "timeout")


def test_ctrl_c_keeps_what_was_found(tmp_path):
    (tmp_path / "loop.pl").write_text("solve(found). solve(_) :- repeat, fail.")
    with subprocess.Popen([COMMAND, "solve", tmp_path / "loop.pl"], stdout=subprocess.PIPE, text=True) as process:
        while "found" not in process.stdout.readline():
            assert process.poll() is None
        process.send_signal(signal.SIGINT)
        assert process.stdout.read().endswith("1 solution so far: interrupted\n")
    assert process.returncode == 3
