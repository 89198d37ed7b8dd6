:- use_module(library(plunit)).

:- begin_tests(lifted_relations).

% The formulas of Clue, on a table with colours as variables 3 to 5 and pets as 6 to 8.
lifted(Table^Clue, Formulas) :-
    Table = [h(C1, P1), h(C2, P2), h(C3, P3)],
    Goal = (permutation([red, blue, grey], [C1, C2, C3]), permutation([cat, dog, eel], [P1, P2, P3]), Clue),
    cluegrid_lift_walk:walk_goal(lists, Goal, [], Events),
    cluegrid_lift_layout:layout_of(Events, any, Layout),
    findall(Formula,
            ( member(clue(Condition, _), Events),
              cluegrid_lift_model:variable_formula(Layout, Condition, Plain),
              cluegrid_lift_model:tallies(Plain, Formula)
            ),
            Formulas).

test(same_row, Formulas == [gap(3, 7, [0-0])]) :-
    lifted(T^member(h(red, dog), T), Formulas).
test(other_row, Formulas == [tally(0, 0, [gap(3, 7, [0-0])])]) :-
    lifted(T^(\+ member(h(red, dog), T)), Formulas).
test(adjacent, Formulas == [gap(4, 6, [-1 - -1, 1-1])]) :-
    lifted(T^(nextto(h(blue, _), h(_, cat), T) ; nextto(h(_, cat), h(blue, _), T)), Formulas).
test(before, Formulas == [gap(3, 8, [1-1, 2-2])]) :-
    lifted(T^(append(_, [h(red, _)|Rest], T), member(h(_, eel), Rest)), Formulas).
test(one_of, Formulas == [tally(1, 2, [gap(3, 6, [0-0]), gap(3, 7, [0-0])])]) :-
    lifted(T^(member(h(red, cat), T) ; member(h(red, dog), T)), Formulas).

:- end_tests(lifted_relations).
