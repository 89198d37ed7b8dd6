:- module(cluegrid_english_particles,
          [ ordinary_place/5
          ]).
:- use_module(library(lists), [member/2]).
:- use_module(book, [book_column/2, book_currencies/2, book_prepositions/2]).
:- use_module(columns, [column_dimension/2, column_people/2, is_own_word/2]).
:- use_module(idioms, [takes_particle/2]).
:- use_module(lexicon, [closed/2, word_class/2]).
:- use_module(neighbors, [follows_count/1, is_item_ahead/3, verb_before/2, word_before/2]).
:- use_module(quantities, [unit/3]).
:- use_module(senses, [is_counter/1, is_position_noun/1]).

/** <module> Words of place and direction, where they put no row beside another

"Down" is part of the verb in "was torn down", and part of the amount in "lay 7 feet down".
*/

%!  ordinary_place(+Word, +Before, +Later, +Book, -Class) is nondet.
%   The arguments are those of class_in_sentence/5.
ordinary_place(Word, _, _, Book, prep) :-
    book_prepositions(Book, Prepositions),
    memberchk(Word, Prepositions).
ordinary_place(Word, Before, Later, Book, Class) :-
    memberchk(Word, [ left, after, out, away, outside, under, over, through, along, across, down, up, back, around,
                      upstairs, downstairs
                    ]),
    ( Later = [w(Next, _)|_] -> true ; Next = none ),
    word_before(Before, Previous),
    use(Word, Previous, Next, Before, Later, Book, Class).

use(left, Previous, Next, Before, Later, _, Class) :-
    !,
    \+ memberchk(Previous, [the, far, extreme, immediate, his, her, their, '\'s', to, on, or, farthest]),
    \+ memberchk(Next, [of, or]),
    (   (   memberchk(Previous, [more, less])
        ;   follows_count(Before), Before = [t(_, open(Noun, _, s), _)|_], \+ is_position_noun(Noun),
            \+ closed(Next, det), \+ number(Next)
        )
    ->  Class = open(left, [modifier], base)                        % "has 3 left"
    ;   closed(Previous, be), closed(Next, det)
    ->  Class = open(bequeath, [verb], past)
    ;   Later = [_|_], Class = open(leave, [verb], past)
    ).
use(after, _, Next, Before, [_, w(Noun, _)|_], Book, prep) :-       % what ends "after 8 minutes" took that long
    !,
    number(Next),
    ( verb_before(Before, _) -> \+ follows_count(Before) ; Before = [t(_, particle, _)|_] ),
    word_class(Noun, Class),
    Class = open(_, _, s),
    book_column(Book, Column),
    column_dimension(Column, Dimension),
    memberchk(Dimension, [duration, count, distance, age]),
    ( Dimension == count -> is_own_word(Column, Class) ; unit(Noun, _, _) ).
use(Word, Previous, Next, Before, _, _, open(Word, [modifier], base)) :-            % "7 feet down"
    memberchk(Word, [across, down, up, away, out, around]),
    (   unit(Previous, length, _)
    ->  true
    ;   memberchk(Previous, [leagues, blocks, fathoms, paces, parsecs])
    ->  true
    ;   Before = [t(years, _, _), t(light, _, _)|_]
    ),
    \+ memberchk(Next, [from, of, the, a, an, than]).
use(Word, _, Next, Before, _, _, open(Word, [modifier], base)) :-                   % "was outside for 3 hours"
    memberchk(Word, [out, away, outside, under, down, upstairs, downstairs]),
    Before = [t(Previous, Class, _)|_],
    (   ( Class == be ; verb_before(Before, Verb), memberchk(Verb, [stay, remain]) )
    ->  (   memberchk(Next, [for, with, somewhat, longer])
        ;   number(Next), memberchk(Word, [out, away, outside])
        )
    ;   unit(Previous, time, _), follows_count(Before), \+ closed(Next, det), \+ memberchk(Next, [from, of])
    ).
use(back, Previous, Next, _, _, Book, open(back, [modifier], base)) :-
    \+ memberchk(Next, [of, from]),
    (   number(Previous)
    ->  book_currencies(Book, [_|_])
    ;   word_class(Previous, open(Verb, _, _)), memberchk(Verb, [get, bring, pay, date, send])
    ).
use(Word, _, Next, Before, Later, _, particle) :-
    memberchk(Word, [down, back, away, over, through, around, along, under]),
    verb_before(Before, Verb),
    \+ is_counter(Verb),
    (   Next == from
    ->  takes_particle(Verb, Word), Word == back
    ;   memberchk(Next, [in, on, at, by, during, for, sometime, somewhat, before, after, earlier, later, none])
    ->  true
    ;   Next == to
    ->  memberchk(Word, [down, back])
    ;   memberchk(Word, [down, back, away]),
        (   memberchk(Verb, [ go, come, shut, close, break, burn, cut, tear, knock, take, lay, pull, sit, track, dig,
                              drill
                            ])
        ;   takes_particle(Verb, Word)
        ;   is_amount_ahead(Later)
        )
    ;   is_comparison_ahead(Later), \+ memberchk(Word, [over, under, around])
    ).
use(Word, _, Next, Before, Later, Book, prep) :-
    memberchk(Word, [over, under, through, along, across]),
    Before = [t(_, open(Base, _, _), _)|_],
    \+ is_counter(Base),
    \+ memberchk(Base, [live, sit, seat, stand, lie, hang, place, park, locate, person, man, woman, apartment, shelf]),
    (   Next == the
    ->  Word \== across
    ;   Word == through
    ->  memberchk(Base, [pass, run, go, travel, wind, cut, drill, flow, book, buy, sell, order, find, hire])
    ;   Word == under
    ->  memberchk(Base, [ study, train, work, serve, sail, apprentice, play, fight, publish, write, file, register,
                          list, book, reserve, compete, race, fly, perform, march, intern, operate, release, record
                        ]),
        \+ is_quantity_ahead(Book, Later)
    ;   Word == over,
        memberchk(Base, [cook, smoke, grill, roast, serve, pour, fly, spot, sight, see, crash, sue, fight, argue]),
        is_item_ahead(Book, Later, Column), column_people(Column, no), column_dimension(Column, none)
    ).

is_quantity_ahead(Book, Later) :-
    (   is_amount_ahead(Later)
    ;   is_item_ahead(Book, Later, Column), \+ column_dimension(Column, none)
    ).

is_amount_ahead([w(Word, _)|_]) :-
    ( number(Word) -> true ; closed(Word, number) -> true ; memberchk(Word, [more, fewer, less]) ).

%   As "3 days before" is.
is_comparison_ahead([w(Number, _), w(Unit, _), w(Word, _)|_]) :-
    number(Number),
    unit(Unit, Family, _),
    member(Family, [time, months]),
    memberchk(Word, [before, after, earlier, later]).
