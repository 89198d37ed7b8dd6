"""Plain programs mean what they do under swipl."""

import json
import os
import subprocess
from collections import Counter

import pytest
from helpers import messages, solve, solve_file, values

import cluegrid

PROGRAMS = {
    "tabling": ":- table path/2. path(X, Y) :- path(X, Z), edge(Z, Y). path(X, Y) :- edge(X, Y).\n"
    "edge(a, b). edge(b, a). edge(b, c). solve(X) :- path(a, X).",
    "grammar": "s --> []. s --> [a], s, [b]. solve(X) :- between(0, 4, N), length(X, N), phrase(s, X).",
    "clpfd": ":- use_module(library(clpfd)). solve(X) :- X in 1..9, X * X #< 20, label([X]), print(X #= 1).",
    "own_library_names": "append(a, b, c). member(mine, _). solve(X) :- member(X, []) ; append(X, _, _).",
    "module_header": ":- module(zebra, [solve/1]). solve(X) :- zebra:p(X). p(1). zebra:p(2).",
    "operators": ":- op(700, xfx, likes). solve(1) :- X = ('A' likes b), write(X), print(X), writeq([X]),\n"
    'format("~w~t~20|~q~*c~a~n", [X, X, 2, 0\'-, k]), term_to_atom(X, A), writeln(A), write_term(X, []).',
    "portray": 'portray(secret(_)) :- write(hidden). solve(1) :- print(f(secret(1))), format("~@", [show]).\n'
    "show :- write(shown).",
    "flags": ":- set_prolog_flag(double_quotes, codes). :- set_prolog_flag(occurs_check, true).\n"
    'solve(X) :- X = "ab", \\+ Y = f(Y).',
    "globals": ":- nb_setval(count, 5). :- thread_local seen/1. :- assertz(seen(a)). :- set_random(seed(1)).\n"
    "solve(X) :- nb_getval(count, X) ; seen(X) ; random_between(1, 1000000, X).",
    "records": "solve(X) :- recordz(k, 1), recorda(k, 2), flag(f, _, 7),\n"
    "(recorded(k, X) ; flag(f, X, X) ; gensym(g, X)).",
    "expansion": "term_expansion(twice(F), [F, F]). twice(p(1)). solve(X) :- p(X).",
    "conditional": ":- if(fail). solve(1). :- else. solve(2). :- endif.",
    "static_code": "p(1). solve(X) :- catch((assertz(p(2)), X = yes), _, X = no).",
    "writing_to_user": "user:shared(1). solve(X) :- shared(X).",
    "constraint_rules": ":- use_module(library(chr)). :- chr_constraint n/1. n(A), n(B) <=> C is A + B, n(C).\n"
    "solve(X) :- n(1), n(2), find_chr_constraint(n(Sum)), X = Sum.",
    "old_style_output": "solve(X) :- tell(user), write(a), told, write(b), read(X).",
    "plugin": "solve(X) :- call_with_time_limit(60, X = 1).",
    "shebang": "#!/usr/bin/env swipl\nsolve(1).",
}


def stock_proofs(path):
    """Each proof's value and output, from a real swipl process."""
    goal = "forall(solve(X), (write('\\1\\'), json_write(current_output, X, [width(0)]), write('\\2\\')))"
    done = subprocess.run(
        ["swipl", "-q", "-f", "none", "-g", "use_module(library(http/json))", "-g", goal, "-t", "halt", path],
        capture_output=True,
        encoding="utf-8",
        stdin=subprocess.DEVNULL,
        check=True,
    )
    proofs = [proof.split("\1") for proof in done.stdout.replace("|: ", "").split("\2")[:-1]]
    return [(json.dumps(json.loads(value)), output) for output, value in proofs]


@pytest.mark.parametrize("name", PROGRAMS)
def test_same_proofs_and_output_as_swipl(name, tmp_path):
    path = tmp_path / "program.pl"
    path.write_text(PROGRAMS[name] + "\n")
    result = solve_file(path, "--goal", "solve(X)", "--duplicates")
    found = [(json.dumps(solution["bindings"]["X"]), solution["output"]) for solution in result["solutions"]]
    assert found, messages(result)
    assert Counter(found) == Counter(stock_proofs(path))
    assert result["exit"] == 0


