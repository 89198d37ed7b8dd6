:- module(cluegrid_english_questions,
          [ question//2,
            question_meaning//3
          ]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(book, [book_column/2]).
:- use_module(columns,
              [ column_dimension/2, column_index/2, column_kind/2, column_name/2, column_own/2, column_people/2,
                column_topics/2, is_headed/2, is_own_word/2
              ]).
:- use_module(grammar, [noun_phrase//2, predicate//2]).
:- use_module(lexicon, [agent_root/2, is_person/1]).
:- use_module(meaning, [claim//5, row//4]).
:- use_module(measures, [dimension_word/2, is_moment/1, is_positional/1]).
:- use_module(phrases, [one_of//1, optional//1]).
:- use_module(topics, [topic_word/2]).
:- use_module(vouching, [harmless//2]).
:- use_module(words, [word//1]).

/** <module> The questions that close a puzzle

Each asks for one list's item in the row of one other item.
*/

%!  question(+Book, -Tree)// is nondet.
question(Book, Tree) -->
    ( one_of([and, so, now, then, finally]) -> optional(',') ; [] ),
    ( [t(_, prep, _)] -> [] ; [] ),
    word(Asking),
    { memberchk(Asking, [who, whose, what, which, where, when, how]) },
    ( { Asking == how } -> ( one_of([much, many]) -> [] ; [] ) ; [] ),
    (   { Asking \== where },
        ( { Nouns = [] } ; { Asking \== who }, idle(Nouns), { Nouns = [t(_, open(_, _, _), _)|_] } ),
        predicate(Book, Predicate), { Tree = subject(Asking, Nouns, Predicate) }
    ;   idle(Before), noun_phrase(Book, Phrase), idle(After), { Tree = object(Asking, Before, Phrase, After) }
    ),
    optional(?).

idle([]) -->
    [].
idle([Token|Tokens]) -->
    [Token],
    { Token = t(Word, Class, Mentions),
      Mentions \= firm(_, _),
      (   Class = open(_, Kinds, _)
      ->  \+ Kinds = [social|_]
      ;   memberchk(Class, [be, have, do, modal, det, prep])
      ;   Word == where
      )
    },
    idle(Tokens).

%!  question_meaning(+Book, +Tree, -Asked)// is nondet.
question_meaning(Book, subject(Asking, Nouns, Predicate), Asked) -->
    claim(Predicate, Book, firm, row('$row', person), same('$row', Item)),
    (   { Asking == who, Item = Own:_,
          findall(Name, ( doers(Book, Predicate, Column), column_name(Column, Name), Name \== Own ), [Doers])
        }
    ->  { Asked =.. [Doers, Item] }
    ;   asked(Book, Asking, Nouns, Item, Asked)
    ),
    harmless(Book, Nouns),
    [score(4)].
question_meaning(Book, object(Asking, Before, Phrase, After), Asked) -->
    { Asking \== whose, Before \== [],
      \+ ( member(t(_, open(_, Kinds, _), _), Before), is_person(Kinds) ),
      \+ ( Asking == who, member(t(_, Other, _), Before), Other \== be ),
      Phrase = np(_, _, Closing, []),
      ( append(_, [t('\'s', _, _)|Owned], Closing) -> true ; Asking == where -> Owned = Closing ; Owned = [] )
    },
    row(Book, none, Phrase, row(Item, _)),
    { append(Before, After, Around), append(Around, Owned, Words), \+ memberchk(t(full, _, _), Words) },
    asked(Book, Asking, Words, Item, Asked),
    harmless(Book, Around).

%   The list of people that the question names, as "who wrote" does the authors.
doers(Book, said(_, Lead, Complement), Column) :-
    ( Complement = is(np(Opening, _, _, _)) -> append(Lead, Opening, Words) ; Words = Lead ),
    book_column(Book, Column),
    column_people(Column, People),
    People \== no,
    column_own(Column, Own),
    once(( member(Token, Words), member(Noun, Own), names_doer(Token, Noun) )).

names_doer(t(Word, Class, _), Noun) :-
    (   Class = open(Base, Kinds, _)
    ->  (   Base == Noun, is_person(Kinds)
        ;   atom(Noun), agent_root(Noun, Base)
        ;   memberchk(Base-Noun, [write-author, receive-recipient])
        )
    ;   Word == mrs, memberchk(Noun, [wife, bride])
    ).

asked(Book, Asking, Words, Own:Label, Asked) -->
    { once(( way_to_ask(Asking, Way), findall(Found, meant(Way, Book, Asking, Words, Own, Found), [First|Others]) )),
      member(Name-Index, [First|Others]),
      Asked =.. [Name, Own:Label]
    },
    (   { book_column(Book, Column), column_index(Column, Index), column_kind(Column, added) }
    ->  [axis(Index)],
        (   { Asking == where, ( place_list(Book, _) ; \+ has_verb(Words, [live, sit, stand]) ) }
        ->  [cue([], Index, positions), score(-4)]          % as in axes.pl, so that clues about them only make it even
        ;   []
        )
    ;   []
    ).

way_to_ask(Asking, Way) :-
    ( Asking == whose -> Way = kind ; member(Way, [name, own, kind, topic]) ).

has_verb(Words, Verbs) :-
    member(t(_, open(Verb, _, _), _), Words),
    memberchk(Verb, Verbs),
    !.

meant(Way, Book, Asking, Words, Own, Name-Index) :-
    (   Way == kind
    ->  by_kind(Asking, Book, Words, Column)
    ;   once(( member(t(_, Class, _), Words), Class = open(Base, _, _),
               \+ ( Way == topic, Asking == what, memberchk(Base, [buy, purchase, sell, get, give, make, take, win]) ),
               is_asked_by(Way, Class, Book, Own, _) )),
        is_asked_by(Way, Class, Book, Own, Column)
    ),
    column_name(Column, Name),
    Name \== Own,
    column_index(Column, Index).

is_asked_by(Way, Class, Book, Own, Column) :-
    book_column(Book, Column),
    \+ column_name(Column, Own),
    Class = open(Base, _, _),
    (   Way == name
    ->  column_name(Column, Base)
    ;   Way == own
    ->  is_own_word(Column, Class)
    ;   once(( column_topics(Column, Topics), member(Topic, Topics), topic_word(Topic, Base)
             ; column_dimension(Column, Dimension), dimension_word(Dimension, Base)
             ))
    ).

by_kind(Asking, Book, Words, Column) :-
    (   ( memberchk(Asking, [who, whose]) ; member(t(_, open(_, Kinds, _), _), Words), is_person(Kinds) )
    ->  once(( member(People, [[identity, other], [role]]), book_column(Book, Column), column_people(Column, Found),
               memberchk(Found, People)
             ))
    ;   Asking == where, place_list(Book, _)
    ->  (   way_asked(Words, Nouns), place_list(Book, Column), is_headed(Column, Nouns)
        *-> true
        ;   place_list(Book, Column)
        ;   \+ way_asked(Words, _),
            book_column(Book, Column), column_dimension(Column, Dimension), memberchk(Dimension, [position, floor])
        )
    ;   book_column(Book, Column),
        column_dimension(Column, Dimension),
        (   Asking == when
        ->  is_moment(Dimension)
        ;   is_positional(Dimension), \+ ( Asking == where, memberchk(t(from, _, _), Words) ),
            once(( Asking == where ; member(t(_, open(Noun, _, _), _), Words), memberchk(Noun, [position, place]) ))
        )
    ).

way_asked(Words, Headings) :-
    (   memberchk(t(from, _, _), Words)
    ->  Headings = [origin, home, hometown]
    ;   has_verb(Words, [go, travel, fly, head]), Headings = [destination]
    ).

place_list(Book, Column) :-
    book_column(Book, Column),
    column_dimension(Column, none),
    is_headed(Column, [ town, hometown, city, village, state, country, destination, origin, location, place, site,
                        venue, street, park, island
                      ]).
