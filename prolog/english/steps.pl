:- module(cluegrid_english_steps,
          [ step//7,
            counts_places/2,
            counted_words//3
          ]).
:- use_module(library(apply), [foldl/4]).
:- use_module(library(lists), [append/3, last/2, member/2]).
:- use_module(book, [book_column/2, book_own/2]).
:- use_module(columns,
              [ column_dimension/2, column_index/2, column_items/2, column_kind/2, column_own/2, column_scales/2,
                counts_by_ones/1, is_numbered_by/2, is_own_word/2
              ]).
:- use_module(lexicon, [is_person/1, word_class/2]).
:- use_module(measures, [dimension_word/2, is_positional/1]).
:- use_module(quantities, [unit/3]).
:- use_module(senses, [is_position_noun/1, pair_name/2]).

/** <module> How far apart a comparison puts two rows, and whether a column counts such things
*/

%!  step(+Gap, +Sense, +Context, +Counted, +Column, -Step, -Measured)// is nondet.
%   Context is Book-Lead, and Step is as order_clue/6 takes it.
%   Measured is `true` if the amount or its noun shows that this column is meant.
step(amount(Comparison, Quantity, _), Said, Book-_, Counted, Column, Step, Measured) -->
    !,
    (   { Said == between }
    ->  { Quantity = number(Between), integer(Between), Places is Between + 1, Step = places(Comparison, Places) },
        {   Counted = [t(_, Class, _)|_],
            (   counts_places(Column, Class)
            ;   arg(2, Class, Kinds), is_person(Kinds)
            ;   Class = open(Noun, _, _), book_own(Book, Own), memberchk(Noun, Own)
            )
        ->  true
        },
        { column_dimension(Column, Dimension), ( is_positional(Dimension) -> Measured = true ; Measured = false ) }
    ;   { with_unit(Quantity, Counted, Amount, Rest) },
        amount_step(Amount, Comparison, Rest, Book, Column, Step, Measured)
    ).
step(Gap, Said, _-Lead, Counted, Column, Step, Measured) -->
    (   { Counted = [t(Word, _, _)|Rest], unit(Word, _, _), \+ is_own_word_token(Column, Counted),
          \+ is_attributive(Counted) }
    ->  { column_scales(Column, Scales), once(( unit(Word, Family, _), memberchk(scale(Family, _, _), Scales) )),
          Measured = true },
        counted_words(Rest, Column, _)
    ;   counted_words(Counted, Column, Measured)
    ),
    (   { Gap == direct ; Said == next }
    ->  { Step = places(=:=, 1) }
    ;   { Gap == unsaid, may_be_direct(Said, Lead, Column), pair_name(Said, Pair) }
    ->  { member(Step, [any, places(=:=, 1)]) }, [choice(step(Pair) = Step)]
    ;   { Step = any }
    ).

is_own_word_token(Column, [t(_, Class, _)|_]) :-
    is_own_word(Column, Class).

may_be_direct(Sense, Lead, Column) :-
    (   memberchk(Sense, [left, right, following, preceding])
    ;   append(_, [t(the, _, _), t(_, open(Noun, _, _), _)], Lead), ( is_position_noun(Noun) ; Noun == floor )
    ;   memberchk(Sense, [ahead, behind]), column_dimension(Column, position),
        member(t(_, open(Verb, _, _), _), Lead), memberchk(Verb, [sit, seat, stand])
    ),
    !.

%   As in "5 more minutes".
with_unit(Quantity, Counted, Amount, Rest) :-
    (   Quantity = number(Number), Counted = [t(Word, _, _)|Later], unit(Word, _, _), \+ is_attributive(Counted)
    ->  unit(Word, Family, Factor), Size is Number * Factor, Amount = measure(Family, Size, Factor), Rest = Later
    ;   Amount = Quantity, Rest = Counted
    ).

%   As in "night shifts".
is_attributive([t(_, open(_, _, base), _), t(_, open(_, _, s), _)|_]).

amount_step(measure(Family, Size, Factor), Comparison, Counted, _, Column, by(Comparison, Amount, Values), true) -->
    { column_scales(Column, Scales), member(scale(Own, Unit, Values), Scales) },
    (   { Own == Family }
    ->  {   Unit \== any
        ->  Amount is Size rdiv Unit
        ;   Family == money, Factor < 1, Values = [First|_], \+ ( integer(First), First > 20 )
        ->  Amount = Size
        ;   Amount is Size rdiv Factor
        },
        [score(2)]
    ;   { column_dimension(Column, count), Amount is Size rdiv Factor, column_index(Column, Index) },
        ( { Family == money } -> [] ; { once(unit(Word, Family, Factor)) }, [need(Word, unit(Family), Index, [unit])] )
    ),
    foldl(mere_word(Column), Counted).
