:- module(cluegrid_english_rivals,
          [ is_ruled_out/4,
            names_other_places/3,
            may_be_hour/3,
            telling_words/5,
            compares_two_lists/4,
            is_contested_age/3,
            of_whose_age//2,
            by_age//4
          ]).
:- use_module(library(apply), [exclude/3]).
:- use_module(library(lists), [append/2, append/3, last/2, member/2]).
:- use_module(book, [book_column/2, has_dimension/2, has_moments/1]).
:- use_module(columns,
              [ column_dimension/2, column_index/2, column_kind/2, column_own/2, column_scales/2, is_headed/2,
                is_own_word/2, is_quantity/1
              ]).
:- use_module(lexicon, [is_person/1]).
:- use_module(measures, [dimension_word/2, is_moment/1, is_positional/1]).
:- use_module(quantities, [unit/3]).
:- use_module(senses, [sense/4]).

/** <module> Telling apart the lists that one word could compare

Where only one list has numbers, a hint is enough. Beside a second, "took" or "older" may point to either.
*/

%   Another list that the word can go along.
rival(Book, Sense, Column, Rival) :-
    column_index(Column, Index),
    book_column(Book, Rival),
    column_dimension(Rival, Dimension),
    Dimension \== none,
    \+ column_index(Rival, Index),
    \+ column_kind(Rival, added),
    once(sense(Sense, Dimension, _, _)).

%!  is_ruled_out(+Book, +Sense, +Words, +Column) is semidet.
%   The words speak of something that the column does not measure.
is_ruled_out(Book, Sense, Words, Column) :-
    Words = [_|_],
    column_dimension(Column, Dimension),
    (   is_other_period(Words, Column, Dimension)
    ;   is_other_measure(Sense, Words, Column, Dimension)
    ;   is_other_event(Book, Sense, Words, Column, Dimension)
    ;   names_rival(Book, Sense, Words, Column)
    ;   member(Token, Words), names_other_places(Book, Column, Token)
    ),
    !.

%   "Earlier in the day" goes by the clock, and not along the days.
is_other_period(Words, Column, Dimension) :-
    append(_, [t(Preposition, prep, _)|Later], Words),
    memberchk(Preposition, [in, of, during]),
    ( Later = [t(the, _, _), t(Period, Class, _)|_] -> true ; Later = [t(Period, Class, _)|_] ),
    memberchk(Period-Parts, [day-[clock], week-[weekday, date], month-[date], year-[month, date]]),
    (   memberchk(Dimension, Parts)
    ->  Period-Dimension == year-month, column_scales(Column, [scale(_, _, Months)]),       % they run past New Year
        member(Month, Months), Month > 12
    ;   is_moment(Dimension)
    ->  true
    ;   Dimension == order, Period \== month, is_own_word(Column, Class)
    ).

%   "Weighs more" is not along the heights, nor "a lower time" along the places.
is_other_measure(Sense, Words, Column, Dimension) :-
    memberchk(Sense, [more, less, higher, lower, larger, smaller]),
    \+ memberchk(Dimension, [count, score]),
    member(t(_, Class, _), Words),
    Class = open(Base, _, _),
    memberchk(Base-Dimensions, [ weigh-[weight], weight-[weight], speed-[speed], cost-[money], price-[money],
                                 time-[duration, clock, age]
                               ]),
    \+ memberchk(Dimension, Dimensions),
    \+ is_own_word(Column, Class).
is_other_measure(Sense, Words, _, Dimension) :-                      % "walked for longer"
    memberchk(Sense, [longer, shorter]),
    memberchk(Dimension, [length, distance]),
    last(Words, t(for, _, _)).
is_other_measure(longer, Words, _, height) :-
    memberchk(t(stood, _, _), Words).

