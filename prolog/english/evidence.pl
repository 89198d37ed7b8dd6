:- module(cluegrid_english_evidence,
          [ described//5,
            is_strange_noun/1,
            is_mere_noun/1,
            is_namesake/2,
            linked//6,
            harmless//2,
            in_its_sense//2,
            of_the_list//2,
            refuse//1
          ]).
:- use_module(library(apply), [exclude/3, foldl/4, include/3]).
:- use_module(library(lists), [append/3, last/2, member/2, nextto/3]).
:- use_module(book, [book_column/2, book_own/2]).
:- use_module(columns,
              [ column_dimension/2, column_index/2, column_kin/2, column_manner/2, column_own/2, column_people/2,
                column_topics/2, counts_from_one/1, is_numbered_by/2, is_own_word/2
              ]).
:- use_module(idioms, [takes_particle/2]).
:- use_module(lexicon, [is_person/1, is_verb/1]).
:- use_module(measures, [dimension_word/2, is_moment/1, is_positional/1]).
:- use_module(prepositions, [is_of_landmarks/2]).
:- use_module(senses, [is_position_noun/1]).
:- use_module(topics, [is_implied/2, takes_own_verbs/1, telltale/2, topic_word/2]).

/** <module> Whether the words around an item leave it in the row that is spoken of

`same` is never the default. Each open word needs a reason, and these rules note what they find:

  - score(N): the words point to this reading
  - refused(Word): it can't be right
  - need(Word, Base, Index, Ways): it is right if the rest of the text vouches for the word, in one of those ways
  - used(Base, Index, Use): what this sentence can vouch for. Use is `firm` in a description, which takes it for granted
    that just one row fits; `plain` elsewhere; or `head` for a word that names a row. The Base `$link` stands for
    whatever words lead to an item.
*/

%!  refuse(+Token)// is det.
refuse(t(Word, _, _)) -->
    [refused(Word)].

%!  described(+Book, +Opening, +Mention, +Closing, -Row)// is det.
%   For a noun phrase. Mention is Column-How. Row is row(Kind, Heads), where Kind is `person` or `thing`, and Heads are
%   its head words.
described(Book, Opening, Column-How, Closing, row(Kind, Heads)) -->
    { without_determiner(Opening, Determiner, Words), head_words(Words, Head, Link) },
    (   { Link = [t(_, rel, _), t(_, be, _)|Complement], is_nominal(Complement) }
    ->  heads(Head, Determiner),
        described(Book, Complement, Column-How, Closing, row(_, Inner)),
        { kind(Head, Link, Kind), append(Head, Inner, Heads) }
    ;   { Link = [t(Word, _, _)|_], \+ memberchk(Word, [of, to]) }
    ->  heads(Head, Determiner),
        { kind(Head, Link, Kind), Heads = Head },
        linked(Book, Kind, firm, Link, Column-How, Closing)
    ;   { Link \== [] }
    ->  { kind(Head, Link, Kind), Heads = Head },
        owned(Book, Column, Head),
        kin_phrase(Column, Words),
        { append(Words, Closing, All) },
        foldl(attested(Column, firm, noun), All)
    ;   { is_namesake(Head, Column), Closing = [Verb|_], Verb = t(_, Class, _), Class = open(_, _, past) }
    ->  refuse(Verb),                               % "the skipper Otto met" is not Otto
        { Kind = person, Heads = Head }
    ;   { Head \== [], Closing = [t(_, Class, _)|_], \+ last(Head, t(_, title, _)), is_gap_verb(Class),
          \+ ( last(Head, t(_, Noun, _)), Noun = open(_, _, _), is_own_word(Column, Noun) )
        }
    ->  heads(Head, Determiner),                     % as in "the book Ann wrote"
        { kind(Head, [], Kind), Heads = Head },
        linked(Book, Kind, firm, [t(that, rel, none)], Column-How, Closing)
    ;   { Opening \== [], is_mere_noun(Column-How) }
    ->  [refused(none)],
        { Kind = thing, Heads = [] }
    ;   named(Book, Head, Column-How, Closing, Kind),
        { ( Closing == [] -> Heads = Head ; Heads = Closing ) }
    ).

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

without_determiner(Opening, Determiner, Words) :-
    ( Opening = [t(Determiner, det, _)|Words] -> true ; Determiner = none, Words = Opening ).

