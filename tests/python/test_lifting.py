"""Programs that Prolog alone would not finish, and what is said of those that can't be lifted."""

import pexpect
import pytest
from helpers import COMMAND, messages, run, solve, values
from random_programs import HELPERS

import cluegrid

SIZE = 7
CELLS = {letter: [f"{letter}{row}" for row in range(SIZE)] for letter in "ABCD"}
ITEMS = {letter: [f"{letter.lower()}{row}" for row in range(SIZE)] for letter in "ABCD"}


def listed(items):
    return f"[{', '.join(items)}]"


def pairwise(form, cells):
    return ", ".join(form.format(a, b) for position, a in enumerate(cells) for b in cells[position + 1 :])


def select_chain(cells, pool):
    rests = [pool, *(f"{cell}r" for cell in cells)]
    return ", ".join(f"select({cell}, {rests[step]}, {rests[step + 1]})" for step, cell in enumerate(cells))


def drawn(cells, pool):
    return ", ".join(f"member({cell}, {pool})" for cell in cells)


GENERATORS = {
    "permutation": lambda cells, pool: f"permutation({pool}, {listed(cells)})",
    "permutation backwards": lambda cells, pool: f"permutation({listed(cells)}, {pool})",
    "own, by selection": lambda cells, pool: f"perm({pool}, {listed(cells)})",
    "own, by insertion": lambda cells, pool: f"shuffle({pool}, {listed(cells)})",
    "own, by deletion": lambda cells, pool: f"drawn({pool}, {listed(cells)})",
    "select chain": select_chain,
    "recursive select": lambda cells, pool: f"assign({listed(cells)}, {pool})",
    "cut and fail": lambda cells, pool: f"{drawn(cells, pool)}, unique({listed(cells)})",
    "is_set": lambda cells, pool: f"maplist(among({pool}), {listed(cells)}), is_set({listed(cells)})",
    "pairwise": lambda cells, pool: drawn(cells, pool) + ", " + pairwise("\\+ {} = {}", cells),
    "dif first": lambda cells, pool: f"all_dif({listed(cells)}), {drawn(cells, pool)}",
    "sort": lambda cells, pool: (
        f"{drawn(cells, pool)}, sort({listed(cells)}, {cells[0]}s), length({cells[0]}s, {SIZE})"
    ),
}


def big_program(generator, staged=False):
    """The one answer has every column in reverse, so it is the last of 5040^4 that Prolog would try."""
    table = listed(f"r({', '.join(row)})" for row in zip(*CELLS.values(), strict=True))
    generators = [GENERATORS[generator](CELLS[letter], listed(ITEMS[letter])) for letter in "ABCD"]
    clues = [f"earlier(r(a{i + 1}, _, _, _), r(a{i}, _, _, _), T)" for i in range(SIZE - 1)]
    clues += [f"member(r(a{i}, b{i}, c{i}, _), T)" for i in range(SIZE)]
    clues += [f"nextto(r(_, _, _, d{i + 1}), r(_, _, c{i}, _), T)" for i in range(SIZE - 1)]
    goals = [generators[0], *clues, *generators[1:]] if staged else [*generators, *clues]
    return f"grid(T) :- T = {table},\n" + ",\n".join(goals) + ".\n" + HELPERS


ANSWER = [cluegrid.Compound("r", tuple(f"{letter}{row}" for letter in "abcd")) for row in reversed(range(SIZE))]


@pytest.mark.parametrize(
    ("generator", "staged"),
    [(name, False) for name in GENERATORS] + [(name, True) for name in GENERATORS if name != "own, by deletion"],
)
def test_generators(generator, staged):
    result = cluegrid.loads(big_program(generator, staged), goal="grid(T)").solve()
    assert (result.engine, result.engine_notes, result.status) == ("native", (), "unique")
    assert result[0].bindings["T"] == ANSWER


