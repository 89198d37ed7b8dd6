:- module(cluegrid_lift_replay,
          [ guards/4,
            site_marker/2,
            replay_body/2,
            replay_goal/2
          ]).
:- use_module(library(apply), [foldl/4, maplist/4]).
:- use_module(library(lists), [reverse/2]).
:- use_module(library(pairs), [pairs_keys_values/3]).
:- use_module(host).

/** <module> The program's goal, with the native engine looking over its shoulder

Prolog still runs every goal, so the bindings, the proofs, their order and the output are its own. But
each value that a generator gives a cell is first put to the engine, and is refused unless the model has
a solution with that value and all the earlier ones. Prolog so goes straight to each answer.
*/

%!  guards(+When, +Copies, +Guarded, -Goal) is det.
%   Copies is Replayed-Traced, for a generator. Guarded lists Symbol-Table for its cells. A table is bound
%   later, to a list of Value-choice(Variable, ModelValue). Goal runs before the generator if When is
%   `early`, which saves it from finishing a permutation that begins wrongly, and after it if `late`.
guards(_, _, [], true) :-
    !.
guards(When, Replayed-Traced, Guarded, (Replayed = Pattern, Checks)) :-
    pairs_keys_values(Guarded, Symbols, Tables),
    copy_term_nat(Traced-Symbols, Pattern-Variables),
    maplist(check(When), Variables, Tables, Goals),
    conjunction(Goals, Checks).

check(early, Variable, Table, freeze(Variable, cluegrid_lift_replay:admit(Variable, Table))).
check(late, Variable, Table, cluegrid_lift_replay:admit(Variable, Table)).

:- public admit/2.

admit(Value, Table) :-
    (   ground(Value)
    ->  memberchk(Value-choice(Variable, ModelValue), Table),
        b_getval('$cluegrid_depth', Depth),
        admits(Depth, Variable, ModelValue),
        Deeper is Depth + 1,
        b_setval('$cluegrid_depth', Deeper)
    ;   true
    ).

%!  site_marker(+Site, -Goal) is det.
%   The replay is not a clause. Goal says which clause an error in the next goal belongs to.
site_marker(Site, Goal) :-
    (   Site = site(frame(Clause, _, _), _)
    ->  Goal = b_setval('$cluegrid_clause', Clause)
    ;   Site = datum(_, Caller)
    ->  site_marker(Caller, Goal)
    ;   Goal = true
    ).

%!  replay_body(+Events, -Body) is det.
%   Body is the conjunction of the run/1 events.
replay_body(Events, Body) :-
    foldl(run_goal, Events, Goals, []),
    conjunction(Goals, Body).

run_goal(Event, Goals, Tail) :-
    (   Event = run(Goal), Goal \== true
    ->  Goals = [Goal|Tail]
    ;   Goals = Tail
    ).

conjunction(Goals, Body) :-
    (   reverse(Goals, [Last|Earlier])
    ->  foldl(put_before, Earlier, Last, Body)
    ;   Body = true
    ).

put_before(Goal, Rest, (Goal, Rest)).

%!  replay_goal(+Events, -Goal) is det.
replay_goal(Events, (b_setval('$cluegrid_depth', 0), Body)) :-
    replay_body(Events, Body).
