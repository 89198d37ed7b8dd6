% Each rule is compiled as it is written, and as cmake/inlining.pl rewrites it.

:- use_module(library(plunit)).
:- use_module('../../cmake/inlining', [inlined/3]).

rewritten:goal_expansion(Goal, Inlined) :-
    inlined(rewritten, Goal, Inlined).

rules("
    rule(differ, L, X) :- L = [X|_], X \\= f(_).
    rule(once, L, X) :- once(( member(X, L), X \\== a )).
    rule(forall, L, yes) :- forall(member(X, L), atom(X)).
    rule(arg, L, X) :- member(T, L), compound(T), arg(_, T, g(X)).
    rule(member, L, X) :- member(X, L).
    rule(among, L, X) :- member(X, [_|L]), memberchk(X, [b, f(1), a]).
    rule(pairs, L, X-Y) :- member(X, L), memberchk(X-Y, [a-1, b-2, a-3]).
    rule(memberchk, L, X) :- memberchk(f(X), L).
    rule(search, L, X-Rest) :- append(_, [f(X), b|Rest], L).
    rule(split, L, Front) :- append(Front, [b|_], L).
    rule(findall, L, All-X) :- findall(X, ( member(X, L), ( X == b -> ! ; true ) ), All, [end]).
    rule(maplist, L, Ms) :- maplist(either(z), L, Ms).
    rule(foldl, L, Ms-S) :- foldl(counted, L, Ms, 0, S).
    rule(include, L, X-Ms) :- include(=(f(X)), L, Ms).
    rule(exclude, L, Ms) :- exclude(atom, L, Ms).
    rule(convlist, L, Ms) :- convlist(inner, L, Ms).
    either(Other, X, Y) :- ( Y = X ; X == a, Y = Other ).
    counted(X, X-N, N0, N) :- N is N0 + 1.
    inner(f(X), X).
").

compiled(Module) :-
    rules(Text),
    setup_call_cleanup(open_string(Text, In), load_files(Module:Module, [stream(In), silent(true)]), close(In)).

element(Element) :-
    member(Element, [a, b, f(1), f(g(2)), f(_)]).

answers(Module, Answers) :-
    findall(Name-List-Answer,
            ( between(0, 3, Length), length(List, Length),
              maplist(element, List),
              call(Module:rule, Name, List, Answer)
            ),
            Answers).

:- begin_tests(inlining).

test(same_answers, Rewritten =@= Written) :-
    maplist(compiled, [written, rewritten]),
    clause(rewritten:rule(maplist, _, _), Body),
    assertion(Body \= maplist(_, _, _)),
    answers(written, Written),
    answers(rewritten, Rewritten).

:- end_tests(inlining).