@pytest.mark.parametrize(
    "clauses",
    [
        "main :- write('> '), grid([R|_]), print(R).",
        "main :- write('> '), forall(grid([R|_]), print(R)).",
        "main :- findall(T, grid(T), [[R|_]]), format('> ~p', [R]).",
        "main :- setof(R, Rest^grid([R|Rest]), [R1]), format('> ~p', [R1]).",
        "main :- ( grid([R|_]) -> format('> ~p', [R]) ; write(none) ).",
        "main :- grid([R|_]), !, format('> ~p', [R]).",
        "main :- grid([R|_]), format('> ~p', [R]), fail.\nmain.",
        "main :- get_time(Start), once(grid([R|_])), get_time(End), End >= Start, format('> ~p', [R]).",
    ],
)
def test_a_puzzle_inside_a_main_program(clauses):
    result = cluegrid.loads(clauses + "\n" + big_program("permutation"), goal="main").solve()
    assert (result.engine, result.count, result[0].output) == ("native", 1, "> r(a6,b6,c6,d6)")


def test_queries_are_lifted():
    [bindings] = cluegrid.loads(big_program("permutation")).query("grid(T), last(T, r(A, _, _, _))")
    assert bindings["A"] == "a0"


def test_many_answers_come_in_prologs_order():
    puzzle = cluegrid.loads("solve(L) :- permutation([1, 2, 3, 4, 5, 6], L), L = [A, B|_], A > B + 1, \\+ last(L, 2).")
    lifted, plain = puzzle.solve(), puzzle.solve(engine="prolog")
    assert (lifted.engine, plain.engine, lifted.solutions) == ("native", "prolog", plain.solutions)
    assert len(lifted) > 100


PICKS = "solve(X) :-\n    permutation([a, b, c, d, e, f, g, h], X),\n    X \\= [a|_],\n    {}.\n"


@pytest.mark.parametrize(
    ("goal", "note"),
    [
        ("print(X)", "4:5: note: lifting ends at `print(X)`, and Prolog runs the rest as written: it calls print/1"),
        ("!", "4:5: note: lifting ends at `!`"),
        ("catch(X = [b|_], _, fail)", "4:5: note: `catch(X = [b|_], _, fail)` is relaxed"),
    ],
)
def test_verbose_says_what_was_left_to_prolog(goal, note):
    done = run("solve", "-", "--verbose", "--limit", 1, source=PICKS.format(goal))
    assert "ran on the native engine" in done.stderr
    assert note in done.stderr
    assert run("solve", "-", "--limit", 1, source=PICKS.format(goal)).stderr == ""


def test_the_native_engine_names_the_obstacle():
    source = "solve(X) :-\n    permutation([a, b, c], X),\n    flag(n, N, N + 1),\n    X = [b|_].\n"
    result = solve(source, "--engine", "native")
    assert result["exit"] == 2
    assert "3:5 error: the native engine can't run this program, since `flag(n, N, N + 1)` can't" in messages(result)
    assert values(solve(source)) == [["b", "a", "c"], ["b", "c", "a"]]


@pytest.mark.parametrize("goal", ["X = [First|_], First > 1", "nosuch(X)", "print(X), atom_length(_, _)"])
def test_an_error_keeps_its_line(goal):
    result = solve("\n\n" + PICKS.format(goal))
    assert (result["exit"], result["engine"]) == (2, "native")
    assert result["diagnostics"][0]["line"] == 6


def test_a_timeout_inside_the_engine_is_not_taken_for_the_end():
    cells = [f"P{i}" for i in range(14)]
    differ = pairwise("{} // 1 =\\= {}", cells)  # pigeons that the engine has no propagator for
    result = solve(f"solve(x) :- maplist(between(1, 13), {listed(cells)}), {differ}.", "--timeout", "0.5")
    assert (result["engine"], result["ending"], result["status"]) == ("native", "timeout", "unknown")


def test_a_long_run_shows_progress_and_the_reason(tmp_path):
    (tmp_path / "slow.pl").write_text("solve(X) :-\n    member(X, [1, 2]),\n    sleep(60),\n    X > 1.\n")
    terminal = pexpect.spawn(str(COMMAND), ["solve", "slow.pl"], cwd=tmp_path, env={"TERM": "xterm"}, encoding="utf-8")
    terminal.expect(r"slow.pl:3:5:.*`sleep\(60\)` can't be lifted")
    terminal.expect(r"\d s on the prolog engine, 0 found")
    terminal.sendintr()
    terminal.expect(pexpect.EOF)
    assert terminal.wait() == 3
