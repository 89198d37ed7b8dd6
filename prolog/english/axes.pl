:- module(cluegrid_english_axes,
          [ comparison//6,
            bounded//6,
            betweenness//6,
            placed//5
          ]).
:- use_module(library(apply), [exclude/3, foldl/4, include/3, maplist/3]).
:- use_module(library(lists), [append/2, append/3, last/2, max_list/2, member/2, nth1/3, reverse/2, select/3]).
:- use_module(library(pairs), [pairs_keys_values/3, pairs_values/2]).
:- use_module(book,
              [ book_column/2, book_own/2, book_setting/2, book_story/2, has_dimension/2, has_moments/1,
                indexed_column/3
              ]).
:- use_module(columns,
              [ column_dimension/2, column_index/2, column_items/2, column_keys/2, column_kind/2, column_labels/2,
                column_name/2, column_scales/2, is_headed/2, is_own_word/2
              ]).
:- use_module(directions, [counts_backward/1, direction/6, in_setting/5, is_about_order/2]).
:- use_module(hedges, [in_its_sense//2, of_the_list//2]).
:- use_module(lexicon, [is_person/1, is_verb/1]).
:- use_module(measures, [dimension_word/2, is_moment/1, is_positional/1, is_amount_dimension/1]).
:- use_module(memory, [recalled//4]).
:- use_module(orders, [between_clue/6, is_feasible/2, order_clue/6]).
:- use_module(rivals, [is_contested_age/3, is_ruled_out/4, of_whose_age//2, telling_words/5]).
:- use_module(senses, [is_position_noun/1, pair_name/2, sense/4]).
:- use_module(steps, [counted_words//3, counts_places/2, step//7]).
:- use_module(vouching, [harmless//2, is_strange_noun/1, refuse//1]).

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
      telling_words(Book, Sense, Column, All, Telling),
      (   Pair == more
      ->  Cues = Telling
      ;   Pair == after, column_dimension(Column, position), has_moments(Book)
      ->  exclude(is_verb_of_place, Telling, Cues)      % "seated before" may well be in time
      ;   Cues = [t(Pair, open(Pair, [grammar], base), none)|Telling]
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
    is_amount_dimension(Dimension),
    Dimension \== age,
    forall(member(t(_, open(_, Kinds, _), _), Words), ( memberchk(verb, Kinds) ; memberchk(particular, Kinds) )),
    \+ ( book_column(Book, Other), Other \== Column, column_dimension(Other, Another), is_amount_dimension(Another) ).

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
      in_setting(Setting, Sense, Dimension, Plain, Told),
      ( integer(Told), counts_backward(Column) -> pair_name(Sense, Way), Sign = unsure(Way, Told) ; Sign = Told ),
      suits(Sense, Column, Dimension, Words, Book),
      \+ is_ruled_out(Book, Sense, Words, Column),
      column_index(Column, Index),
      column_name(Column, Name),
      pair_name(Sense, Pair)
    },
    [axis(Index), choice(along(Pair) = Name)],
    (   { is_contested_age(Book, Sense, Column) }
    ->  of_whose_age(Sense, Words)
    ;   { memberchk(Level-Score, [told-100, first-2, doubtful-(-2), measured-(-2)]) }
    ->  [score(Score)]
    ;   []
    ),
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

%   Where there are scores or times, they say who placed first.
is_standing(Book, Words) :-
    member(t(_, open(Base, _, _), _), Words),
    has_dimension(Book, Dimension),
    (   memberchk(Base, [place, rank, finish, win]), memberchk(Dimension, [score, duration, distance, length])
    ;   Base == live, Dimension == age, \+ ( member(t(_, open(Noun, _, _), _), Words), is_position_noun(Noun) )
    ),
    !.

names_position(Words) :-
    member(t(_, open(Base, _, _), _), Words),
    ( is_position_noun(Base) ; memberchk(Base, [sit, stand, live]) ),
    !.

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
    (   Dimension == none
    ->  column_items(Column, Items), forall(member(_-[w(Figure, _)|_], Items), number(Figure))       % "9-10 am"
    ;   sense(Sense, Dimension, _, _)
    ),
    !.

suits(Sense, Column, Dimension, Words, Book) :-
    column_kind(Column, Kind),
    (   Dimension == age, memberchk(Sense, [before, after])
    ->  once(( member(t(_, open(Verb, _, _), _), Words), memberchk(Verb, [bear, hatch]) ))
    ;   is_moment(Dimension), memberchk(t(_, open(win, _, _), _), Words), Sense == first
    ->  fail
    ;   Kind == added
    ->  \+ has_unread_places(Book),
        (   memberchk(Sense, [left, right, next])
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
    is_headed(Column, [time, day, date, month, year, hour, order, place, position, rank, season, period, era]).

%   Nor must one such as "top, second, third, bottom".
has_unread_places(Book) :-
    book_column(Book, Column),
    column_dimension(Column, none),
    column_items(Column, Items),
    include(is_word_of_place, Items, [_, _|_]).

is_word_of_place(_-[w(Word, _)|_]) :-
    memberchk(Word, [top, bottom, middle, center, left, right, front, back, first, second, third, last]).

sign(unsure(Pair, Way), Sign) -->
    !,
    { member(Factor, [1, -1]), Sign is Way * Factor },
    [choice(way(Pair) = Factor)].
sign(Sign, Sign) -->
    [].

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
      Labels \== [],
      \+ ( Labels == Every, is_off_the_scale(Limit, Values) )
    }.

%   As 250 is beside years BC, and 25 million beside a list that counts in millions.
is_off_the_scale(Limit, Values) :-
    max_list(Values, Most),
    Limit > 100 * Most.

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
    { telling_words(Book, Sense, Column, Words, Telling) },
    cued(Level, Measured, Column, Telling),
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
          column_keys(Column, [_|_]),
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