head_words([], [], []).
head_words([Token|Tokens], Head, Link) :-
    (   Token = t(_, Class, _), ( Class = open(_, _, _) ; memberchk(Class, [pronoun, title, adverb]) )
    ->  Head = [Token|More],
        (   Tokens = [t(_, Next, _)|_], ( is_participle(Next) ; Next == adverb ), \+ is_modifier(Class, Tokens)
        ->  More = [], Link = Tokens
        ;   head_words(Tokens, More, Link)
        )
    ;   Head = [], Link = [Token|Tokens]
    ).

is_participle(open(_, Kinds, Form)) :-
    ( Form == base -> Kinds == [social] ; Form \== s ).

is_modifier(open(_, [modifier], _), _).

is_gap_verb(open(_, Kinds, Form)) :-
    ( Form == past -> true ; Form == s, is_verb(Kinds) ).

is_nominal([]).
is_nominal([t(_, det, _)|_]).

kind(Head, Link, Kind) :-
    (   ( Link = [t(who, _, _)|_] ; last(Head, t(_, open(Noun, Kinds, _), _)), is_person(Kinds), Noun \== model )
    ->  Kind = person
    ;   Kind = thing
    ).

%   In "the gator that is 10 feet long", it is the rest that picks the row.
heads(Head, Determiner) -->
    foldl(head(Head, Determiner), Head).

head(Head, Determiner, Token) -->
    (   { Token = t(Word, open(Base, Kinds, Form), _) }
    ->  [used(Base, any, head)],
        (   { memberchk(contrary, Kinds) }
        ->  [need(Word, Base, any, [heading])]
        ;   { Kinds \== [] ; Determiner == the, Form \== past, Form \== ing, last(Head, Token) }
        ->  []
        ;   { Determiner == none -> Ways = [story, other_head, heading] ; Ways = [story, head, heading] },
            [need(Word, Base, any, Ways)]
        )
    ;   []
    ).

%   As in "Ann", "the red car" or "Ann's car".
named(Book, Head, Column-How, Closing, Kind) -->
    { append(Head, Closing, Words), column_people(Column, People) },
    (   { append(Before, [t('\'s', _, _)|Owned], Closing) }
    ->  (   { People \== no ; member(t(_, open(_, Kinds, _), _), Before), is_person(Kinds) }
        ->  owned(Book, Column, Owned)
        ;   []
        ),
        { kind(Owned, [], Kind) }
    ;   { Closing \== [] }
    ->  { kind(Closing, [], Kind) }
    ;   { memberchk(People, [identity, role]) -> Kind = person ; kind(Head, [], Kind) }
    ),
    kin_phrase(Column, []),
    (   { How == cardinal, Words \== [] }
    ->  position_said(Column, Head, Closing)
    ;   []
    ),
    ( { Words == [] } -> [] ; contrary_said(Column, Words) ),
    (   { Closing = [t(_, open(Noun, [], base), _)], is_quantity(Column) }        % as in "the $40 restoration"
    ->  [used(Noun, any, head)], foldl(attested(Column, firm, noun), Head)
    ;   foldl(attested(Column, firm, noun), Words)
    ).

is_quantity(Column) :-
    column_dimension(Column, Dimension),
    Dimension \== none,
    \+ is_positional(Dimension).

%   Where each person hates a drink, "the tea drinker" is no one.
contrary_said(Column, Words) -->
    (   { column_manner(Column, contrary),
          \+ ( member(t(_, Class, _), Words), Class = open(_, Kinds, _), is_own_word(Column, Class),
               ( memberchk(contrary, Kinds) ; Kinds == [modifier] )
             )
        }
    ->  [refused(none)]
    ;   []
    ).