is_other_event(Book, Sense, Words, Column, Dimension) :-
    (   memberchk(Sense, [longer, shorter])
    ->  Dimension == age, has_dimension(Book, year)                 % "a member for longer" goes by the year
    ;   memberchk(Sense, [older, younger])
    ->  is_moment(Dimension),
        (   memberchk(t(_, open(_, _, past), _), Words), \+ memberchk(t(_, det, _), Words),
            \+ memberchk(t(_, be, _), Words)                         % who "married younger" may be older
        ;   column_own(Column, Own), memberchk(die, Own)
        )
    ;   memberchk(Sense, [before, after, first, last, ahead, behind]),
        member(t(_, Class, _), Words), Class = open(Verb, _, _),
        (   Dimension == position,
            ( memberchk(Verb, [win, score, finish, arrive]) ; Verb == come, memberchk(t(in, _, _), Words) )
        ->  is_mere_station(Column, Words), rival(Book, Sense, Column, Rival), \+ column_dimension(Rival, age)
        ;   is_timed_elsewhere(Verb, Book, Dimension)
        ),
        \+ is_own_word(Column, Class)
    ).

%   No one wins by a lane or a table.
is_mere_station(Column, Words) :-
    column_kind(Column, category),
    is_headed(Column, [lane, table, seat, desk, room, stall, booth, gate, platform, house, locker]),
    \+ ( member(t(_, Class, _), Words), is_own_word(Column, Class) ).

is_timed_elsewhere(bear, Book, Dimension) :-
    Dimension \== age,
    has_dimension(Book, age).
is_timed_elsewhere(end, Book, Dimension) :-                         % that is the sum of the two
    memberchk(Dimension, [clock, duration]),
    has_dimension(Book, clock),
    has_dimension(Book, duration).
is_timed_elsewhere(finish, Book, Dimension) :-
    ( is_timed_elsewhere(end, Book, Dimension) ; is_timed_elsewhere(come, Book, Dimension) ).
is_timed_elsewhere(come, Book, clock) :-                            % who came first may have won
    has_dimension(Book, score).

%   "Won more games" is along the wins or nothing, though another clue counts the losses in games.
names_rival(Book, Sense, Words, Column) :-
    memberchk(Sense, [more, less, higher, lower, larger, smaller]),
    rival(Book, Sense, Column, Rival),
    column_dimension(Rival, Dimension),
    \+ is_positional(Dimension),
    member(t(Word, Class, _), Words),
    is_own_word(Rival, Class),
    \+ unit(Word, _, _),
    \+ ( member(Token, Words), names(Column, Token) ).

%!  names_other_places(+Book, +Column, +Token) is semidet.
%   "A row behind" is not along the seats where the rows are listed, even if those have no order.
names_other_places(Book, Column, t(_, Class, _)) :-
    Class = open(Noun, _, _),
    (   Noun == position
    ->  column_dimension(Column, floor)
    ;   memberchk(Noun, [row, seat, lane, table, desk, room, door, stall, booth, floor, level, grade, shelf])
    ),
    \+ is_own_word(Column, Class),
    \+ ( Noun == door, column_own(Column, [house]) ),
    ( column_kind(Column, added) -> has_moments(Book) ; true ),
    column_dimension(Column, Own),
    is_positional(Own),
    book_column(Book, Other),
    column_own(Other, Named),
    sort(Named, [Noun]),
    !.

%!  may_be_hour(+Book, +Lead, +Column) is semidet.
%   "At 8" may be 8:00 as well as track 8.
may_be_hour(Book, Lead, Column) :-
    last(Lead, t(at, _, _)),
    column_dimension(Column, Dimension),
    memberchk(Dimension, [count, position]),
    has_dimension(Book, clock),
    !.

names(Column, t(Word, Class, _)) :-
    Class = open(Base, _, _),
    (   is_own_word(Column, Class)
    ->  true
    ;   column_dimension(Column, Dimension), dimension_word(Dimension, Base), \+ is_light_verb(Base)
    ->  true
    ;   unit(Word, _, _)
    ).

