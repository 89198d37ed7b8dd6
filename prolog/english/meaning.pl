:- module(cluegrid_english_meaning,
          [ meaning//3,
            row//4,
            claim//5,
            is_repeating/2,
            conjunction/2
          ]).
:- use_module(library(apply), [foldl/4, foldl/5, maplist/3]).
:- use_module(library(lists), [append/3, last/2, member/2, nextto/3, reverse/2]).
:- use_module(axes, [betweenness//6, bounded//6, comparison//6, placed//5]).
:- use_module(book, [book_column/2, book_groups/2, book_own/2, indexed_column/3]).
:- use_module(columns,
              [ column_dimension/2, column_index/2, column_kind/2, column_name/2, column_people/2, is_headed/2,
                is_own_word/2
              ]).
:- use_module(evidence, [described//5, linked//6]).
:- use_module(lexicon, [is_person/1]).
:- use_module(measures, [dimension_word/2, is_positional/1]).
:- use_module(memory, [recalled//4]).
:- use_module(orders, [worded_order/6]).
:- use_module(people, [is_mere_noun/1, is_namesake/2, may_be_couple/2, titled/4]).
:- use_module(rivals, [by_age//4, compares_two_lists/4]).
:- use_module(senses, [is_position_noun/1]).
:- use_module(vouching, [harmless//2, refuse//1]).

/** <module> From the shape of a sentence to its clue

An item is Category:Label. What a sentence takes for granted, as "Otto, who came second, ..." does, is noted as
also(Clue), and holds whatever the rest denies or supposes. A row is row(Item, Kind), with Kind as in evidence.pl.
*/

%!  meaning(+Book, +Tree, -Clue)// is nondet.
meaning(Book, Tree, Clue) -->
    meaning(Tree, Book, none, _, Clue).

%   A pronoun is the subject of the clause before, if that spoke of no other row.
meaning(says(Subject, Predicate), Book, Topic, Next, Clue) -->
    row(Book, Topic, Subject, Row),
    { \+ swallows_relative(Book, Subject, Predicate), \+ counts_rows(Subject, Predicate) },
    { with_measure_named(Book, Subject, Predicate, Cued) },
    claim(Cued, Book, plain, Row, Clue),
    { is_about_one_row(Predicate) -> Next = Row ; Next = none }.
meaning(located(Head, Where, Predicate), Book, _, none, Clue) -->
    { row_noun(Head, Kind), Where = said(_, _, compare(Relation, _)), is_one_step(Relation) },
    claim(Predicate, Book, plain, row('$row', Kind), same('$row', Item)),
    { \+ is_repeating(Book, Item) },
    gender(Book, Item, Head),
    claim(Where, Book, plain, row(Item, Kind), Clue).
meaning(and(First, Second), Book, Topic, Next, (One, Other)) -->
    meaning(First, Book, Topic, Between, One),
    meaning(Second, Book, Between, Next, Other).
meaning(if(Condition, Result), Book, Topic, none, implies(One, Other)) -->
    meaning(and(Condition, Result), Book, Topic, _, (One, Other)).
meaning(one_clause([First, Second]), Book, Topic, none, exactly(1, [One, Other])) -->
    meaning(and(First, Second), Book, Topic, _, (One, Other)).
meaning(any_clause([First, Second]), Book, Topic, none, at_least(1, [One, Other])) -->
    meaning(and(First, Second), Book, Topic, _, (One, Other)),
    [score(-4)].
meaning(not(Tree), Book, Topic, none, Clue) -->
    meaning(Tree, Book, Topic, _, Denied),
    { negation(Denied, Clue) }.
meaning(neither(Subjects, Predicate), Book, Topic, none, Clue) -->
    of_each(Book, Topic, Subjects, Predicate, Items, Claims),
    {   Claims = [same(_, Other)|_], \+ is_repeating(Book, Other)
    ->  append(Items, [Other], All), Clue = different(All)
    ;   maplist(negation, Claims, Denials), apart(Items, Apart), conjunction([Apart|Denials], Clue)
    }.
meaning(neither_of(Subjects, Predicate), Book, Topic, none, Clue) -->
    of_each(Book, Topic, Subjects, Predicate, _, Claims),
    { maplist(negation, Claims, Denials), conjunction(Denials, Clue) }.
meaning(either(Subjects, Predicate), Book, Topic, none, Clue) -->
    of_each(Book, Topic, Subjects, Predicate, Items, Claims),
    {   Claims = [same(_, Other)|_], \+ is_repeating(Book, Other)
    ->  Clue = one_of(Other, Items)
    ;   Clue = exactly(1, Claims)
    }.
meaning(each(Subjects, Predicate), Book, Topic, none, Clue) -->
    of_each(Book, Topic, Subjects, Predicate, _, Claims),
    { \+ may_be_couple(Book, Subjects),
      \+ ( Claims = [same(_, Other)|_], \+ is_repeating(Book, Other) ),
      conjunction(Claims, Clue)
    },
    [score(-8)].
meaning(split(First, Second, One, Other), Book, Topic, none, Clue) -->
    rows(Book, Topic, [First, Second], [A, B], Kind),
    claim(One, Book, firm, row('$row', Kind), P),
    claim(Other, Book, firm, row('$row', Kind), Q),
    {   P = same('$row', C), Q = same('$row', D)
    ->  Clue = pairs([A, B], [C, D])
    ;   maplist(about(P), [A, B], [PA, PB]), maplist(about(Q), [A, B], [QA, QB]),
        Clue = (different(A, B), at_least(1, [(PA, QB), (PB, QA)]))
    }.
meaning(distinct(Subjects, Nouns), Book, Topic, none, Clue) -->
    rows(Book, Topic, Subjects, Items, _),
    {   attribute_named(Book, Nouns, Name)
    ->  findall(Left \= Right,
                ( append(_, [A|Rest], Items), member(B, Rest), Left =.. [Name, A], Right =.. [Name, B] ), All),
        conjunction(All, Clue)
    ;   apart(Items, Clue)
    }.
meaning(alike(Sign, First, Second, Nouns), Book, Topic, none, Clue) -->
    rows(Book, Topic, [First, Second], [A, B], _),
    {   attribute_named(Book, Nouns, Name)
    ->  Left =.. [Name, A], Right =.. [Name, B], signed(Sign, Left = Right, Clue)
    ;   signed(Sign, same(A, B), Clue)
    },
    (   {   Nouns = [t(Word, _, _)], memberchk(Word, [person, individual])
        ;   attribute_named(Book, Nouns, _)
        ;   Sign == no
        }
    ->  []
    ;   [refused(same)]
    ).
meaning(mutual(First, Second, Reversed, Relation), Book, Topic, none, Clue) -->
    rows(Book, Topic, [First, Second], [A, B], _),
    { reverse(Reversed, Lead) },
    comparison(Book, Lead, Relation, A, B, Clue).

row_noun(t(one, _, _), person).
row_noun(t(_, open(Noun, Kinds, _), _), Kind) :-
    ( is_person(Kinds) -> \+ memberchk(kin, Kinds), Kind = person ; is_position_noun(Noun), Kind = thing ).

%   Of "the one who came after Ann", it is not clear whether anyone else did.
is_one_step(relation(Sense, Gap, _, _)) :-
    ( Gap == direct ; Gap = amount(=:=, _, _) ; Gap == unsaid, memberchk(Sense, [next, left, right]) ),
    !.

%   In "the skipper Otto met paid $6", the first verb belongs to the subject.
swallows_relative(Book, np([t(the, _, _)|Head], item(Index, _, _), [], _), said(_, Lead, _)) :-
    nextto(t(_, open(_, _, Second), _), t(_, open(_, _, First), _), Lead),
    memberchk(First-Second, [past-past, ing-past, ing-s]),
    indexed_column(Book, Index, Column),
    is_namesake(Head, Column).

%   "Two houses stand between" is not about house 2.
counts_rows(np([], item(_, _, cardinal), Closing, _), said(_, Lead, Complement)) :-
    (   Closing == []
    ->  last(Lead, t(_, open(_, Kinds, Form), _)), Form \== past,
        ( Kinds == [] ; memberchk(thing, Kinds) ; is_person(Kinds) )
    ;   Complement = between(_, _, _, _)
    ),
    !.

%   In "Ann's fare is higher than Bo's", it is the subject that says what is compared.
with_measure_named(Book, np(Opening, Target, Closing, _), Predicate, Cued) :-
    (   Predicate = said(Sign, Lead, Complement),
        Complement \= link(_),
        Complement \= is(np(_, item(_, _, _), _, _)),
        (   append(_, [t('\'s', _, _)|Nouns], Closing)
        ;   append(Nouns, [t(of, _, _)], Opening), \+ memberchk(t(_, prep, _), Nouns), \+ memberchk(t(_, rel, _), Nouns)
        ),
        member(Noun, Nouns),
        Noun = t(_, Class, _),
        book_column(Book, Column),
        column_dimension(Column, Dimension),
        Dimension \== none,
        (   is_own_word(Column, Class)
        ;   Class = open(Base, _, _), \+ is_positional(Dimension), dimension_word(Dimension, Base)
        ),
        Target = item(Index, _, _),
        \+ column_index(Column, Index)
    ->  ( memberchk(t(number, Number, _), Nouns) -> Named = [t(number, Number, none), Noun] ; Named = [Noun] ),
        append(Named, Lead, Longer),
        Cued = said(Sign, Longer, Complement)
    ;   Cued = Predicate
    ).

is_about_one_row(said(_, _, Complement)) :-
    ( Complement = link(_) ; Complement = is(_) ),
    !.
is_about_one_row(both(First, Second)) :-
    is_about_one_row(First),
    is_about_one_row(Second).

apart(Items, Clue) :-
    ( Items = [A, B] -> Clue = different(A, B) ; Clue = different(Items) ).

attribute_named(Book, Nouns, Name) :-
    member(t(_, Class, _), Nouns),
    book_column(Book, Column),
    column_kind(Column, Kind),
    memberchk(Kind, [attribute, range]),
    is_own_word(Column, Class),
    !,
    column_name(Column, Name).

%!  is_repeating(+Book, +Item) is semidet.
%   Several rows may have it.
is_repeating(Book, Name:_) :-
    book_column(Book, Column),
    column_name(Column, Name),
    column_kind(Column, Kind),
    memberchk(Kind, [attribute, range]),
    !.

rows(Book, Topic, Phrases, Items, Kind) -->
    foldl(row(Book, Topic), Phrases, Rows),
    { maplist(arg(1), Rows, Items), ( memberchk(row(_, person), Rows) -> Kind = person ; Kind = thing ) },
    ( { append(_, [Item|Rest], Items), memberchk(Item, Rest) } -> [score(-4)] ; [] ).

of_each(Book, Topic, Subjects, Predicate, Items, Claims) -->
    rows(Book, Topic, Subjects, Items, Kind),
    claim(Predicate, Book, plain, row('$row', Kind), Claim),
    { maplist(about(Claim), Items, Claims) }.

about(Term0, Item, Term) :-
    (   Term0 == '$row'
    ->  Term = Item
    ;   compound(Term0), Term0 \= _:_
    ->  Term0 =.. [Name|Arguments0], maplist(part_about(Item), Arguments0, Arguments), Term =.. [Name|Arguments]
    ;   Term = Term0
    ).

part_about(Item, Term0, Term) :-
    about(Term0, Item, Term).

%!  row(+Book, +Topic, +Phrase, -Row)// is nondet.
row(Book, Topic, np(Opening, Target, Closing, Also), Row) -->
    { \+ ( member(restriction(said(_, Lead, Complement)), Also),
           shifts_row(Target, Closing, Lead, Complement, Book) ) },
    anchor(Target, Book, Topic, Opening, Closing, Row, Heads),
    { Row = row(Item, _) },
    foldl(gender(Book, Item), Heads),
    ( { titled(Book, Opening, Target, Noun) } -> gender(Book, Item, Noun) ; [] ),
    foldl(addition(Book, Row), Also).

%   What follows it does not say more of the same row.
shifts_row(place(nth(_, Sense), _), Closing, Lead, _, _) :-          % "scored highest in chess", "second from Ann"
    Lead = [t(Word, prep, _)],
    ( memberchk(Word, [of, from]) -> true ; Closing == [], \+ memberchk(Sense, [first, last, left, right]) ).
shifts_row(place(ordinal(_), _), _, [t(from, _, _)], _, _).
shifts_row(item(_, _, _), Closing, [], link(np(_, item(Index, _, _), Nouns, _)), Book) :-
    last(Closing, t('\'s', _, _)),                                  % "Ann's vet", "Ann's first race"
    indexed_column(Book, Index, Column),
    (   column_people(Column, role)
    ->  Nouns == []
    ;   column_dimension(Column, rank), Nouns = [t(_, Class, _)|_], Class = open(Noun, _, _),
        \+ is_own_word(Column, Class), \+ dimension_word(rank, Noun)
    ).
shifts_row(item(Index, _, _), [], [t(from, _, _)], _, Book) :-
    indexed_column(Book, Index, Column),
    column_dimension(Column, Dimension),
    is_positional(Dimension).

anchor(item(Index, Label, How), Book, _, Opening, Closing, row(Name:Label, Kind), Heads) -->
    { indexed_column(Book, Index, Column), column_name(Column, Name) },
    (   { How == worded }
    ->  [score(16)], { Kind = thing, Heads = [] }
    ;   mentioned(How),
        recalled(Book, described(Opening, Index, How, Closing), row(Kind, Heads),
                 described(Book, Opening, Column-How, Closing, row(Kind, Heads)))
    ).
anchor(place(Place, Words), Book, _, Opening, Closing, row(Name:Label, thing), []) -->
    { Place \== end },                  % there are two
    among(Book, Opening, place(Place, Words), Closing, Name-[Label]).
anchor(pronoun(Word), Book, row(Item, Before), _, Closing, row(Item, Kind),
       [t(Word, open(Word, Kinds, base), none)]) -->
    { memberchk(Word-Kinds, [he-[man], his-[man], she-[woman], her-[woman], it-[], its-[]]) },
    ( { Closing == [] } -> { Kind = Before } ; { Kind = thing }, harmless(Book, Closing) ).

among(Book, Lead, Place, Closing, Name-Labels) -->
    placed(Book, Lead, Place, Closing, Column-Labels),
    { column_name(Column, Name), append(Lead, Closing, Words), book_groups(Book, Groups) },
    (   { member(Token, Words), Token = t(_, open(_, Kinds, _), _), member(Group-_, Groups), memberchk(Group, Kinds) }
    ->  refuse(Token)           % the youngest woman need not be the youngest
    ;   { memberchk(t('\'s', _, _), Closing), last(Closing, Token), Token = t(_, open(_, [person|_], _), _) }
    ->  refuse(Token)
    ;   []
    ).

mentioned(How) -->
    ( { memberchk(How, [inexact, part]) } -> [score(2)] ; [score(4)] ).

gender(Book, Item, t(Word, Class, _)) -->
    (   { Class = open(Base, Kinds, _), book_groups(Book, Groups), member(Group-Items, Groups),
          ( Group == Base ; memberchk(Group, Kinds) )
        }
    ->  { membership(Item, Items, Clue) }, [also(Clue)]
    ;   { Class = open(Base, [Gender], _), memberchk(Gender, [man, woman]), \+ memberchk(Word, [he, she, his, her]),
          \+ ( book_own(Book, Own), memberchk(Base, Own) )
        }
    ->  [gender(Gender, Word)]
    ;   []
    ).

membership(Item, Items, Clue) :-
    ( Items = [Only] -> Clue = same(Item, Only) ; Clue = one_of(Item, Items) ).

addition(Book, Row, Addition) -->
    { arg(1, Addition, Predicate) },
    claim(Predicate, Book, plain, Row, Clue),
    [also(Clue)].

%!  claim(+Predicate, +Book, +Use, +Row, -Clue)// is nondet.
claim(said(Sign, Reversed, Complement), Book, Use, Row, Clue) -->
    { reverse(Reversed, Lead), ( Sign == no -> \+ is_restricted(Complement) ; true ) },
    complement(Complement, Book, Use, Row, Lead, Claim),
    { signed(Sign, Claim, Clue) }.
claim(both(First, Second), Book, Use, Row, (One, Other)) -->
    claim(First, Book, Use, Row, One),
    claim(Second, Book, Use, Row, Other).
claim(one(Branches), Book, Use, Row, Clue) -->
    branches(Branches, Book, Use, Row, Claims),
    { shared_subject(Claims, Item, Others) -> Clue = one_of(Item, Others) ; Clue = exactly(1, Claims) }.
claim(any(Branches), Book, Use, Row, Clue) -->
    branches(Branches, Book, Use, Row, Claims),
    {   shared_subject(Claims, Item, Others), in_one_column(Others)
    ->  Clue = one_of(Item, Others)
    ;   Clue = at_least(1, Claims)
    }.
claim(none(Branches, How), Book, Use, Row, Clue) -->
    branches(Branches, Book, Use, Row, Claims),
    {   shared_subject(Claims, Item, Others)
    ->  (   How == apart, \+ in_one_column(Others), \+ ( member(Other, Others), is_repeating(Book, Other) )
        ->  Clue = different([Item|Others])
        ;   Clue = different(Item, Others)
        )
    ;   maplist(negation, Claims, Denials), conjunction(Denials, Clue)
    }.

%   "Did not buy the hat for $5" may deny either part.
is_restricted(link(np(_, _, _, Also))) :-
    memberchk(restriction(_), Also).
is_restricted(compare_each(Conjunction, _, _)) :-
    Conjunction \== or.

branches([], _, _, _, []) -->
    [].
branches([Branch|Branches], Book, Use, Row, [Claim|Claims]) -->
    { Branch = said(_, _, Complement), \+ is_restricted(Complement) },
    claim(Branch, Book, Use, Row, Claim),
    branches(Branches, Book, Use, Row, Claims).

shared_subject(Claims, Item, Others) :-
    maplist(same_as(Item), Claims, Others).

same_as(Item, same(Item, Other), Other).

in_one_column([Name:_|Items]) :-
    \+ ( member(Other:_, Items), Other \== Name ).

complement(is(np(Opening, place(Place, Words), Closing, [])), Book, _, row(Item, _), Lead, Clue) -->
    !,
    { append(Lead, Opening, Before) },
    in_place(Book, Before, place(Place, Words), Closing, Item, Clue).
complement(is(Phrase), Book, _, row(Item, Kind), Lead, same(Item, Other)) -->
    merely_being(Lead),
    row(Book, none, Phrase, row(Other, _)),
    ( { Item = Name:_, Other = Name:_ } -> [score(-4)] ; [] ),
    (   { Kind == person, Phrase = np(_, item(Index, _, _), Closing, _), last(Closing, Token), Token = t('\'s', _, _),
          indexed_column(Book, Index, Column), column_people(Column, People), memberchk(People, [identity, role])
        }
    ->  [refused(none)]
    ;   []
    ).
complement(link(np(_, place(Place, Words), Closing, Also)), Book, _, Row, Lead, Clue) -->
    { Row = row(Item, _) },
    in_place(Book, Lead, place(Place, Words), Closing, Item, Clue),
    { Also == [] }.
complement(link(np(_, item(Index, Label, How), Closing, Also)), Book, Use, row(Item, Kind), Lead,
           same(Item, Name:Label)) -->
    { indexed_column(Book, Index, Column), column_name(Column, Name) },
    mentioned(How),
    (   { Lead == [] }
    ->  described(Book, [], Column-How, Closing, _),
        (   {   Item = Own:_, book_column(Book, Owner), column_name(Owner, Own), column_people(Owner, role),
                column_people(Column, role)
            ;   is_mere_noun(Column-How)
            }
        ->  [refused(none)]
        ;   []
        )
    ;   recalled(Book, linked(Kind, Use, Lead, Index, How, Closing), none,
                 linked(Book, Kind, Use, Lead, Column-How, Closing))
    ),
    ( { Item = Name:_, How \== quoted } -> [refused(none)] ; [] ),
    (   { member(t(Word, det, _), Lead), memberchk(Word-Gender, [his-man, her-woman]) }
    ->  gender(Book, Item, t(Word, open(Word, [Gender], base), none))
    ;   []
    ),
    foldl(addition(Book, row(Name:Label, Kind)), Also).
complement(group(Token), Book, _, row(Item, _), Lead, Clue) -->
    merely_being(Lead),
    { phrase(gender(Book, Item, Token), [also(Clue)]) }.
complement(compare(Relation, Phrase), Book, _, row(Item, Kind), Lead, Clue) -->
    { \+ is_mere_landmark(Book, Relation, Phrase), \+ may_be_subjects(Phrase),
      \+ compares_two_lists(Book, Lead, Relation, Phrase)
    },
    row(Book, none, Phrase, row(Other, OtherKind)),
    comparison(Book, Lead, Relation, Item, Other, Clue),
    by_age(Book, Lead, Relation, Kind-OtherKind),
    along_own_column(Book, Phrase).
complement(compare_each(Conjunction, Relation, Phrases), Book, Use, Row, Lead, Clue) -->
    foldl(compared_with(Book, Use, Row, Lead, Relation), Phrases, Clues),
    (   { Conjunction == or, Relation = relation(Sense, Gap, _, _), Sense \== next, memberchk(Gap, [unsaid, vague]) }
    ->  { member(Meant, [and, or]) }, [choice(or = Meant)]          % "less than Ann or Bo" is often less than both
    ;   { Meant = Conjunction }
    ),
    { joined(Meant, Clues, Clue), length(Phrases, Count), Penalty is -8 * Count },
    [score(Penalty)].
complement(bound(Relation, Quantity, Words), Book, _, row(Item, _), Lead, Clue) -->
    bounded(Book, Lead, Relation, Quantity, Words, Column-Labels),
    { column_name(Column, Name), maplist(qualified(Name), Labels, Items), membership(Item, Items, Clue) }.
complement(between(First, Second, Gap, Order), Book, _, row(Item, _), Lead, Clue) -->
    rows(Book, none, [First, Second], [A, B], _),
    betweenness(Book, Lead, Gap, Order, [A, Item, B], Clue).
complement(worded(item(Index, Label, _)), Book, _, row(Item, _), _, same(Item, Name:Label)) -->
    { indexed_column(Book, Index, Column), column_name(Column, Name) },
    [score(16)].
complement(worded(Role, Index, Amount, Phrase), Book, _, row(Item, _), _, Clue) -->
    row(Book, none, Phrase, row(Other, _)),
    { indexed_column(Book, Index, Column), worded_order(Role, Column, Amount, Item, Other, Clue) },
    [score(32), axis(Index)].

joined(and, Clues, Clue) :- conjunction(Clues, Clue).
joined(or, Clues, at_least(1, Clues)).
joined(either, Clues, exactly(1, Clues)).
joined(neither, Clues, Clue) :- maplist(negation, Clues, Denials), conjunction(Denials, Clue).

%   In "Ann sits by Bo with her dog", the dog may be either's.
may_be_subjects(np([], _, [], Also)) :-
    member(restriction(said(_, Lead, _)), Also),
    memberchk(t(_, prep, _), Lead).

%   What lay "below the oak" lay at that spot.
is_mere_landmark(Book, relation(Sense, unsaid, _, _), np([t(the, _, _)], item(Index, _, _), [], [])) :-
    memberchk(Sense, [above, below, beyond]),
    indexed_column(Book, Index, Column),
    column_dimension(Column, none),
    is_headed(Column, [location, spot, place, site, hideout, entrance, landmark]).

%   Not as in "would like to be".
merely_being(Lead) -->
    ( { Token = t(_, open(_, _, _), _), memberchk(Token, Lead) } -> refuse(Token) ; [] ).

compared_with(Book, Use, Row, Lead, Relation, Phrase, Clue) -->
    complement(compare(Relation, Phrase), Book, Use, Row, Lead, Clue).

%   "Before 9:00" goes by the clock, whatever else could be compared.
along_own_column(Book, Phrase) -->
    (   { Phrase = np([], item(Index, _, _), [], []), indexed_column(Book, Index, Column),
          \+ column_dimension(Column, none) }
    ->  [prefer(Index)]
    ;   []
    ).

in_place(Book, Lead, Place, Closing, Item, Clue) -->
    among(Book, Lead, Place, Closing, Name-Labels),
    { maplist(qualified(Name), Labels, Items), membership(Item, Items, Clue) }.

qualified(Name, Label, Name:Label).

signed(yes, Clue, Clue).
signed(no, Claim, Clue) :-
    negation(Claim, Clue).

negation(Claim, Clue) :-
    (   Claim = same(A, B)
    ->  Clue = different(A, B)
    ;   Claim = one_of(A, Items), in_one_column(Items)
    ->  Clue = different(A, Items)
    ;   Clue = not(Claim)
    ).

%!  conjunction(+Clues, -Clue) is det.
conjunction([Clue], Clue) :-
    !.
conjunction([First|Rest], Clue) :-
    (   First = (One, Other)
    ->  conjunction([One, Other|Rest], Clue)
    ;   Clue = (First, Others), conjunction(Rest, Others)
    ).
