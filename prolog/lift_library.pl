:- module(cluegrid_lift_library,
          [ definition/2,
            logical/2,
            opaque_to_symbols/1,
            type_test/1
          ]).

/** <module> What lifting knows of SWI-Prolog's own predicates

Every predicate named here is free of side effects. The library's real clauses are full of cuts and
type checks that would hide their meaning from a trace.
*/

%!  definition(?Goal, -Body) is nondet.
%   Clauses that give the same solutions as the library's, in the same order. They run in the caller's
%   module, which may have its own member/2.
definition(not(Goal), \+ Goal).
definition(once(Goal), (Goal -> true)).
definition(ignore(Goal), (Goal -> true ; true)).
definition(forall(Condition, Action), \+ (call(Condition), \+ Action)).
definition(A \= B, \+ A = B).
definition(A \== B, \+ A == B).
definition(memberchk(X, List), (lists:member(X, List) -> true)).
definition(selectchk(X, List, Rest), (lists:select(X, List, Rest0) -> Rest = Rest0)).
definition(subset([], _), true).
definition(subset([X|Xs], List), (system:memberchk(X, List), subset(Xs, List))).
definition(subtract([], _, []), true).
definition(subtract([X|Xs], Out, Left),
           ((system:memberchk(X, Out) -> Left = Rest ; Left = [X|Rest]), subtract(Xs, Out, Rest))).
definition(delete([], _, []), true).
definition(delete([X|Xs], Out, Left), ((X \= Out -> Left = [X|Rest] ; Left = Rest), delete(Xs, Out, Rest))).
definition(maplist(_, []), true).
definition(maplist(Goal, [A|As]), (call(Goal, A), maplist(Goal, As))).
definition(maplist(_, [], []), true).
definition(maplist(Goal, [A|As], [B|Bs]), (call(Goal, A, B), maplist(Goal, As, Bs))).
definition(maplist(_, [], [], []), true).
definition(maplist(Goal, [A|As], [B|Bs], [C|Cs]), (call(Goal, A, B, C), maplist(Goal, As, Bs, Cs))).
definition(maplist(_, [], [], [], []), true).
definition(maplist(Goal, [A|As], [B|Bs], [C|Cs], [D|Ds]),
           (call(Goal, A, B, C, D), maplist(Goal, As, Bs, Cs, Ds))).
definition(foldl(_, [], Value, Value), true).
definition(foldl(Goal, [X|Xs], Value0, Value), (call(Goal, X, Value0, Value1), foldl(Goal, Xs, Value1, Value))).
definition(include(_, [], []), true).
definition(include(Goal, [X|Xs], Kept), ((call(Goal, X) -> Kept = [X|Rest] ; Kept = Rest), include(Goal, Xs, Rest))).
definition(exclude(_, [], []), true).
definition(exclude(Goal, [X|Xs], Kept), ((call(Goal, X) -> Kept = Rest ; Kept = [X|Rest]), exclude(Goal, Xs, Rest))).

%!  logical(?Goal, -Lists) is nondet.
%   Goal, from library(lists), does nothing but unify, and so can be called on symbols as it is. It ends
%   if one of Lists is a proper list.
logical(member(_, List), [List]).
logical(append(Front, _, Whole), [Front, Whole]).
logical(nextto(_, _, List), [List]).
logical(last(List, _), [List]).
logical(select(_, List, Rest), [List, Rest]).
logical(select(_, List, _, Changed), [List, Changed]).
logical(reverse(List, _), [List]).
logical(permutation(List, Other), [List, Other]).
logical(prefix(Part, Whole), [Part, Whole]).

%!  type_test(?Name) is nondet.
type_test(atom).
type_test(number).
type_test(integer).
type_test(float).
type_test(atomic).
type_test(compound).
type_test(callable).
type_test(string).

%!  opaque_to_symbols(+Name) is semidet.
%   The predicates of this name take no goals, and are traced by trying every value of their symbols.
opaque_to_symbols(Name) :-
    names(Names),
    memberchk(Name, Names),
    !.

names([@<, @>, @=<, @>=, =@=, \=@=, compare, succ, plus, between, copy_term, subsumes_term, term_variables,
       unify_with_occurs_check, divmod]).
names([atom_length, atom_chars, atom_codes, atom_concat, atom_number, atom_string, atomic_list_concat, char_code,
       char_type, code_type, downcase_atom, upcase_atom, name, number_chars, number_codes, number_string, sub_atom,
       sub_string, split_string, string_chars, string_code, string_codes, string_concat, string_length,
       string_lower, string_upper, string_to_atom]).
names([append, flatten, intersection, union, is_set, keysort, list_to_set, max_list, min_list, max_member,
       min_member, msort, sort, nth0, nth1, numlist, pairs_keys, pairs_keys_values, pairs_values, clumped,
       list_to_ord_set, ord_memberchk, ord_subtract, ord_union, ord_subset, sum_list, sumlist, proper_length, same_length]).