%!  telling_words(+Book, +Sense, +Column, +Words, -Telling) is det.
%   Those that may count as pointing to the column.
telling_words(Book, Sense, Column, Words, Telling) :-
    (   Words = [_|_], rival(Book, Sense, Column, _)
    ->  exclude(is_idle(Book, Sense, Column, Words), Words, Telling)
    ;   Telling = Words
    ).

%   "Sold her tickets before" is not along the tickets, "5 years older" has the unit of years and of ages, and "bought
%   more cheese" is not about the price.
is_idle(Book, Sense, Column, Words, Token) :-
    Token = t(Word, Class, _),
    Class = open(Base, _, _),
    (   memberchk(Sense, [before, after, first, last]), column_dimension(Column, count)
    ->  rival(Book, Sense, Column, Rival), column_dimension(Rival, Dimension), is_moment(Dimension)
    ;   unit(Word, _, _)
    ->  ( memberchk(Sense, [older, younger]) ; append(_, [t(_, prep, _), t(the, _, _), Token|_], Words) )
    ;   column_dimension(Column, clock), ( has_dimension(Book, weekday) ; has_dimension(Book, date) )
    ->  \+ is_own_word(Column, Class)                               % one may "arrive earlier" by a day
    ;   is_light_verb(Base), \+ is_own_word(Column, Class),
        (   memberchk(Sense, [longer, shorter]), Base \== take
        ;   append(_, [Token|Later], Words), last(Later, t(Noun, Object, _)), Object = open(_, Kinds, _),
            \+ is_person(Kinds), \+ names(Column, t(Noun, Object, none))
        )
    ),
    !.

%   Its object says what is measured, if it has one.
is_light_verb(Verb) :-
    memberchk(Verb, [ take, get, go, make, give, buy, purchase, sell, receive, win, bring, collect, hold, cover, run,
                      walk, drive, fly, ride, swim, hike, travel
                    ]).

%!  compares_two_lists(+Book, +Lead, +Relation, +Phrase) is semidet.
%   As "more roses than Bo planted tulips" does.
compares_two_lists(Book, Lead, relation(_, _, Counted, Words), np(_, item(Index, _, _), Closing, _)) :-
    last(Closing, t(_, Last, _)),
    quantity_named(Book, Last, Second),
    \+ column_index(Second, Index),
    append([Lead, Counted, Words], All),
    member(t(_, Class, _), All),
    quantity_named(Book, Class, First),
    \+ is_own_word(First, Last),
    \+ is_own_word(Second, Class),
    !.

quantity_named(Book, Class, Column) :-
    book_column(Book, Column),
    is_quantity(Column),
    is_own_word(Column, Class).

%!  is_contested_age(+Book, +Sense, +Column) is semidet.
%   Beside a list of years, "older" may be said of the owner or of the car.
is_contested_age(Book, Sense, Column) :-
    memberchk(Sense, [older, newer]),
    column_dimension(Column, age),
    has_dimension(Book, year).

%!  of_whose_age(+Sense, +Words)// is det.
%   People are not new, and "the oldest" alone is one of them.
of_whose_age(newer, _) -->
    [score(-2)].
of_whose_age(older, Words) -->
    (   { last(Words, t(_, Class, _)), ( Class == det ; Class = open(_, Kinds, _), is_person(Kinds) ) }
    ->  [score(2)]
    ;   []
    ).

%!  by_age(+Book, +Lead, +Relation, +Kinds)// is det.
%   Kinds are those of the two rows. One person is older than another by their ages.
by_age(Book, Lead, Relation, Kinds) -->
    (   {   Relation = relation(older, _, _, []), Kinds == person-person, last(Lead, t(_, be, _)),
            findall(Column, ( book_column(Book, Column), column_dimension(Column, age) ), [Ages])
        }
    ->  { column_index(Ages, Index) }, [prefer(Index)]
    ;   []
    ).
