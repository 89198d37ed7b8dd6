:- module(cluegrid_english_hedges,
          [ prepositions//5,
            particle//3,
            in_its_sense//2,
            of_the_list//2
          ]).
:- use_module(library(lists), [append/3, last/2, member/2, nextto/3]).
:- use_module(columns,
              [ column_dimension/2, column_index/2, column_own/2, column_people/2, column_topics/2, is_headed/2,
                is_quantity/1
              ]).
:- use_module(idioms, [takes_particle/2]).
:- use_module(lexicon, [is_verb/1]).
:- use_module(measures, [is_moment/1, is_positional/1]).
:- use_module(prepositions, [is_of_landmarks/2]).
:- use_module(senses, [is_position_noun/1]).
:- use_module(vouching, [refuse//1, ways/4]).

/** <module> Harmless words that together say less, or something else

The notes are those of evidence.pl.
*/

%!  prepositions(+Book, +Lead, +Column, +Use, +Closing)// is det.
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
    \+ is_headed(Column, [capacity, limit, maximum, max, range, load]).

%   As in "attended by 85 people" and "delayed by 40 minutes".
is_agent_or_change(Before, Dimension) :-
    ( append(_, [Verb, t(_, particle, _)], Before) -> true ; last(Before, Verb) ),
    Verb = t(_, open(Base, _, Form), _),
    (   memberchk(Base, [delay, mark, reduce, discount, increase, raise, extend, shorten, postpone, overdue, cut])
    ->  \+ is_moment(Dimension), \+ is_positional(Dimension)
    ;   Dimension == count, Form == past, \+ memberchk(Base, [win, lose, lead, trail, finish, fall, rise, grow])
    ).

%!  particle(+Column, +Use, +Lead)// is det.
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
