:- module(cluegrid_english_axes,
          [ comparison//6,
            bounded//6,
            betweenness//6,
            placed//5
          ]).
:- use_module(library(apply), [exclude/3, foldl/4, include/3, maplist/3]).
:- use_module(library(lists), [append/2, append/3, last/2, member/2, nth1/3, reverse/2, select/3]).
:- use_module(library(pairs), [pairs_keys_values/3, pairs_values/2]).
:- use_module(book, [book_column/2, book_own/2, book_setting/2, book_story/2, indexed_column/3]).
:- use_module(columns,
              [ column_dimension/2, column_index/2, column_items/2, column_keys/2, column_kind/2, column_labels/2,
                column_name/2, column_own/2, column_scales/2, counts_from_one/1, is_numbered_by/2, is_own_word/2
              ]).
:- use_module(evidence, [harmless//2, in_its_sense//2, is_strange_noun/1, of_the_list//2, refuse//1]).
:- use_module(lexicon, [is_person/1, is_verb/1, word_class/2]).
:- use_module(measures, [dimension_word/2, is_moment/1, is_positional/1]).
:- use_module(memory, [recalled//4]).
:- use_module(orders, [between_clue/6, is_feasible/2, order_clue/6]).
:- use_module(quantities, [unit/3]).
:- use_module(senses, [grows_with/2, is_position_noun/1, opposite/2, sense/4]).

/** <module> Choosing the column that a comparison or a place goes along, and which way

Every column that could be meant gives a reading. Beside the notes of evidence.pl there are

  - axis(Index): the column
  - cue(Bases, Index, Needed): other sentences may use these words with it
  - choice(Question = Answer): one of two fair readings, to be taken alike in all sentences
*/

%!  comparison(+Book, +Lead, +Relation, +A, +B, -Clue)// is nondet.
comparison(Book, Lead, Relation, A, B, Clue) -->
    recalled(Book, compared(Lead, Relation), Index-Sign-Step, compared(Book, Lead, Relation, Index, Sign, Step)),
    { indexed_column(Book, Index, Column), order_clue(Column, Sign, Step, A, B, Clue) }.

compared(Book, Lead, relation(Said, Gap, Counted, Words), Index, Sign, Step) -->
    { way(Said, Sense, Both), append([Lead, Counted, Words], All) },
    axis(Book, Sense, All, Column, Sign0, Level),
    { \+ ( Said == from, Level == cued ) },          % "bought 2 books from Ann"
    step(Gap, Said, Book-Lead, Counted, Column, Step, Measured),
    { is_feasible(Column, Step), \+ ( Step = places(_, _), Gap = amount(_, _, _), memberchk(Said, [more, less]) ) },
    { pair_name(Sense, Pair),
      (   Pair == more
      ->  Cues = All
      ;   Pair == after, column_dimension(Column, position), has_moments(Book)
      ->  exclude(is_verb_of_place, All, Cues)          % "seated before" may well be in time
      ;   Cues = [t(Pair, open(Pair, [grammar], base), none)|All]
      )
    },
    { ( is_only_amount(Book, Said, Column, All) -> Need = plain ; Need = Level ) },
    cued(Need, Measured, Column, Cues),
    ( { Both == true } -> { Sign = 0 } ; sign(Sign0, Sign) ),
    lead_words(Book, Lead, Measured),
    in_its_sense(Column, Lead),
    of_the_list(Column, All),
    harmless(Book, Words),
    { column_index(Column, Index) }.

%   "Produces less" needs no cue where only one list has amounts.
is_only_amount(Book, Sense, Column, Words) :-
    memberchk(Sense, [more, less, larger, smaller]),
    column_dimension(Column, Dimension),
    is_quantity_of(Dimension),
    Dimension \== age,
    forall(member(t(_, open(_, Kinds, _), _), Words), ( memberchk(verb, Kinds) ; memberchk(particular, Kinds) )),
    \+ ( book_column(Book, Other), Other \== Column, column_dimension(Other, Another), is_quantity_of(Another) ).

has_moments(Book) :-
    book_column(Book, Column),
    column_dimension(Column, Dimension),
    is_moment(Dimension),
    !.

is_verb_of_place(t(_, open(Verb, _, Form), _)) :-
    memberchk(Verb, [sit, seat, stand, park, live, house]),
    ( Form == past -> true ; \+ memberchk(Verb, [seat, house]) ).

way(either(Sense), Sense, true) :- !.
way(between, next, true) :- !.
way(apart, next, true) :- !.
way(from, next, true) :- !.
way(next, next, true) :- !.
way(Sense, Sense, false).

axis(Book, Sense, Words, Column, Sign, Level) -->
    { book_column(Book, Column),
      column_dimension(Column, Dimension),
      Dimension \== none,
      book_setting(Book, Setting),
      (   column_kind(Column, ordered), memberchk(listed, Setting), sense(Sense, listed, Plain, first)
      ->  Level = told
      ;   direction(Sense, Words, Column, Dimension, Plain, Level)
      ),
      in_setting(Setting, Sense, Dimension, Plain, Sign),
      suits(Sense, Column, Dimension, Words, Book),
      \+ is_other_measure(Sense, Words, Column, Dimension),
      column_index(Column, Index),
      column_name(Column, Name),
      pair_name(Sense, Pair)
    },
    [axis(Index), choice(along(Pair) = Name)],
    ( { memberchk(Level-Score, [told-100, first-2, doubtful-(-2), measured-(-2)]) } -> [score(Score)] ; [] ),
    (   { column_kind(Column, added) }
    ->  [score(-4)],
        (   { \+ memberchk(Sense, [left, right, next]),
              (   is_standing(Book, Words)
              ;   \+ names_position(Words),
                  once(( has_other_axis(Book, Sense) ; \+ is_about_order(Sense, Words)
                       ; may_be_compound(Book, Sense, Words)
                       ))
              )
            }
        ->  [cue([], Index, positions)]
        ;   []
        )
    ;   []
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

%   Where there are scores or times, they say who placed first.
is_standing(Book, Words) :-
    member(t(_, open(Base, _, _), _), Words),
    book_column(Book, Column),
    column_dimension(Column, Dimension),
    (   memberchk(Base, [place, rank, finish]), memberchk(Dimension, [score, duration])
    ;   Base == live, Dimension == age, \+ ( member(t(_, open(Noun, _, _), _), Words), is_position_noun(Noun) )
    ),
    !.

names_position(Words) :-
    member(t(_, open(Base, _, _), _), Words),
    ( is_position_noun(Base) ; memberchk(Base, [sit, stand, live]) ),
    !.

%   "Finished behind" is, and "hides behind" is not.
is_about_order(Sense, Words) :-
    \+ memberchk(Sense, [following, preceding]),
    (   member(t(_, open(Verb, Kinds, _), _), Words), ( Kinds == [] ; is_verb(Kinds) )
    ->  memberchk(Verb, [finish, come, arrive, leave, start, go, perform, rank, win, line, park, seat, speak, run])
    ;   true
    ).

%   As "first mate" and "second grader" are.
may_be_compound(Book, first, Words) :-
    last(Words, t(_, open(Noun, Kinds, _), _)),
    \+ memberchk(Noun, [person, man, woman, boy, girl]),
    ( is_person(Kinds) ; \+ is_verb(Kinds) ),
    \+ ( book_own(Book, Own), memberchk(Noun, Own) ),
    !.

has_other_axis(Book, Sense) :-
    book_column(Book, Column),
    \+ column_kind(Column, added),
    column_dimension(Column, Dimension),
    sense(Sense, Dimension, _, _),
    !.

pair_name(Sense, Pair) :-
    ( opposite(Sense, _) -> Pair = Sense ; opposite(Pair, Sense) -> true ; Pair = Sense ).

direction(Sense, Words, Column, Dimension, Sign, Level) :-
    (   memberchk(Sense-Sign, [higher-1, larger-1, lower-(-1), smaller-(-1)]),
        memberchk(t(_, open(number, _, _), _), Words),
        ( is_positional(Dimension) ; Dimension == count )
    ->  Level = cued
    ;   memberchk(Sense, [above, below, higher, lower]), speaks_of_standing(Words, Column, Dimension)
    ->  once(sense(Sense, order, Sign, _)), Level = cued
    ;   Dimension == length, memberchk(Sense, [higher, lower]), member(t(_, open(Verb, _, _), _), Words),
        memberchk(Verb, [sit, lie, hang, ride, float, rest, sink, reach, bury, dive])       % the length may be a depth
    ->  once(sense(Sense, depth, Sign, _)), Level = cued
    ;   Dimension == duration, memberchk(Sense, [before, after]), may_mark_start(Words, Column)
    ->  once(sense(Sense, duration, Way, Level)),
        ( is_time_since(Column) -> Sign is -Way ; Sign = unsure(after, Way) )
    ;   Sense == behind, ( is_moment(Dimension) ; Dimension == duration ), \+ is_about_order(Sense, Words)
    ->  Sign = 1, Level = cued
    ;   Dimension == order, memberchk(Sense, [ahead, behind]), column_keys(Column, [[ordinal(_)|_]|_]),
        memberchk(t(_, open(finish, _, _), _), Words)
    ->  once(sense(Sense, rank, Sign, Level))
    ;   is_numbered_in_turn(Sense, Column, Dimension, Sign)
    ->  Level = plain
    ;   sense(Sense, Dimension, Sign, Level)
    ->  true
    ;   memberchk(Sense-Sign, [more-1, less-(-1)]), memberchk(Dimension, [position, floor, order]),     % "2 more rooms"
        member(t(_, Class, _), Words), Class = open(_, _, _), is_own_word(Column, Class),
        column_keys(Column, [[number(_)|_]|_])
    ->  Level = cued
    ;   Dimension == count, memberchk(Sense, [left, right]), member(t(_, Class, _), Words), is_own_word(Column, Class),
        column_scales(Column, [scale(_, _, Values)]), counts_by_ones(Values)         % "2 machines to the left"
    ->  once(sense(Sense, position, Sign, _)), Level = cued
    ;   Dimension == count, memberchk(Sense, [left, right, next]), counts_from_one(Column)
    ->  once(sense(Sense, position, Sign, _)), Level = doubtful
    ;   is_quantity_of(Dimension), grows_with(Sense, Sign)
    ->  Level = measured
    ).

%   Page 6 comes after page 4, and the 6th edition is newer than the 4th.
is_numbered_in_turn(Sense, Column, Dimension, Sign) :-
    memberchk(Sense-Sign, [after-1, before-(-1), newer-1, older-(-1)]),
    \+ is_moment(Dimension),
    column_own(Column, Own),
    member(Noun, Own),
    (   memberchk(Noun, [edition, version, generation, issue])
    ;   memberchk(Sense, [after, before]), memberchk(Noun, [page, volume, marker, milepost, ticket, track, verse]),
        \+ is_positional(Dimension), column_keys(Column, [[number(_)|_]|_])
    ),
    !.

is_quantity_of(Dimension) :-
    memberchk(Dimension, [ money, count, score, weight, duration, speed, temperature, area, volume, length, height,
                           width, distance, age
                         ]).

%   Who started later has been there for less time, and who finished later took more.
may_mark_start(Words, Column) :-
    findall(Verb, member(t(_, open(Verb, _, _), _), Words), Verbs),
    \+ ( member(Verb, Verbs), is_ending(Verb) ),
    (   member(Verb, Verbs), is_starting(Verb)
    ->  true
    ;   column_scales(Column, [scale(Family, Unit, _)|_]), ( Family == months -> true ; number(Unit), Unit >= 86400 )
    ).

is_time_since(Column) :-
    column_own(Column, Own),
    member(Noun, [tenure, service, experience, seniority, membership, uptime]),
    memberchk(Noun, Own),
    !.

is_ending(Verb) :-
    memberchk(Verb, [ finish, end, complete, return, expire, ripen, mature, hatch, bloom, sprout, germinate, heal,
                      recover, ready, master, learn, walk, talk, harvest, release, free, graduate, retire, leave, die,
                      close, fail, pay, sell, reach, wean, recapture, rescue, find, catch, arrive, solve, deliver, land,
                      wake, melt, crack, home, discharge, escape, fruit, flower, crawl
                    ]).

is_starting(Verb) :-
    memberchk(Verb, [ start, begin, join, open, hire, due, quit, last, enter, admit, put, set, plant, sow, adopt, buy,
                      borrow, check, post, list, enroll, move, store, launch
                    ]).

%   The higher place may have the lower number.
speaks_of_standing(Words, Column, Dimension) :-
    member(t(_, open(Base, _, _), _), Words),
    (   Dimension == count, memberchk(Base, [place, position, spot, slot, rank, seed, list, priority])
    ;   Dimension == duration, memberchk(Base, [place, position, rank, finish]),
        \+ ( member(t(_, Class, _), Words), is_own_word(Column, Class) )
    ),
    !.

in_setting(Setting, Sense, Dimension, Plain, Sign) :-
    (   Setting == []
    ->  Sign = Plain
    ;   memberchk(circular, Setting), memberchk(Dimension, [position, order, listed])
    ->  fail
    ;   (   memberchk(mirrored, Setting), memberchk(Sense, [left, right])
        ;   memberchk(inverted, Setting), Dimension == floor, memberchk(Sense, [above, below, higher, lower, up, down])
        )
    ->  Sign is -Plain
    ;   memberchk(inverted, Setting), Plain = unsure(Pair, Way), memberchk(Pair, [above, higher, up]),
        Dimension \== depth
    ->  Sign is -Way
    ;   memberchk(golf, Setting), Dimension == score, memberchk(Sense, [ahead, behind, better, worse, first, last])
    ->  Sign = unsure(behind, Plain)
    ;   Sign = Plain
    ).

suits(Sense, Column, Dimension, Words, Book) :-
    column_kind(Column, Kind),
    (   Dimension == age, memberchk(Sense, [before, after])
    ->  once(( member(t(_, open(Verb, _, _), _), Words), memberchk(Verb, [bear, hatch]) ))
    ;   is_moment(Dimension), memberchk(t(_, open(win, _, _), _), Words), Sense == first
    ->  fail
    ;   Kind == added
    ->  (   memberchk(Sense, [left, right, next])
        ->  true
        ;   memberchk(Sense, [before, after, ahead, behind, following, preceding, first, last]),
            \+ has_unread_order(Book)
        )
    ;   column_name(Column, house)
    ->  \+ memberchk(Sense, [above, below, up, down, ahead, behind]),
        ( memberchk(Sense, [higher, lower]) -> memberchk(t(_, open(number, _, _), _), Words) ; true )
    ;   true
    ).

%   A list of times that could not be put in order must not be passed over for positions.
has_unread_order(Book) :-
    book_column(Book, Column),
    column_dimension(Column, none),
    column_own(Column, Own),
    member(Word, [time, day, date, month, year, hour, order, place, position, rank, season, period, era]),
    memberchk(Word, Own).

sign(unsure(Pair, Way), Sign) -->
    !,
    { member(Factor, [1, -1]), Sign is Way * Factor },
    [choice(way(Pair) = Factor)].
sign(Sign, Sign) -->
    [].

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
    (   { Counted = [t(_, Class, _)|_], counts_places(Column, Class), integer(Number) }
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

counts_by_ones(Values) :-
    msort(Values, [First|Rest]),
    last([First|Rest], Last),
    length(Rest, Steps),
    Last - First =:= Steps.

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

cued(Level, Measured, Column, Words) -->
    { column_dimension(Column, Dimension),
      column_index(Column, Index),
      foldl(cue(Column, Dimension), Words, 0-[], Score-Bases)
    },
    [score(Score)],
    (   { Level == measured, Measured == false }
    ->  { findall(Pair, member(t(_, open(Pair, [grammar], _), _), Words), Pairs) }, [cue(Pairs, Index, needed)]
    ;   { Level == cued, Measured == false, Score =:= 0 }
    ->  [cue(Bases, Index, needed)]
    ;   [cue(Bases, Index, welcome)],
        foldl(vouch(Index), Bases)
    ).

cue(Column, Dimension, t(_, Class, _), Score0-Bases0, Score-Bases) :-
    (   Class = open(Base, _, _)
    ->  Bases = [Base|Bases0],
        (   is_own_word(Column, Class)
        ->  Score is Score0 + 4
        ;   ( dimension_word(Dimension, Base) ; Base == number, is_positional(Dimension) )
        ->  Score is Score0 + 2
        ;   Score = Score0
        )
    ;   Score = Score0, Bases = Bases0
    ).

vouch(Index, Base) -->
    [used(Base, Index, firm)].

%   With an amount in the column's own unit, the verb can't change what is compared.
lead_words(Book, Lead, Measured) -->
    (   { member(Token, Lead), Token = t(Word, _, _), memberchk(Word, [person, man, woman]) }
    ->  refuse(Token)
    ;   { Lead = [Token|_], Token = t(_, open(_, Kinds, base), _), \+ is_verb(Kinds), \+ member(t(_, be, _), Lead) }
    ->  refuse(Token)
    ;   { Measured == true, select(t(_, open(_, Kinds, Form), _), Lead, Others),
          ( Kinds == [] -> Form \== base ; memberchk(event, Kinds) )
        }
    ->  harmless(Book, Others)
    ;   { append(Front, [Before, t(_, open(_, [], Form), _)], Lead), memberchk(Form, [base, s]),
          ( Before = t(_, det, _) ; Measured == true, Before = t(_, open(Verb, _, _), _), takes_object(Verb) )
        }
    ->  { append(Front, [Before], Others) },            % as in "took his vows before"
        harmless(Book, Others)
    ;   { without_objects(Lead, Others) }, harmless(Book, Others)
    ).

%   No noun changes what "came out of hibernation before" compares.
without_objects([], []).
without_objects([Token|Tokens], [Token|Kept]) :-
    (   Token = t(_, Class, _), ( Class == prep ; Class == det ), Tokens = [Noun|Later], is_strange_noun(Noun)
    ->  without_objects(Later, Kept)
    ;   without_objects(Tokens, Kept)
    ).

takes_object(Verb) :-
    memberchk(Verb, [give, take, get, make, buy, sell, begin, start, receive, donate, serve, play, study, join]).

%!  bounded(+Book, +Lead, +Relation, +Quantity, +Words, -Items)// is nondet.
%   For a comparison with a number that is no item. Items is Column-Labels.
bounded(Book, Lead, relation(Sense, Gap, Counted, Between), Quantity, Words, Column-Labels) -->
    { memberchk(Gap, [unsaid, vague]), atom(Sense), Sense \== next, append([Lead, Counted, Between, Words], All) },
    axis(Book, Sense, All, Column, Sign, Level),
    { integer(Sign), threshold(Quantity, Column, Limit, Measured), column_scales(Column, [scale(_, _, Values)|_]) },
    counted_words(Counted, Column, _),
    ( { Quantity = number(_) } -> counted_words(Words, Column, _) ; harmless(Book, Words) ),
    cued(Level, Measured, Column, All),
    lead_words(Book, Lead, false),
    { column_labels(Column, Every),
      pairs_keys_values(Items, Values, Every),
      findall(Label, ( member(Value-Label, Items), sign(Value - Limit) =:= Sign ), Labels),
      Labels \== []
    }.

threshold(number(Number), Column, Number, false) :-
    column_keys(Column, [[Key|_]|_]),
    ( Key = number(_) -> true ; Key = measure(_, _) ).
threshold(measure(Family, Size, Factor), Column, Limit, true) :-
    column_scales(Column, [scale(Family, Unit, _)|_]),
    column_keys(Column, [[Key|_]|_]),
    ( Key = number(_) -> true ; Key = measure(_, _) ),
    ( Unit == any -> Factor >= 1, Limit is Size rdiv Factor ; Limit is Size rdiv Unit ).
threshold(clock(Minutes, true), Column, Minutes, true) :-
    column_keys(Column, Keys),
    column_scales(Column, [scale(_, _, Values)|_]),
    maplist(is_time_of_day, Keys, Values).

is_time_of_day([clock(Minutes, true)|_], Minutes).

%!  betweenness(+Book, +Lead, +Gap, +Order, +Rows, -Clue)// is nondet.
betweenness(Book, Lead, Gap, Order, Rows, Clue) -->
    { member(Sense, [left, before]) },
    axis(Book, Sense, Lead, Column, Sign, Level),
    { column_dimension(Column, Dimension), ( Sense == left -> true ; \+ sense(left, Dimension, _, _) ) },
    ( { Sense == left } -> [score(2)] ; [] ),
    cued(Level, false, Column, Lead),
    lead_words(Book, Lead, false),
    (   { Gap == direct }
    ->  { Step = places(=:=, 1) }
    ;   { Gap == unsaid, Dimension == position }
    ->  { member(Step, [any, places(=:=, 1)]) }, [choice(step(between) = Step)]
    ;   { Step = any }
    ),
    { between_clue(Column, Sign, Step, Rows, Order, Clue) }.

%!  placed(+Book, +Lead, +Place, +Closing, -Items)// is nondet.
%   Items is Column-Labels, for the items that the place may be.
placed(Book, Lead, place(Place, Counted), Closing, Column-Labels) -->
    { place_sense(Place, Sense), append([Lead, Counted, Closing], Words) },
    axis(Book, Sense, Words, Column, Sign0, Level0),
    { column_dimension(Column, Dimension),
      (   Level0 == cued, memberchk(Sense, [first, last]), \+ memberchk(t(_, open(_, _, _), _), Words)
      ->  Level = plain
      ;   Level = Level0
      )
    },
    ( { memberchk(Sense, [more, less]) } -> counted_words(Counted, Column, Measured) ; { Measured = false } ),
    cued(Level, Measured, Column, Words),
    sign(Sign0, Sign),
    { names_a_place(Place, Book, Column, Lead, Closing),
      \+ ( \+ is_positional(Dimension), member(t(_, open(Noun, _, _), _), Words), is_position_noun(Noun),
           \+ memberchk(Noun, [place, position, spot, rank]), memberchk(Sense, [first, last])
         ),
      column_scales(Column, [scale(_, _, Values)|_]),
      column_labels(Column, Every),
      pairs_keys_values(Pairs, Values, Every),
      keysort(Pairs, Rising)
    },
    labels(Place, Lead, Sign, Column, Rising, Labels),
    { Labels \== [] },
    in_its_sense(Column, Lead),
    of_the_list(Column, Words),
    harmless(Book, Words).

place_sense(nth(_, Sense), Sense) :- !.
place_sense(ordinal(_), first) :- !.
place_sense(_, next).

%   "The second car" is no position in a row of houses.
names_a_place(Place, Book, Column, Lead, Closing) :-
    (   Place = numbered(_)
    ->  last(Lead, t(_, open(Base, _, _), _)), ( is_position_noun(Base) -> true ; Base == number ),
        column_dimension(Column, Dimension), is_positional(Dimension)
    ;   Place = nth(1, Sense), memberchk(Sense, [ahead, behind, above, below])
    ->  \+ last(Lead, t(_, open(_, _, _), _))                      % as in "holds back"
    ;   ( Place = ordinal(_) ; Place == middle ; Place = nth(_, last) )
    ->  \+ ( last(Lead, t(Article, det, _)), Article \== the, \+ Closing = [t(_, open(place, _, _), _)|_] ),
        (   Closing = [t(Word, Class, _)|_], Class = open(Base, Kinds, _)
        ->  once(( counts_places(Column, Class) ; is_own_word(Column, Class) ; is_person(Kinds)
                 ; \+ column_name(Column, house),
                 ( book_own(Book, Own), memberchk(Base, Own) ; book_story(Book, Story), memberchk(Word, Story) )
                 ))
        ;   true
        )
    ;   true
    ).

labels(nth(Number, _), _, Sign, _, Rising, [Label]) -->
    { ( Sign =:= 1 -> reverse(Rising, Ranked) ; Ranked = Rising ), nth1(Number, Ranked, _-Label) }.
labels(ordinal(Number), Lead, Sign, Column, Rising, Labels) -->
    (   { column_dimension(Column, Dimension), is_positional(Dimension), Rising = [First-_|_], First < 100,
          ( Dimension == position -> First =:= 1 ; true )
        }
    ->  labels(numbered(Number), Lead, Sign, Column, Rising, Labels)
    ;   labels(nth(Number, first), Lead, Sign, Column, Rising, Labels)
    ).
labels(numbered(Number), _, _, _, Rising, [Label]) -->
    { memberchk(Number-Label, Rising) }.
labels(middle, _, _, _, Rising, [Label]) -->
    { length(Rising, Rows), Rows mod 2 =:= 1, Middle is (Rows + 1) // 2, nth1(Middle, Rising, _-Label) }.
labels(ends, _, _, _, Rising, [First, Last]) -->
    { Rising = [_-First|_], last(Rising, _-Last) }.
labels(end, Lead, Sign, Column, Rising, Labels) -->
    labels(ends, Lead, Sign, Column, Rising, [First, Last]),
    (   { last(Lead, t(an, _, _)) }
    ->  { Labels = [First, Last] }
    ;   { member(Labels, [[First, Last], [Last]]), length(Labels, Count) }, [choice(ends = Count)]
    ).
labels(parity(Remainder), _, _, _, Rising, Labels) -->
    { include(has_parity(Remainder), Rising, Fitting), pairs_values(Fitting, Labels) }.

has_parity(Remainder, Value-_) :-
    integer(Value),
    Value mod 2 =:= Remainder.