%   "Kara's client" is in Kara's row only if the clients are a list of their own.
owned(Book, Column, Words) -->
    (   { member(Token, Words), Token = t(Word, Class, _), Class = open(Base, Kinds, _), is_person(Kinds),
          ( \+ column_people(Column, no) ; memberchk(kin, Kinds), column_kin(Column, none) )
        }
    ->  (   { book_column(Book, Other), Other \== Column, column_kin(Other, none), is_own_word(Other, Class) }
        ->  [vouched(Base)]
        ;   { memberchk(kin, Kinds), column_own(Column, Own), member(Parent, [mother, father, parent]),
              memberchk(Parent, Own),
              column_kin(Column, none), memberchk(Base, [child, kid, son, daughter])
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

%   A bare 3 is a position only in "house 3", and not in "has 3 visitors".
position_said(Column, Before, After) -->
    (   {   last(Before, t(_, Class, _)), Class = open(Base, _, _),
            ( is_own_word(Column, Class) ; is_position_noun(Base) ; Base == number ; is_numbered_by(Column, Base) ),
            \+ ( After = [t(_, open(_, _, s), _)|_], Class = open(_, _, s) )
        ;   ( After = [t(_, Class, _)|_] ; After = [_, t(_, Class, _)] ), Class = open(_, _, Form),
            is_own_word(Column, Class),
            ( Form == base -> true ; \+ counts_from_one(Column) )
        ;   After = [t(Storey, _, _)|_], memberchk(Storey, [story, storey]), column_dimension(Column, floor)
        ;   After == [], last(Before, t(_, Class, _)), memberchk(Class, [be, prep])
        }
    ->  []
    ;   [refused(none)]
    ).

%!  linked(+Book, +Subject, +Use, +Lead, +Mention, +Closing)// is det.
%   For the words that lead from a row to an item. Subject is `person` or `thing`.
linked(Book, Subject, Use, Lead, Column-How, Closing) -->
    { append(Lead, Closing, Words), column_index(Column, Index) },
    [used('$link', Index, Use)],
    (   { How == quoted, column_manner(Column, loose), Lead = [t(_, _, _)|_], last(Lead, t(with, _, _)) }
    ->  foldl(attested(Column, Use, noun), Words)
    ;   kin_phrase(Column, Lead),
        ( { How == cardinal } -> position_said(Column, Lead, Closing) ; [] ),
        prepositions(Book, Lead, Column, Use, Closing),
        in_its_sense(Column, Lead),
        of_the_list(Column, Words),
        particle(Column, Use, Lead),
        other_people(Book, Subject, Lead, Column, Closing),
        contrary_said(Column, Words),
        (   { main_verb(Lead, Before, Verb, After) }
        ->  { verb_role(After, Role), append(Before, After, Rest) },
            attested(Column, Use, Role, Verb)
        ;   { Rest = Lead }
        ),
        { without_incidentals(Rest, Column, Needed) },
        foldl(attested(Column, Use, noun), Needed),
        { without_asides(Closing, Column, Kept) },
        foldl(attested(Column, Use, noun), Kept)
    ).

verb_role(After, Role) :-
    (   memberchk(t(Word, prep, _), After)
    ->  ( memberchk(Word, [by, in, at, on, during]) -> Role = located ; Role = verb )
    ;   Role = transitive
    ).

%   No noun changes the row in "took a sabbatical in March" or "has a runtime of 90 minutes".
without_incidentals([], _, []).
without_incidentals([Token|Tokens], Column, Needed) :-
    (   Token = t(Determiner, det, _),
        Tokens = [t(_, open(_, Kinds, Form), _), Next|Later], memberchk(Form, [base, s]),
        column_manner(Column, loose),
        is_incidental(Kinds, Determiner, Next, Column)
    ->  without_incidentals([Next|Later], Column, Needed)
    ;   Needed = [Token|More],
        without_incidentals(Tokens, Column, More)
    ).

%   Nor does one in "measured 7.3 on the Richter scale".
without_asides(Closing, Column, Kept) :-
    (   is_quantity(Column), column_manner(Column, loose), append(Front, [t(Word, prep, _)|Aside], Closing),
        memberchk(Word, [of, in, on])
    ->  exclude(is_strange_noun, Aside, Known), append(Front, Known, Kept)
    ;   Kept = Closing
    ).

%!  is_strange_noun(+Token) is semidet.
%   It is in no vocabulary, and has no ending that only a verb has.
is_strange_noun(t(_, open(_, [], Form), _)) :-
    memberchk(Form, [base, s]).

is_incidental([], _, t(Word, prep, _), Column) :-
    ( memberchk(Word, [in, at, during]) -> true ; is_quantity(Column) ).
is_incidental([kin], the, t(Word, _, _), _) :-
    memberchk(Word, [who, from, in, with]).

main_verb(Lead, Before, Verb, After) :-
    append(Before, [Verb|After], Lead),
    Verb = t(_, Class, _),
    \+ memberchk(Class, [be, have, do, modal, adverb]),
    \+ ( Class == rel, Verb \= t(whose, _, _) ),
    !,
    Class = open(Base, Kinds, Form),
    Kinds \== [modifier],
    Base \== first,
    (   member(t(_, Auxiliary, _), Before), memberchk(Auxiliary, [be, have])
    ->  ( memberchk(Form, [past, ing]) ; Auxiliary == be, After = [t(_, prep, _)|_] )
    ;   true
    ),
    !.

%   "By" and "about" can mean "near", and "by" and "up to" can set a limit.
prepositions(Book, Lead, Column, Use, Closing) -->
    (   {   append(Before, [Token|After], Lead), Token = t(Word, prep, _), \+ memberchk(t(_, prep, _), After),
            is_loose(Word, Before, After, Column, Closing)
        }
    ->  (   {   is_of_landmarks(Book, Column)
            ;   is_quantity(Column), column_dimension(Column, Dimension), \+ is_moment(Dimension), Word \== about
            }
        ->  { column_index(Column, Index) },
            [used(Word, Index, Use), need(Word, Word, Index, [twice])]
        ;   refuse(Token)
        )
    ;   []
    ).

is_loose(by, Before, After, Column, Closing) :-
    column_dimension(Column, Dimension),
    (   Dimension \== none
    ->  \+ is_agent_or_change(Before, Dimension)
    ;   last(Before, t(_, open(Base, _, _), _)),
        memberchk(Base, [live, sit, seat, stand, park, locate, place, situate, stay, wait, walk, house]),
        \+ ( Base == place, column_people(Column, identity) )
    ;   After = [t(the, _, _)|_], \+ last(Before, t(_, open(_, _, past), _)),
        ( column_people(Column, role) ; member(t(_, open(Noun, _, _), _), Closing), is_position_noun(Noun) )
    ).
is_loose(about, _, [], Column, _) :-
    \+ column_dimension(Column, none).
is_loose(for, Before, [], Column, _) :-
    column_dimension(Column, age),
    \+ last(Before, t(aged, _, _)).
is_loose(to, Before, [], Column, _) :-
    \+ column_dimension(Column, none),
    last(Before, t(up, _, _)),
    \+ ( column_own(Column, Own), member(Noun, [capacity, limit, maximum, max, range, load]), memberchk(Noun, Own) ).

%   As in "attended by 85 people" and "delayed by 40 minutes".
is_agent_or_change(Before, Dimension) :-
    ( append(_, [Verb, t(_, particle, _)], Before) -> true ; last(Before, Verb) ),
    Verb = t(_, open(Base, _, Form), _),
    (   memberchk(Base, [delay, mark, reduce, discount, increase, raise, extend, shorten, postpone, overdue, cut])
    ->  \+ is_moment(Dimension), \+ is_positional(Dimension)
    ;   Dimension == count, Form == past, \+ memberchk(Base, [win, lose, lead, trail, finish, fall, rise, grow])
    ).

%   To give up tea is not to have it. With a number, "gave up 3 goals" can only be what the list counts.
particle(Column, Use, Lead) -->
    (   { append(_, [t(Word, open(Verb, _, _), _), t(Particle, particle, _)|After], Lead),
          \+ takes_particle(Verb, Particle),
          \+ ( After = [t(Next, _, _)|_], says_where(Verb, Particle, Next) ),
          column_dimension(Column, none)
        }
    ->  { column_index(Column, Index), atomic_list_concat([Word, Particle], ' ', Phrase),
          ways(strict, verb, Use, Ways) },
        [used(Verb-Particle, Index, Use), need(Phrase, Verb-Particle, Index, [firm_refrain|Ways])]
    ;   []
    ).

says_where(_, _, in).
says_where(_, _, at).
says_where(Verb, out, of) :-
    memberchk(Verb, [operate, base, carve, build, fashion, craft, sculpt, make]).

%!  in_its_sense(+Column, +Lead)// is det.
%   To want to buy is not to buy, and to start third is not to come third.
in_its_sense(Column, Lead) -->
    (   {   append(_, [Token, t(to, _, _), t(_, Class, _)|_], Lead),
            Token = t(_, open(Verb, Kinds, _), _),
            is_verb(Kinds),
            (   memberchk(Class, [be, have])
            ->  true
            ;   Class = open(_, Next, base), is_verb(Next), \+ memberchk(thing, Next)
            ),
            Token \= t(expected, _, _),
            \+ ( Verb == use, memberchk(t(_, be, _), Lead) ),
            \+ ( memberchk(Verb, [like, love, prefer]), \+ memberchk(t(_, modal, _), Lead), column_topics(Column, []) ),
            \+ memberchk(Verb, [ go, get, come, choose, decide, opt, elect, schedule, set, slate, due, begin, start,
                                 assign, hire, pay, take, plan, book, believe, estimate, know, report, need, apply
                               ])
        }
    ->  { column_index(Column, Index), Token = t(Word, _, _) }, [need(Word, Verb, Index, [firm_refrain])]
    ;   { is_not_so(Lead, Column, Token) }
    ->  refuse(Token)
    ;   { column_dimension(Column, rank), member(t(Word, open(Verb, _, _), _), Lead),
          memberchk(Verb, [start, begin, qualify]) }
    ->  { column_index(Column, Index) }, [need(Word, Verb, Index, [story, heading])]
    ;   []
    ).

is_not_so(Lead, Column, Token) :-
    (   column_dimension(Column, none), last(Lead, Token), Token = t(_, open(leave, _, _), _)
    ;   Token = t(would, _, _), nextto(Token, t(have, _, _), Lead)
    ;   Token = t(_, open(Verb, _, _), _), append(_, [Token, t(Word, _, _), t(Next, Class, _)|_], Lead),
        (   Word == from, Class = open(_, _, ing), memberchk(Verb, [keep, stop, save, hold])
        ;   Word-Next == out-of, Verb == move, column_dimension(Column, none)
        )
    ),
    !.

%!  of_the_list(+Column, +Words)// is det.
%   What was saved is no price, and what was paid is no discount.
of_the_list(Column, Words) -->
    (   { column_dimension(Column, Dimension), Dimension \== none,
          member(t(Word, open(Base, _, _), _), Words), column_own(Column, Own), \+ memberchk(Base, Own),
          is_other_amount(Base, Dimension, Own)
        }
    ->  { column_index(Column, Index) }, [need(Word, Base, Index, [story])]
    ;   []
    ).

is_other_amount(Base, money, Own) :-
    memberchk(Base, [save, change, left, bargain, discount, rebate, refund]),
    \+ is_reduction(Own),
    \+ ( member(Noun, [balance, amount, total]), memberchk(Noun, Own) ).
is_other_amount(Base, _, Own) :-
    memberchk(Base, [pay, cost, spend]),
    is_reduction(Own).
is_other_amount(Base, score, _) :-
    memberchk(Base, [mistake, error, fault]).

is_reduction(Own) :-
    member(Noun, [discount, save, saving, rebate, refund, coupon, markdown, change]),
    memberchk(Noun, Own),
    !.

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
    ;   column_own(Column, Own), member(Noun, [owner, trainer, handler, keeper, breeder]), memberchk(Noun, Own),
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

attested(Column, Use, Role, Token) -->
    (   { Token = t(Word, Class, _), Class = open(Base, Kinds, _) }
    ->  { column_index(Column, Index), column_manner(Column, Manner), column_topics(Column, Topics) },
        [used(Base, Index, Use)],
        (   { is_own_word(Column, Class) }
        ->  ( { is_verb(Kinds), Role \== noun } -> [score(2)] ; [score(4)] )
        ;   { Word == times, column_dimension(Column, count) }
        ->  []
        ;   { memberchk(contrary, Kinds), \+ ( column_own(Column, Own), is_implied(Base, Own) ) }
        ->  { or_by_refrain(Column, firm_refrain, [told], Usual),
              ( memberchk(event, Kinds), is_quantity(Column) -> Ways = [plain|Usual] ; Ways = Usual )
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
        ->  refuse(Token)
        ;   { Kinds == [] }
        ->  [need(Word, Base, any, [story, plain, head])]
        ;   []
        )
    ;   []
    ).