@pytest.mark.parametrize(
    ("source", "goal"),
    [
        ("solve(a, Who) :- Who = b.", "solve(Arg1, Who)"),
        ("solution(_, _X). solution(A, A).", "solution(A, Arg2)"),
        ("puzzle(1). main :- puzzle(_). :- main.", "puzzle(Arg1)"),
        ("p(1). q(2). :- p(_). :- q(X), X > 1. :- dynamic r/1.", "q(X), X>1"),
        ("main :- write(x). :- initialization(main).", "main"),
        ("main(_). :- initialization(main, main).", "main"),
        ("solve(X) :- solve(X, _). solve(1, 2).", "solve(X)"),
        ("p(1). go(X) :- maplist(ok, [X]). ok(X) :- p(X).", "go(X)"),
    ],
)
def test_goal_choice(source, goal):
    result = solve(source)
    assert (result["goal"], result["exit"]) == (goal, 0)


def test_an_unclear_goal_lists_the_candidates():
    result = solve("a(1). b(X) :- a(X). c(X) :- a(X).")
    assert result["exit"] == 2
    assert "b/1 or c/1" in messages(result)


def test_a_helper_does_not_become_the_goal_when_its_caller_is_broken():
    result = solve("solve(X) :- endless(X) oops.\nendless(X) :- between(1, inf, X).")
    assert (result["exit"], result["count"]) == (2, 0)


def test_only_the_chosen_directive_waits():
    result = solve("p(1). :- p(_), write(first). :- p(X), write(X).")
    assert (result["output"], result["solutions"][0]["output"]) == ("first", "1")


@pytest.mark.parametrize("goal", ["member(X, [1, _Y]), X = 1", "X = 1.", "?- X = 1 % why not"])
def test_a_goal_needs_no_clauses(goal):
    assert [solution["bindings"] for solution in solve("", "--goal", goal)["solutions"]] == [{"X": 1}]


@pytest.mark.parametrize("goal", ["p(", "true. true.", ""])
def test_a_bad_goal(goal):
    result = solve("p(1).", "--goal", goal)
    assert result["exit"] == 2
    assert "syntax error" in messages(result)


def test_variants_count_once():
    result = solve('solve(X) :- member(X, [f(_, _), f(_, _), f(A, A), 1, 1.0, a, "a"]) ; dif(X, 1) ; dif(X, 2).')
    assert [solution["proofs"] for solution in result["solutions"]] == [2, 1, 1, 1, 1, 1, 1, 1]
    assert result["solutions"][-1]["residuals"] == [{"functor": "dif", "args": [{"var": "_A"}, 2]}]


def test_output_belongs_to_the_proof_that_follows_it():
    result = solve(":- write(load). solve(X) :- member(X-T, [1-a, 2-b, 1-c]), write(T). solve(_) :- write(end), fail.")
    assert [(solution["output"], solution["proofs"]) for solution in result["solutions"]] == [("a", 2), ("b", 1)]
    assert result["output"] == "loadend"


def test_without_variables_output_tells_answers_apart():
    result = solve("solve :- member(N, [1, 1, 2]), length(_Padding, 3), functor(T, f, N), write(T).")
    assert [solution["proofs"] for solution in result["solutions"]] == [2, 1]


def test_a_bad_clause_is_skipped():
    result = solve("solve(1).\nsolve(2 a).\nsolve(3).\n")
    assert (values(result, "Arg1"), result["exit"], result["complete"]) == ([1, 3], 2, True)
    assert result["diagnostics"][0]["line"] == 2


