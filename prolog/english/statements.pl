:- module(cluegrid_english_statements,
          [ category_statement/2,
            shortened/3
          ]).
:- use_module(library(apply), [maplist/3, maplist/4]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(columns, [column_labels/2, column_name/2, column_numbers/2]).

/** <module> Writing what was read as a person would write it
*/

%!  category_statement(+Column, -Statement) is det.
category_statement(Column, category(Name, Items)) :-
    column_name(Column, Name),
    column_labels(Column, Labels),
    column_numbers(Column, Numbers),
    ( Numbers == none -> Items = Labels ; maplist(numbered, Labels, Numbers, Items) ).

numbered(Label, Exact, Item) :-
    ( integer(Exact) -> Number = Exact ; Number is float(Exact) ),
    ( number(Label), Label =:= Number -> Item = Label ; Item = (Label = Number) ).

%!  shortened(+Categories, +Term0, -Term) is det.
%   Categories has Name-Labels, in order. An item is written bare where that is clear, and an order clue names its
%   category unless that is the first.
shortened(Categories, Term0, Term) :-
    (   Term0 = Name:Label
    ->  ( is_shared(Categories, Name, Label) -> Term = Term0 ; Term = Label )
    ;   Term0 = [First0|Rest0]
    ->  Term = [First|Rest], shortened(Categories, First0, First), shortened(Categories, Rest0, Rest)
    ;   compound(Term0)
    ->  compound_name_arguments(Term0, Form, Arguments0),
        (   append(Front, [along(Name)], Arguments0)
        ->  ( Categories = [Name-_|_] -> Said = Front ; append(Front, [Name], Said) )
        ;   Said = Arguments0
        ),
        maplist(shortened(Categories), Said, Arguments),
        compound_name_arguments(Term, Form, Arguments)
    ;   Term = Term0
    ).

is_shared([Other-Labels|Categories], Name, Label) :-
    (   ( Other == Name -> Labels == range ; Labels \== range, is_listed(Label, Labels) )
    ->  true
    ;   is_shared(Categories, Name, Label)
    ).

is_listed(Label, Labels) :-
    ( number(Label) -> member(Number, Labels), number(Number), Number =:= Label ; memberchk(Label, Labels) ).