amount_step(number(Number), Comparison, Counted, Book, Column, Step, Measured) -->
    { column_scales(Column, [scale(_, _, Values)|_]), column_dimension(Column, Dimension) },
    (   { Counted = [t(points, _, _)], Number >= 1, forall(member(Value, Values), ( Value > 0, Value < 1 )),
          column_own(Column, Own), memberchk(average, Own)
        }
    ->  { Thousandths is Number rdiv 1000, Step = by(Comparison, Thousandths, Values), Measured = true }
    ;   { Counted = [t(_, Class, _)|_], counts_places(Column, Class), integer(Number) }
    ->  (   { \+ is_positional(Dimension) }
        ->  { Step = places(Comparison, Number), Measured = false }
        ;   { Measured = true },
            (   { Dimension == position, \+ counts_by_ones(Values) }
            ->  { member(Step, [by(Comparison, Number, Values), places(Comparison, Number)]), functor(Step, Name, _) },
                [choice(counting = Name)]
            ;   { Step = by(Comparison, Number, Values) }
            )
        )
    ;   { Step = by(Comparison, Number, Values) },
        (   { is_only_count(Book, Column, Counted) }
        ->  { Named = true }
        ;   counted_words(Counted, Column, Named)
        ),
        { Counted == [] -> Measured = false ; Measured = Named }
    ).

%   "8 more pictures" can only be along the exposures, if no other list has numbers.
is_only_count(Book, Column, [t(Word, open(Noun, Kinds, _), _)]) :-
    column_dimension(Column, count),
    ( memberchk(thing, Kinds) ; memberchk(person, Kinds) ),
    \+ unit(Word, _, _),
    \+ ( is_position_noun(Noun), Noun \== home ),
    \+ ( book_column(Book, Other), Other \== Column, \+ column_kind(Other, added), \+ column_dimension(Other, none) ),
    !.

mere_word(Column, t(Word, Class, _)) -->
    { Class = open(Base, Kinds, _), column_index(Column, Index) },
    (   { is_own_word(Column, Class) ; Kinds \== [], \+ memberchk(contrary, Kinds) }
    ->  []
    ;   [need(Word, Base, Index, [story, plain])]
    ).

%!  counts_places(+Column, +Class) is semidet.
counts_places(Column, Class) :-
    Class = open(Base, _, _),
    column_dimension(Column, Dimension),
    (   is_positional(Dimension), is_own_word(Column, Class)
    ;   memberchk(Base, [place, position, spot, space, slot, step, rank, row]), \+ is_own_word(Column, Class)
    ;   Dimension == floor, memberchk(Base, [floor, level, story, storey])
    ;   memberchk(Dimension, [position, listed]), is_position_noun(Base)
    ;   Dimension == position, is_numbered_by(Column, Base)
    ),
    !.

%!  counted_words(+Tokens, +Column, -Named:boolean)// is semidet.
%   What is counted has to be what the column counts.
counted_words([], _, false) -->
    [].
counted_words([Token|Tokens], Column, true) -->
    { column_dimension(Column, Dimension), column_index(Column, Index),
      last([Token|Tokens], t(Word, open(Base, _, _), _)) },
    (   { member(t(_, Class, _), [Token|Tokens]), Class = open(Noun, _, _),
          ( is_own_word(Column, Class) ; dimension_word(Dimension, Noun) ; counts_places(Column, Class) )
        }
    ->  foldl(mere_word(Column), [Token|Tokens])
    ;   { column_items(Column, [_-[_, w(Short, _)]|_]), Token = t(Unit, _, _), abbreviates(Short, Unit) }
    ->  foldl(mere_word(Column), Tokens)
    ;   { Word == occasions, memberchk(Dimension, [count, order]) ; Word == time, Dimension == age }
    ->  []
    ;   { memberchk(Dimension, [count, score, volume]) }
    ->  (   {   column_own(Column, Own), member(Named, Own),
                ( is_abstract(Named) ; Base == person, word_class(Named, open(_, Kinds, _)), is_person(Kinds) )
            }
        ->  foldl(mere_word(Column), [Token|Tokens])
        ;   [need(Word, Base, Index, [story, plain])]
        )
    ;   { memberchk(Dimension, [order, rank]) }                     % "3 hymns before"
    ->  { \+ unit(Word, _, _) },
        ( { memberchk(Base, [turn, item, act, number, course]) } -> [] ; [need(Word, Base, Index, [heading, head])] )
    ;   { \+ is_positional(Dimension) },
        [need(Word, Base, Index, [story, plain])]
    ).

%   As "kw" does "kilowatts".
abbreviates(Short, Word) :-
    atom(Short),
    atom_chars(Short, [First|Letters]),
    atom_chars(Word, [First|Others]),
    foldl(letter_among, Letters, Others, _).

letter_among(Letter, Letters, Later) :-
    once(append(_, [Letter|Later], Letters)).

is_abstract(Noun) :-
    memberchk(Noun, [ attendance, population, size, total, count, quantity, amount, sale, capacity, audience, score,
                      person, length, output, production, circulation, enrollment, membership, bed, bunk, seat
                    ]).
