:- module(cluegrid_english_prepositions,
          [ list_prepositions/3,
            is_of_landmarks/2
          ]).
:- use_module(library(lists), [append/3, member/2, nextto/3]).
:- use_module(book, [book_column/2, has_dimension/2, indexed_column/3]).
:- use_module(columns, [column_dimension/2, column_kind/2, column_own/2, column_people/2]).
:- use_module(measures, [is_positional/1]).

/** <module> Words of place that are only a puzzle's way to name the items of one list

"Near the clover" might relate two rows. It does not if the word goes with one list alone, and that is a list of
landmarks, or is never said in another way.
*/

%!  list_prepositions(+Book, +Sentences, -Prepositions) is det.
%   Each sentence is its tokens.
list_prepositions(Book, Sentences, Prepositions) :-
    findall(Word,
            ( member(Tokens, Sentences), member(t(Word, grammar, none), Tokens), is_of_place(Word) ),
            Found),
    sort(Found, Words),
    findall(Word, ( member(Word, Words), is_of_one_list(Book, Sentences, Word) ), Prepositions).

is_of_place(Word) :-
    memberchk(Word, [ near, around, across, under, over, along, through, outside, within, toward, towards, against,
                      atop, beneath, underneath, alongside, beside, down, next, behind, opposite, above, below
                    ]).

is_of_one_list(Book, Sentences, Word) :-
    findall(Before-Index, ( member(Tokens, Sentences), mention(Tokens, none, Before, Index) ), Mentions),
    findall(Index, member(Word-Index, Mentions), Indexes),
    sort(Indexes, [Index]),
    \+ ( member(Tokens, Sentences), append(_, [t(Word, grammar, _)|Later], Tokens), \+ starts_with_item(Later) ),
    indexed_column(Book, Index, Column),
    column_dimension(Column, none),
    (   memberchk(Word, [beside, next, behind, opposite, above, below]), may_have_row(Book, Sentences)
    ->  fail
    ;   memberchk(Word, [above, below]), has_heights(Book)
    ->  fail
    ;   is_of_landmarks(Book, Column)
    ->  column_people(Column, no)
    ;   Indexes = [_, _|_],
        (   \+ memberchk(Word, [next, behind, opposite, above, below]), column_people(Column, no),
            \+ ( book_column(Book, Row), \+ column_kind(Row, added), column_dimension(Row, position) ),
            \+ ( member(Tokens, Sentences), nextto(t(_, open(live, _, _), _), t(Word, _, _), Tokens) ),
            \+ ( member(Other-Index, Mentions), Other \== Word )
        ;   memberchk(Word, [against, under, beneath, atop, outside, along, around, across, through, over, above]),
            \+ may_have_row(Book, Sentences), ( Word == through -> true ; \+ has_heights(Book) )
        )
    ),
    !.

has_heights(Book) :-
    has_dimension(Book, Dimension),
    memberchk(Dimension, [height, depth, score]),
    !.

%!  is_of_landmarks(+Book, +Column) is semidet.
%   Being near one of its items says which is the row's. Shops and the like may also be the row's own, in a row of them.
is_of_landmarks(Book, Column) :-
    column_dimension(Column, none),
    column_own(Column, Own),
    member(Noun, Own),
    (   memberchk(Noun, [ town, city, village, location, site, landmark, river, lake, creek, mountain, island, coast,
                          harbor, epicenter, reef, cape, port
                        ])
    ;   memberchk(Noun, [ spot, place, hideout, park, planet, star, area, region, bridge, table, origin, neighborhood,
                          entrance, street, road, shop, store, building
                        ]),
        is_ordered_by_amounts(Book)
    ),
    !.

is_ordered_by_amounts(Book) :-
    findall(Dimension,
            ( book_column(Book, Column), \+ column_kind(Column, added), column_dimension(Column, Dimension),
              Dimension \== none ),
            [First|Others]),
    \+ ( member(Dimension, [First|Others]), ( is_positional(Dimension) ; Dimension == age ) ).

may_have_row(Book, Sentences) :-
    (   \+ is_ordered_by_amounts(Book)
    ;   member(Tokens, Sentences), member(t(Word, grammar, none), Tokens),
        memberchk(Word, [left, right, end, ends, middle, between, ahead, front])
    ),
    !.

%   Before is the last word before it that is no article, nor the "to" of "next to".
mention([t(Word, Class, Mentions)|Tokens], Previous, Before, Index) :-
    (   Mentions = firm(Length, [item(Found, _, _)|_])
    ->  (   Before = Previous, Index = Found
        ;   length([_|Name], Length), append(Name, Rest, Tokens), mention(Rest, Word, Before, Index)
        )
    ;   ( Class == det ; Previous-Word == next-to )
    ->  mention(Tokens, Previous, Before, Index)
    ;   mention(Tokens, Word, Before, Index)
    ).

starts_with_item([t(Word, Class, Mentions)|Tokens]) :-
    ( Mentions = firm(_, _) -> true ; ( Class == det ; Word == to ), starts_with_item(Tokens) ).
