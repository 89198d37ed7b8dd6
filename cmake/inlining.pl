% Rewrites the small calls of the English reader as it is compiled. Its rules are written for people, with memberchk/2,
% foldl/4 and one-line helpers, and those calls would take much of its time. No rewriting changes a goal's answers.
:- module(cluegrid_inlining, [inlined/3]).
:- use_module(library(apply), [maplist/3, maplist/4, maplist/5]).
:- use_module(library(lists), [append/3, member/2, same_length/2]).

%!  inlined(+Module, +Goal, -Inlined) is semidet.
inlined(_, A \= B, \+ A = B).
inlined(_, once(Goal), ( Goal -> true )).
inlined(_, forall(Condition, Action), \+ ( Condition, \+ Action )).
inlined(_, arg(Position, Term, Value), ( arg(Position, Term, Fresh), Fresh = Value )) :-
    nonvar(Value).                      % only the form with a new variable is an instruction
inlined(_, member(Element, List), ( List = [First|Rest], ( Rest == [] -> Element = First ; Several ) )) :-
    var(List),
    Several = lists:member(Element, List).
inlined(_, memberchk(Element, List), Inlined) :-
    (   ground(List)
    ->  lookup(Element, List, Inlined)
    ;   var(List),
        Inlined = ( List = [First|Rest], ( First = Element -> true ; Rest \== [], system:memberchk(Element, Rest) ) )
    ).
inlined(_, append(Before, Sought, List), Inlined) :-
    var(Before), var_property(Before, singleton(true)),
    nonvar(Sought),
    search(Sought, List, Inlined).
inlined(Module, findall(Template, Goal, All), Inlined) :-
    inlined(Module, findall(Template, Goal, All, []), Inlined).
inlined(_, findall(Template, Goal, All, Rest), Inlined) :-
    named(Goal, Named),
    Search = findall(Template, Named, All, Rest),
    ( Goal = (member(_, List), _), var(List) -> Inlined = ( List == [] -> All = Rest ; Search ) ; Inlined = Search ).
inlined(_, Goal, Inlined) :-
    Goal =.. [Name, Closure|Arguments],
    callable(Closure),
    Closure \= _:_,
    loop(Name, Closure, Arguments, Inlined).
inlined(_, one_of(Words, Tokens, Rest), ( Tokens = [t(Word, _, _)|Rest], memberchk(Word, Words) )).
inlined(Module, Goal, Inlined) :-
    functor(Goal, Name, Arity),
    is_unfolded(Name/Arity),
    current_predicate(Module:Name/Arity),
    predicate_property(Module:Goal, implementation_module(Source)),
    functor(Head, Name, Arity),
    findall(Head-Body, clause(Source:Head, Body), [Head-Body]),
    Goal =.. [_|Actual],
    Head =.. [_|Formal],
    passed(Formal, Actual, [], Body, Inlined).

is_unfolded(Name/2) :-
    member(Record, [book_, column_]),
    sub_atom(Name, 0, _, _, Record).
is_unfolded(Predicate) :-
    memberchk(Predicate, [word/3, ahead/3, optional/3, indexed_column/3]).

passed([], [], _, Body, Body).
passed([Formal|Formals], [Actual|Actuals], Earlier, Body, Inlined) :-
    (   var(Formal), \+ ( term_variables(Earlier, Variables), member(Variable, Variables), Variable == Formal )
    ->  Formal = Actual, Inlined = Rest
    ;   Inlined = ( Actual = Formal, Rest )
    ),
    passed(Formals, Actuals, [Actual, Formal|Earlier], Body, Rest).

lookup(Element, List, Goal) :-
    (   nonvar(Element), Element = Key-Value, maplist(pair_row, List, Rows)
    ->  Arguments = [Key, Value]
    ;   maplist(row, List, Rows), Arguments = [Element]
    ),
    findall(( Head :- ! ), ( member(Row, Rows), Head = self(Row) ), Clauses),
    auxiliary(Clauses, Arguments, Goal).

pair_row(Key-Value, [Key, Value]).

row(Element, [Element]).

search(Sought, List, Goal) :-
    term_variables(Sought, Variables),
    auxiliary([self([Sought|Variables]), ( self([[_|Rest]|Variables]) :- self([Rest|Variables]) )], [List|Variables],
              Goal).

%   A conjunction would be compiled afresh at each call.
named(Goal, Named) :-
    nonvar(Goal),
    Goal = (_, _),
    term_variables(Goal, Variables),
    copy_term_nat(Variables-Goal, Copies-Copy),
    expand_goal(Copy, Body),
    auxiliary([( self(Copies) :- Body )], Variables, Named).

loop(Name, Closure, Arguments, Goal) :-
    Closure =.. [Called|Given],
    same_length(Given, Fixed),
    pass(Name, Arguments, Ends, Now, Passed, Later, Step, Body),
    extended(Called, Fixed, Passed, Step),
    same_length(Given, Unused),
    maplist(append, [Ends, Now, Later, Arguments], [Unused, Fixed, Fixed, Given], [End, Head, Recursion, All]),
    auxiliary([self(End), ( self(Head) :- Body, self(Recursion) )], All, Goal).

%   The arguments at the end of the lists, at an element, of the closure, and of the next pass.
pass(maplist, Lists, Ends, Cells, Firsts, Rests, Step, Step) :-
    maplist(cell, Lists, Cells, Firsts, Rests),
    findall([], member(_, Lists), Ends).
pass(foldl, Arguments, Ends, Now, Passed, Later, Step, Step) :-
    append(Lists, [_, _], Arguments),
    pass(maplist, Lists, Empty, Cells, Firsts, Rests, _, _),
    maplist(append, [Empty, Cells, Firsts, Rests], [[V, V], [V0, V2], [V0, V1], [V1, V2]], [Ends, Now, Passed, Later]).
pass(include, [_, _], [[], []], [[X|Xs], Kept], [X], [Xs, More], Step, ( Step -> Kept = [X|More] ; Kept = More )).
pass(exclude, [_, _], [[], []], [[X|Xs], Kept], [X], [Xs, More], Step, ( Step -> Kept = More ; Kept = [X|More] )).
pass(convlist, [_, _], [[], []], [[X|Xs], Kept], [X, Y], [Xs, More], Step, ( Step -> Kept = [Y|More] ; Kept = More )).

cell(_, [First|Rest], First, Rest).

extended(Name, Arguments, More, Goal) :-
    append(Arguments, More, All),
    Goal =.. [Name|All].

%   In Clauses, self(Arguments) stands for the new predicate.
auxiliary(Written, Arguments, Goal) :-
    copy_term_nat(Written, Plain),
    variant_sha1(Plain, Hash),
    sub_atom(Hash, 0, 12, _, Short),
    atom_concat('__aux_', Short, Name),
    Goal =.. [Name|Arguments],
    functor(Goal, Name, Arity),
    prolog_load_context(module, Module),
    (   current_predicate(Module:Name/Arity)
    ->  true
    ;   maplist(with_name(Name), Plain, Clauses),
        compile_aux_clauses(Clauses)
    ).

with_name(Name, Written, Clause) :-
    (   Written = self(Arguments)
    ->  Clause =.. [Name|Arguments]
    ;   Written =.. [Connective|Parts], memberchk(Connective, [:-, ','])
    ->  maplist(with_name(Name), Parts, Named), Clause =.. [Connective|Named]
    ;   Clause = Written
    ).
