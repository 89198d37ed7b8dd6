:- module(cluegrid_english_people,
          [ is_mere_noun/1,
            is_namesake/2,
            may_be_couple/2,
            titled/4,
            owned//3,
            kin_phrase//2,
            other_people//5
          ]).
:- use_module(library(apply), [exclude/3, include/3]).
:- use_module(library(lists), [append/3, last/2, member/2, nextto/3]).
:- use_module(book, [book_column/2, book_groups/2, indexed_column/3]).
:- use_module(columns,
              [ column_index/2, column_kin/2, column_own/2, column_people/2, column_topics/2, is_headed/2,
                is_of_surnames/1, is_own_word/2
              ]).
:- use_module(lexicon, [is_person/1, is_verb/1]).
:- use_module(vouching, [refuse//1]).

/** <module> Whether a phrase brings in a second person

The notes are those of evidence.pl.
*/

%!  is_mere_noun(+Mention) is semidet.
%   It is a name in lower case. After another word, as in "the opal", that is not Opal.
is_mere_noun(Column-inexact) :-
    column_people(Column, People),
    memberchk(People, [identity, other]).

%!  is_namesake(+Head, +Column) is semidet.
%   The words end in a noun for the people that the column lists.
is_namesake(Head, Column) :-
    last(Head, t(_, Class, _)),
    Class = open(_, Kinds, _),
    is_person(Kinds),
    ( is_own_word(Column, Class) -> true ; column_people(Column, identity), \+ memberchk(thing, Kinds) ).

%!  may_be_couple(+Book, +Phrases) is semidet.
%   "Al and Eve" may be one row where the husbands and the wives are listed, or two.
may_be_couple(Book, [np(_, item(One, _, _), _, _), np(_, item(Other, _, _), _, _)]) :-
    One \== Other,
    forall(member(Index, [One, Other]),
           ( indexed_column(Book, Index, Column), is_headed(Column, [husband, wife, bride, groom]) )).

%!  titled(+Book, +Opening, +Target, -Noun) is semidet.
%   "Mr. Hill" is one of the men, if those are listed and Hill is a row's own surname. Noun is a token for that.
titled(Book, [t(Title, title, _)], item(Index, _, _), t(Title, open(Gender, [Gender], base), none)) :-
    memberchk(Title-Gender, [mr-man, mrs-woman, ms-woman, miss-woman]),
    book_groups(Book, Groups),
    memberchk(Gender-_, Groups),
    indexed_column(Book, Index, Column),
    is_of_surnames(Column).

%!  owned(+Book, +Column, +Words)// is det.
%   "Kara's client" is in Kara's row only if the clients are a list of their own.
owned(Book, Column, Words) -->
    (   { member(Token, Words), Token = t(Word, Class, _), Class = open(Base, Kinds, _), is_person(Kinds),
          ( \+ column_people(Column, no) ; memberchk(kin, Kinds), column_kin(Column, none) )
        }
    ->  (   { book_column(Book, Other), Other \== Column, column_kin(Other, none), is_own_word(Other, Class) }
        ->  [vouched(Base)]
        ;   { memberchk(kin, Kinds), is_headed(Column, [mother, father, parent]),
              column_kin(Column, none), memberchk(Base, [child, kid, son, daughter])
            }
        ->  [vouched(Base)]
        ;   { memberchk(Base, [patient, client, customer, student, pupil]),
              is_headed(Column, [ doctor, nurse, dentist, surgeon, therapist, lawyer, stylist, barber, teacher, tutor,
                                  instructor
                                ]),
              book_column(Book, Other), Other \== Column,
              column_people(Other, People), memberchk(People, [identity, other])
            }
        ->  [vouched(Base)]
        ;   { \+ memberchk(kin, Kinds), \+ is_own_word(Column, Class), \+ column_people(Column, role) }
        ->  [need(Word, Base, any, [story, plain])]
        ;   refuse(Token)
        )
    ;   { memberchk(t(Word, open(partner, _, _), _), Words), column_people(Column, identity),
          \+ ( book_column(Book, Other), column_people(Other, other) )
        }
    ->  [need(Word, partner, any, [story, heading, plain])]
    ;   []
    ).

%!  kin_phrase(+Column, +Words)// is det.
%   Where a list is of mothers, "Holly" is no row: that is "the person whose mother is Holly".
kin_phrase(Column, Words) -->
    { column_kin(Column, Kin) },
    (   { Kin == none }
    ->  []
    ;   { nextto(t(Before, _, _), t(After, _, _), Words),
          (   memberchk(Before, [whose, '\'s']), After == Kin
          ;   Kin == child, memberchk(Before, [mother, father]), After == of
          )
        }
    ->  [score(4)]
    ;   [refused(none)]
    ).

%!  other_people(+Book, +Subject, +Lead, +Column, +Closing)// is det.
%   A person is, and does not do anything to, the baker, the Dane or the one with the cat.
other_people(Book, Subject, Lead, Column, Closing) -->
    { column_people(Column, Listed), ( is_only_like(Lead, Column, Closing) -> People = no ; People = Listed ) },
    (   { People \== no, append(_, [t('\'s', _, _)|Owned], Closing) }
    ->  owned(Book, Column, Owned)
    ;   []
    ),
    (   {   Subject == person, column_kin(Column, none),
            ( second_person(Lead, Column, Closing, Token) ; another_of_the_people(Book, Lead, Token) )
        }
    ->  refuse(Token)
    ;   { People == no }
    ->  []
    ;   { include(is_doing(Column), Lead, Doings), include(is_verb_token, Closing, Later),
          append(Doings, Later, Verbs) },
        (   { Subject == person, People \== other, \+ is_naming(Lead, Column, Closing) }
        ->  (   { Verbs = [t(Word, open(Base, _, _), _)|_], People == identity }
            ->  { column_index(Column, Index) }, [need(Word, Base, Index, [heading, firm])]
            ;   { Verbs = [Verb|_] }
            ->  refuse(Verb)
            ;   [refused(none)]
            )
        ;   { member(t(Word, open(Base, [social], _), _), Verbs),
              \+ ( People == other, memberchk(Base, [pair, partner, match]) ) }
        ->  { column_index(Column, Index) }, [need(Word, Base, Index, [story, firm])]
        ;   []
        )
    ).

%   The row has such an item, and is no second person: "has the wizard avatar", "was entered by" its owner.
is_only_like(Lead, Column, Closing) :-
    (   last(Closing, t(_, Class, _)), Class = open(_, Kinds, _), \+ is_person(Kinds), is_own_word(Column, Class),
        \+ memberchk(t('\'s', _, _), Closing)
    ;   append(_, [t(_, open(Verb, _, _), _), t(by, _, _)], Lead),
        memberchk(Verb, [ operate, run, staff, research, own, build, make, write, design, purchase, publish, create,
                          manufacture, bake, donate, compose, edit, assemble, author, illustrate, invent, brew, carve,
                          sculpt
                        ])
    ;   is_headed(Column, [owner, trainer, handler, keeper, breeder]),
        append(_, [t(_, open(Verb, Kinds, Form), _), t(Word, prep, _)], Lead),
        ( Verb == belong ; Word == by, Form == past, \+ memberchk(social, Kinds) )
    ),
    !.

%   As in "towed the skipper with", even if that noun is a verb too.
another_of_the_people(Book, Lead, Token) :-
    append(_, [t(_, open(_, _, _), _), t(the, _, _), Token, t(_, prep, _)|_], Lead),
    book_column(Book, Column),
    column_people(Column, identity),
    is_namesake([Token], Column).

second_person(Lead, Column, Closing, Token) :-
    (   append(_, [Token|After], Lead), After \== [],
        (   Token = t(_, pronoun, _)
        ;   After = [t(who, _, _)|_]
        ;   is_person_token(Column, Token), \+ After = [t(_, open(_, _, _), _)|_]
        ),
        \+ is_only_being(Lead)
    ;   member(Token, Closing), Token = t(_, open(_, _, base), _), is_person_token(Column, Token),
        \+ is_only_being(Lead),
        \+ Closing = [t('\'s', _, _)|_],
        \+ last(Lead, t(as, _, _))
    ),
    !.

is_person_token(Column, t(_, Class, _)) :-
    Class = open(_, Kinds, _),
    is_person(Kinds),
    \+ is_verb(Kinds),
    \+ memberchk(thing, Kinds),
    column_own(Column, Own),
    arg(1, Class, Base),
    \+ memberchk(Base, Own).

is_only_being(Lead) :-
    memberchk(t(_, be, _), Lead),
    \+ memberchk(t(_, prep, _), Lead),
    \+ memberchk(t(_, open(_, _, ing), _), Lead).

is_doing(Column, t(_, Class, _)) :-
    Class = open(Base, _, _),
    \+ memberchk(Base, [name, call, surname, first, last, know]),
    \+ ( column_people(Column, role), memberchk(Base, [become, elect, appoint, portray, impersonate]) ),
    \+ is_own_word(Column, Class).

is_verb_token(t(_, open(Base, Kinds, Form), _)) :-
    Form \== base,
    ( Kinds == [] -> true ; is_verb(Kinds) ),
    \+ memberchk(Base, [live, sit, stand]).

is_naming(Lead, Column, Closing) :-
    \+ ( member(Token, Closing), ( Token = t('\'s', _, _) ; is_verb_token(Token) ) ),
    exclude(is_function_word, Lead, Words),
    (   last(Words, t(as, _, _))
    ->  true
    ;   column_topics(Column, Topics), memberchk(nationality, Topics), last(Words, t(from, _, _))
    ->  true
    ;   column_topics(Column, Topics), memberchk(occupation, Topics),
        append(_, [t(_, open(work, _, _), _), Place], Words),
        Place = t(Preposition, _, _), memberchk(Preposition, [in, at])
    ->  true
    ;   Words == []
    ->  \+ memberchk(t(_, have, _), Lead)
    ;   \+ ( member(Word, Words), is_doing(Column, Word) ),
        \+ ( member(t(Preposition, prep, _), Words), \+ memberchk(Preposition, [of, by]) ),
        memberchk(t(_, open(_, _, _), _), Words)
    ).

is_function_word(t(_, Class, _)) :-
    memberchk(Class, [be, have, do, modal, adverb, det, rel, title, mark]).
