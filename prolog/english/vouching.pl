:- module(cluegrid_english_vouching,
          [ refuse//1,
            is_strange_noun/1,
            attested//4,
            ways/4,
            harmless//2
          ]).
:- use_module(library(apply), [foldl/4]).
:- use_module(library(lists), [member/2]).
:- use_module(book, [book_own/2]).
:- use_module(columns,
              [ column_dimension/2, column_index/2, column_manner/2, column_own/2, column_topics/2, is_own_word/2,
                is_quantity/1
              ]).
:- use_module(lexicon, [is_verb/1]).
:- use_module(measures, [dimension_word/2, is_moment/1]).
:- use_module(topics, [is_implied/2, takes_own_verbs/1, telltale/2, topic_word/2]).

/** <module> What it takes for one word to be harmless

The notes are those of evidence.pl.
*/

%!  refuse(+Token)// is det.
refuse(t(Word, _, _)) -->
    [refused(Word)].

%!  is_strange_noun(+Token) is semidet.
%   It is in no vocabulary, and has no ending that only a verb has.
is_strange_noun(t(_, open(_, [], Form), _)) :-
    memberchk(Form, [base, s]).

%!  attested(+Column, +Use, +Role, +Token)// is det.
%   Role is `noun`, or for a verb `transitive`, `located` if it says where, when or by whom, or else `verb`.
attested(Column, Use, Role, Token) -->
    (   { Token = t(Word, Class, _), Class = open(Base, Kinds, _) }
    ->  { column_index(Column, Index), column_manner(Column, Manner), column_topics(Column, Topics) },
        [used(Base, Index, Use)],
        (   { is_own_word(Column, Class) }
        ->  ( { is_verb(Kinds), Role \== noun } -> [score(2)] ; [score(4)] )
        ;   { Word == times, column_dimension(Column, count) }
        ->  []
        ;   { Base-Role == lose-located, column_dimension(Column, Dimension), is_moment(Dimension) }
        ->  []                                      % "lost in 1906" is dated as anything else is
        ;   { memberchk(contrary, Kinds), \+ ( column_own(Column, Own), is_implied(Base, Own) ) }
        ->  { or_by_refrain(Column, firm_refrain, [told], Usual),
              (   memberchk(event, Kinds), is_quantity(Column)
              ->  Ways = [plain|Usual]
              ;   Base == former, Manner == loose
              ->  Ways = [twice|Usual]
              ;   Ways = Usual
              )
            },
            [need(Word, Base, Index, Ways)]
        ;   {   memberchk(contrary, Kinds)
            ;   member(Topic, Topics), topic_word(Topic, Base)
            ;   column_dimension(Column, Dimension), dimension_word(Dimension, Base)
            }
        ->  [score(2)]
        ;   { Kinds == [kin], column_dimension(Column, none) }
        ->  [need(Word, Base, Index, [vouched])]
        ;   {   is_general(Manner, Role, Base, Kinds, Topics)
            ;   memberchk(event, Kinds), Manner == loose, \+ column_dimension(Column, none)
            }
        ->  []
        ;   { ways(Manner, Role, Use, Usual), or_by_refrain(Column, refrain, Usual, Ways) },
            [need(Word, Base, Index, Ways)]
        )
    ;   []
    ),
    ( { column_topics(Column, [Topic]), Token = t(Word, _, _), telltale(Topic, Word) } -> [score(2)] ; [] ).

%   A list that is described, or is of an everyday kind, has its words already.
or_by_refrain(Column, Refrain, Usual, Ways) :-
    ( column_manner(Column, loose), column_topics(Column, []) -> Ways = [Refrain|Usual] ; Ways = Usual ).

is_general(loose, Role, Base, Kinds, Topics) :-
    (   Role == noun
    ->  Kinds \== [], Kinds \== [event]
    ;   Role == transitive, member(Topic, Topics), takes_own_verbs(Topic)
    ->  (   is_general(strict, Role, Base, Kinds, Topics)
        ->  true
        ;   memberchk(Base, [ adopt, receive, select, request, purchase, rent, win, make, serve, try, include, contain,
                              feature, like
                            ])
        )
    ;   memberchk(social, Kinds)
    ->  Topics == []
    ;   memberchk(event, Kinds), \+ memberchk(verb, Kinds)
    ->  Role == located, Topics == []
    ;   is_verb(Kinds)
    ).
is_general(strict, _, Base, _, _) :-
    memberchk(Base, [ person, man, woman, boy, girl, type, kind, style, brand, name, call, live, reside, sit, stand,
                      own, owner, keep, use, get, take, bring, choose, pick, buy, order, hold, carry, pet
                    ]).
is_general(contrary, _, person, _, _).

%!  ways(+Manner, +Role, +Use, -Ways) is det.
ways(Manner, Role, Use, Ways) :-
    ( Role == noun -> Others = [plain, head, heading] ; Use == firm -> Others = [plain] ; Others = [firm] ),
    ( Manner == loose -> Ways = [story|Others] ; Manner == strict -> Ways = [firm] ; Ways = [] ).

%!  harmless(+Book, +Tokens)// is det.
%   For words that only go with a comparison, a place or a question.
harmless(Book, Tokens) -->
    foldl(harmless_word(Book), Tokens).

harmless_word(Book, Token) -->
    (   { Token = t(Word, open(Base, Kinds, _), _), book_own(Book, Own), \+ memberchk(Base, Own) }
    ->  [used(Base, any, plain)],
        (   { memberchk(contrary, Kinds), \+ is_implied(Base, Own) }
        ->  ( { memberchk(event, Kinds) } -> [need(Word, Base, any, [story, plain])] ; [need(Word, Base, any, [told])] )
        ;   { Kinds == [kin] }
        ->  ( { memberchk(Base, [child, kid]) } -> [need(Word, Base, any, [head])] ; refuse(Token) )
        ;   { Kinds == [] }
        ->  [need(Word, Base, any, [story, plain, head])]
        ;   []
        )
    ;   []
    ).
