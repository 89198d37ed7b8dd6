:- module(cluegrid_clause_source,
          [ clause_position/3,
            written_clause/4,
            written_goal/6
          ]).
:- use_module(library(lists), [append/3, nth1/3, reverse/2]).
:- use_module(host).
:- use_module(program).

/** <module> From a loaded clause back to its text
*/

%!  clause_position(+Program, +Clause, -Position) is semidet.
%   Position is at(File, Offset), for the start of its line.
clause_position(Program, Clause, at(File, Offset)) :-
    clause_property(Clause, file(Id)),
    clause_property(Clause, line_count(Line)),
    recall(Program, file(Id, File)),
    line_offset(File, Line, Offset).

%!  written_clause(+Program, +Clause, -Term, -Details) is semidet.
%   Reads the clause again. Details is details(File, Offset, Names, Layout), and the positions in Layout
%   count from Offset.
written_clause(Program, Clause, Term, details(File, Offset, Names, Layout)) :-
    clause_position(Program, Clause, at(File, Offset)),
    clause_property(Clause, predicate(Module:Name/Arity)),
    functor(Head, Name, Arity),
    longest_clause(Length),
    source_slice(File, Offset, Length, Text),
    setup_call_cleanup(open_string(Text, In), read_rule(In, Module, Head, Term, Names, Layout), close(In)).

longest_clause(100 000).

%   Other clauses may come before it on its line.
read_rule(In, Module, Head, Term, Names, Layout) :-
    between(1, 20, _),
    catch(read_term(In, Term, [module(Module), variable_names(Names), subterm_positions(Layout)]), error(_, _), fail),
    subsumes_term((Head :- _), Term),
    !.

%!  written_goal(+Program, +Clause, +Position, -Goal, -Names, -Place) is semidet.
%   Goal is the conjunct of the clause's body at Position, which is 1 for the last: the compiler may move
%   the first ones into the head. Place is place(File, Start, End).
written_goal(Program, Clause, Position, Goal, Names, place(File, Start, End)) :-
    written_clause(Program, Clause, (_ :- Body), details(File, Offset, Names, Layout)),
    Layout = term_position(_, _, _, _, [_, BodyLayout]),
    placed_conjuncts(Body, BodyLayout, Conjuncts),
    reverse(Conjuncts, LastFirst),
    nth1(Position, LastFirst, Goal-Found),
    arg(1, Found, From),
    arg(2, Found, To),
    Start is Offset + From,
    End is Offset + To.

placed_conjuncts(Body, Layout, Conjuncts) :-
    (   \+ subsumes_term((_, _), Body)
    ->  Conjuncts = [Body-Layout]
    ;   Layout = parentheses_term_position(_, _, Inner)
    ->  placed_conjuncts(Body, Inner, Conjuncts)
    ;   Body = (A, B),
        Layout = term_position(_, _, _, _, [LayoutA, LayoutB]),
        placed_conjuncts(A, LayoutA, Front),
        placed_conjuncts(B, LayoutB, Back),
        append(Front, Back, Conjuncts)
    ).