@pytest.mark.parametrize(
    ("ending", "status", "says"),
    [
        ("halt", 0, ""),
        ("catch(halt(0), _, true)", 0, ""),
        ("halt(3)", 2, "halt"),
        ("abort", 2, "abort"),
        ("throw(oops)", 2, "uncaught exception: oops"),
        ("memebr(_, [])", 2, "2:13 error: unknown predicate memebr/2; did you mean member/2?"),
        ("_ > 1", 2, "2:15 error: >/2: Arguments are not sufficiently instantiated"),
        ("X = f(X)", 2, "cyclic"),
    ],
)
def test_a_run_that_ends_early_keeps_its_answers(ending, status, says):
    result = solve(f"solve(first).\nsolve(X) :- {ending}, ignore(X = second).\nsolve(third).\n")
    assert (values(result), result["complete"], result["exit"]) == (["first"], False, status)
    assert says in messages(result)


def test_halt_ends_only_its_directive():
    result = solve(":- catch(halt, _, write(caught)), write(after). :- write(next). solve(X) :- X = 1.")
    assert (values(result), result["output"], result["exit"]) == ([1], "next", 0)


def test_the_debugger_never_waits():
    result = solve("solve(X) :- trace, spy(p/1), p(X). p(1).")
    assert values(result) == [1]
    assert "trace/0 does nothing" in messages(result)


def test_other_streams_stay_out_of_the_results():
    result = solve("solve(X) :- X = 1, shell('echo child'), format(user_error, 'debugging', []).")
    assert result["solutions"][0]["output"] == ""
    assert "debugging" in messages(result)


def test_files_load_other_files_in_any_encoding_and_locale(tmp_path):
    folder = tmp_path / "café"
    (folder / "parts").mkdir(parents=True)
    (folder / "parts" / "help.pl").write_text(":- module(help, [h/1, op(200, xfx, by)]). h(1). hidden(2).")
    (folder / "parts" / "old.pl").write_bytes("i(é).\r\ni(oops a).\r\n".encode("cp1252"))
    (folder / "parts" / "more.pl").write_bytes(":- ensure_loaded(most).".encode("utf-16"))
    (folder / "parts" / "most.pl").write_text("m(3).")
    (folder / "main.pl").write_text(
        ":- use_module(parts/help). :- include(parts/old). :- [parts/more].\n"
        "solve(X) :- h(X) ; help:hidden(X) ; i(X) ; m(X) ; _ by X = 1 by 4."
    )
    result = solve_file(folder / "main.pl", env={**os.environ, "LC_ALL": "C"})
    assert values(result) == [1, 2, "é", 3, 4]
    assert [(d["file"], d["line"]) for d in result["diagnostics"]] == [(str(folder / "parts" / "old.pl"), 2)]


def test_the_native_engine_says_why_it_cannot_run_a_program():
    result = solve("solve(X) :- write(a), X = 1.", "--engine", "native")
    assert (result["exit"], result["count"]) == (2, 0)
    assert "native engine" in messages(result)


def test_one_programs_libraries_do_not_rewrite_anothers_lambdas(tmp_path):
    """Under swipl, a lambda sees K unless library(yall) was there to compile it."""
    clause = "solve(X) :- K = 2, call([Y]>>(Y = K), Z), (Z == 2 -> X = seen ; X = unseen).\n"
    headers = ["", ":- use_module(library(yall)).", "", ":- use_module(library(clpfd)).", ""]
    found = []
    for header in headers:
        (path := tmp_path / "lambda.pl").write_text(f"{header}\n{clause}")
        stock = subprocess.check_output(["swipl", "-g", "solve(X), write(X)", "-t", "halt", path], text=True)
        found.append(cluegrid.load(path).solve()[0].bindings["X"])
        assert found[-1] == stock, header
    assert set(found) == {"seen", "unseen"}


def test_nor_do_they_rewrite_its_own_predicates():
    cluegrid.loads(":- use_module(library(clpfd)), use_module(library(arithmetic)). solve.")
    own = cluegrid.loads("in(X, L) :- member(X, L). solve(X) :- in(X, [1]) ; catch(X is no, _, X = caught).")
    assert [solution.bindings["X"] for solution in own.solve()] == [1, "caught"]
