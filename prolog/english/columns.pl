:- module(cluegrid_english_columns,
          [ columns/2,
            is_description/1,
            is_own_word/2,
            is_headed/2,
            is_numbered_by/2,
            counts_from_one/1,
            counts_by_ones/1,
            is_quantity/1,
            is_of_surnames/1,
            column_index/2, column_name/2, column_kind/2, column_labels/2, column_items/2, column_own/2,
            column_topics/2, column_manner/2, column_people/2, column_kin/2, column_dimension/2, column_scales/2,
            column_numbers/2, column_keys/2
          ]).
:- use_module(library(apply), [convlist/3, foldl/5, include/3, maplist/2, maplist/3]).
:- use_module(library(lists), [append/2, last/2, member/2, numlist/3, subtract/3]).
:- use_module(library(record), [record/1]).
:- use_module(lexicon, [agent_root/2, base/2, is_person/1, word_class/2]).
:- use_module(measures, [dimension_word/2, is_positional/1, list_measure/4]).
:- use_module(topics, [heading_topics/2, heading_verb/2]).
:- use_module(vocabulary, [entry/2, is_given_name/1]).

/** <module> What the reader knows of one list

| Field | Value |
| --- | --- |
| kind | `category`, `attribute`, `range`, `ordered` if the story puts the rows in its order, or `added` for positions that no one listed |
| own | the bases of the words that the puzzle itself uses for the list |
| manner | `loose`; `strict` if a sentence describes the list; `contrary` if that says "hates" or the like |
| people | `identity` if its items name the rows' own people, `role` for trades and nationalities, `other` people, or `no` |
| kin | the relative that a described list is of, or `none` |
| numbers | those that its items have in the facts, or `none` |
*/

:- record(column(index, name, kind, labels, items, own, topics, manner, people, kin, dimension, scales, numbers, keys)).

%!  columns(+Lists, -Columns) is det.
%   A list is list(Name, Kind, Heading, Items, Taught, Numbers). Heading is its words, an item is Label-Words, and
%   Taught has more words that go with it. Numbers is `derive` if the items are to get those that they spell.
columns(Lists, Columns) :-
    foldl(column, Lists, Columns, 1, _),
    include(may_be_identity, Columns, People),
    ( include(is_of_names, People, Names), Names \== [] -> true ; People = [First|_] -> Names = [First] ; Names = [] ),
    maplist(has_people(identity), Names),
    maplist(settle_people, People).

may_be_identity(Column) :-
    column_people(Column, People),
    var(People).

is_of_names(Column) :-
    column_topics(Column, Topics),
    memberchk(name, Topics).

has_people(People, Column) :-
    column_people(Column, People).

settle_people(Column) :-
    ignore(column_people(Column, other)).

column(list(Name, Kind, Heading, Items, Taught, Declared), Column, Index, Next) :-
    Next is Index + 1,
    Column = column(Index, Name, Kind, Labels, Items, Own, Topics, Manner, People, Kin, Dimension, Scales, Numbers,
                    Keys),
    maplist(arg(1), Items, Labels),
    convlist(base, Heading, Bases),
    manner(Heading, Bases, Manner),
    ( Manner == contrary -> Topics = [] ; heading_topics(Bases, Topics) ),
    measure(Kind, Bases, Items, Declared, measure(Dimension, Scales, Keys, Affixes), Numbers),
    append([Affixes, Taught], Others),
    convlist(base, Others, More),
    ( Manner == loose -> Said = Bases ; subtract(Bases, [person, unique, type, kind], Said) ),
    include(is_changing, Heading, Closed),
    findall(Verb, ( member(Noun, Said), heading_verb(Noun, Verb) ), Verbs),
    append([Said, More, Closed, Verbs], Own),
    ( Manner == strict, member(Kin, [child, mother, father]), memberchk(Kin, Bases) -> true ; Kin = none ),
    ( Kin == none, Dimension == none -> people(Bases, Topics, Items, People) ; People = no ).

is_changing(Word) :-
    word_class(Word, Class),
    memberchk(Class, [grammar, number]),
    \+ memberchk(Word, [each, every, everyone, all, they, different, something, and, or]).

manner(Heading, Bases, Manner) :-
    (   \+ is_description(Heading)
    ->  Manner = loose
    ;   ( memberchk(least, Heading) ; memberchk(not, Heading) ; memberchk(never, Heading)
        ; member(Base, Bases), entry(Base, contrary)
        )
    ->  Manner = contrary
    ;   Manner = strict
    ).

%!  is_description(+Heading) is semidet.
%   It is a sentence, such as "Each person has a pet", and not just a name.
is_description([First, _, _|Rest]) :-
    ( memberchk(First, [each, every, everyone, everybody, people, they]) -> true ; First == the, Rest \== [] ).

measure(Kind, Bases, Items, Declared, Measure, Numbers) :-
    maplist(arg(2), Items, Spelt),
    (   list_measure(Bases, Spelt, Found, Numbered)
    ->  true
    ;   is_list(Declared), maplist(as_words, Declared, Figures), list_measure(Bases, Figures, Found, Numbered)
    ->  true
    ;   Found = measure(none, [], [], []), Numbered = false
    ),
    (   Declared \== derive
    ->  Numbers = Declared
    ;   Numbered == true, Found = measure(_, [scale(_, _, Values)|_], _, _), maplist(is_decimal, Values)
    ->  Numbers = Values
    ;   Numbers = none
    ),
    (   Kind == ordered, Found = measure(_, Scales, Keys, Affixes),
        \+ ( Scales = [scale(_, _, Rising)|_], ( Declared \== derive ; msort(Rising, Rising) ) )
    ->  length(Items, Rows),
        numlist(1, Rows, Ranks),
        Measure = measure(listed, [scale(plain, 1, Ranks)], Keys, Affixes)
    ;   Measure = Found
    ).

as_words(Number, [w(Number, lower)]).

is_decimal(Value) :-
    0 =:= (10^9) mod denominator(Value).

%   It is left open for a list of names, since that depends on the other lists.
people(Bases, Topics, Items, People) :-
    (   (   memberchk(nationality, Topics)
        ;   memberchk(occupation, Topics), \+ most(Items, is_activity)
        ;   Topics == [], most(Items, is_trade), \+ ( member(Base, Bases), is_of_others(Base) )
        )
    ->  (   last(Bases, Noun), memberchk(Noun, [client, celebrity, master, sender, employer, opponent, inspiration])
        ->  true
        ;   People = role
        )
    ;   (   last(Bases, Noun), word_class(Noun, open(_, Kinds, _)),
            ( is_person(Kinds) ; Kinds == [], once(agent_root(Noun, _)), Items = [_-[w(_, upper)|_]|_] )
        ;   memberchk(name, Topics), \+ ( member(Base, Bases), is_named_thing(Base) )
        ;   most(Items, is_named)
        )
    ->  true
    ;   People = no
    ).

is_of_others(Base) :-
    memberchk(Base, [ role, part, character, costume, disguise, subject, theme, figure, statue, reference, victim,
                      target, source, avatar, mascot, emblem, errand, topic, design, tattoo, toy, puppet, mask,
                      sculpture
                    ]).

is_named_thing(Base) :-
    entry(Base, thing),
    \+ memberchk(Base, [name, surname, family, type, kind]).

most(Items, Test) :-
    include(Test, Items, Passing),
    length(Items, All),
    length(Passing, Some),
    2 * Some >= All.

is_activity(_-Words) :-
    last(Words, w(Word, _)),
    atom(Word),
    sub_atom(Word, _, 3, 0, ing).

is_trade(_-Words) :-
    last(Words, w(Word, lower)),
    entry(Word, person).

is_named(_-[w(Word, _)|_]) :-
    is_given_name(Word).

%!  is_own_word(+Column, +Class) is semidet.
%   The word is one of the column's own, or names one who does that, as "player" does for "plays".
is_own_word(Column, open(Base, Kinds, _)) :-
    column_own(Column, Own),
    (   memberchk(Base, Own)
    ->  true
    ;   ( Kinds == [] ; memberchk(person, Kinds) ; Kinds == [contrary] )
    ->  once(( agent_root(Base, Verb), memberchk(Verb, Own) ))
    ).

%!  is_headed(+Column, +Nouns) is semidet.
%   One of them is among its own words.
is_headed(Column, Nouns) :-
    column_own(Column, Own),
    member(Noun, Own),
    memberchk(Noun, Nouns),
    !.

%!  is_numbered_by(+Column, +Noun) is semidet.
%   A list that is only called "numbers" may be those of lockers, doors or the like.
is_numbered_by(Column, Noun) :-
    column_own(Column, [number]),
    dimension_word(position, Noun).

%!  counts_from_one(+Column) is semidet.
counts_from_one(Column) :-
    column_scales(Column, [scale(_, _, Values)]),
    length(Values, Rows),
    numlist(1, Rows, Values).

%!  counts_by_ones(+Values) is semidet.
counts_by_ones(Values) :-
    msort(Values, [First|Rest]),
    last([First|Rest], Last),
    length(Rest, Steps),
    Last - First =:= Steps.

%!  is_quantity(+Column) is semidet.
%   It has amounts or moments, and no mere places.
is_quantity(Column) :-
    column_dimension(Column, Dimension),
    Dimension \== none,
    \+ is_positional(Dimension).

%!  is_of_surnames(+Column) is semidet.
is_of_surnames(Column) :-
    column_own(Column, Own),
    ( Own == [surname] -> true ; msort(Own, [last, name]) ).
