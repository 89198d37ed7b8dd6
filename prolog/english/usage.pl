:- module(cluegrid_english_usage,
          [ class_in_sentence/5
          ]).
:- use_module(library(lists), [append/3, member/2, nextto/3]).
:- use_module(book, [book_currencies/2, book_own/2, book_prepositions/2, book_spellings/2, book_story/2]).
:- use_module(lexicon, [closed/2, is_person/1, is_verb/1, word_class/2]).
:- use_module(quantities, [unit/3]).
:- use_module(senses, [is_counter/1]).

/** <module> What kind of word a word is, given its neighbours
*/

%!  class_in_sentence(+Word, +Previous, +Later, +Book, -Class) is det.
%   Word and each of Later is w(Word, Case). Class is as word_class/2 has it.
class_in_sentence(w(Word, Case), Previous, Words, Book, Class) :-
    word_class(Word, Alone),
    (   atom(Alone), memberchk(Alone, [grammar, number, particle]), ordinary_use(Word, Previous, Words, Book, Ordinary)
    ->  Class = Ordinary
    ;   Case == upper, Words = [w(_, upper)|_], is_family_title(Word)
    ->  Class = title
    ;   Word == free, is_given_away(Previous, Words)
    ->  Class = open(free, [modifier], base)
    ;   Class = Alone
    ).

%   As in "offers free coffee", and not in "is free of cats" or "the sugar free tea".
is_given_away(Previous, [w(Next, _)|_]) :-
    \+ closed(Next, _),
    ( memberchk(Previous, [with, the, a, has, had]) -> true ; word_class(Previous, open(offer, _, _)) ).

is_family_title(Word) :-
    memberchk(Word, [aunt, auntie, uncle, cousin, grandma, grandpa, granny, brother, sister, father]).

%   Where a word of the grammar is just a word.
ordinary_use(Word, _, _, Book, prep) :-
    book_prepositions(Book, Prepositions),
    memberchk(Word, Prepositions).
ordinary_use(Word, _, [w(Next, _)|_], Book, open(Word, [modifier], base)) :-       % the story's "first graders"
    memberchk(Word, [first, second, third, fourth, fifth, sixth]),
    atom(Next),
    book_story(Book, Story),
    atom_concat(Next, s, Plural),
    once(nextto(Word, Plural, Story)),
    word_class(Next, open(_, Kinds, _)),
    ( Kinds == [] ; is_person(Kinds) ).
ordinary_use(can, _, [w(Verb, _), w(Next, _)|_], _, modal) :-
    memberchk(Verb, [hold, go, carry, seat, lift, travel, reach, fly, jump, sleep, store, accommodate, support]),
    ( number(Next) ; memberchk(Next, [somewhat, more, less, fewer, farther]) ).
ordinary_use(can, _, [w(Next, _)|_], Book, modal) :-        % the item is an ability
    atom(Next),
    book_spellings(Book, Spellings),
    get_dict(Next, Spellings, _),
    word_class(Next, open(_, _, base)).
ordinary_use(Word, Previous, [w(Next, _)|_], _, open(Word, [modifier], base)) :-
    memberchk(Word, [out, away]),
    closed(Previous, be),
    ( number(Next) ; memberchk(Next, [for, with, somewhat, longer]) ).
ordinary_use(round, _, [w(Next, _)|_], Book, open(round, [thing], base)) :-
    number(Next),
    book_own(Book, Own),
    memberchk(round, Own).
ordinary_use(close, Previous, [w(Next, _)|_], _, open(close, [verb], base)) :-
    memberchk(Previous, [will, not, to]),
    \+ memberchk(Next, [to, by]).
ordinary_use(Word, Previous, _, Book, open(Word, [thing], base)) :-       % as in "the north side"
    memberchk(Word, [side, round, top, center]),
    book_own(Book, Own),
    ( memberchk(Word, Own) ; Word == side, memberchk(sides, Own) ),
    atom(Previous),
    ( book_spellings(Book, Spellings), get_dict(Previous, Spellings, _) ; \+ closed(Previous, _) ).
ordinary_use(once, _, [w(Next, _)|_], Book, adverb) :-
    word_class(Next, open(_, _, past)),
    book_story(Book, Story),
    book_own(Book, Own),
    member(Word, [once, former, formerly, previous, previously]),
    ( memberchk(Word, Story) ; memberchk(Word, Own) ).
ordinary_use(there, Previous, [w(Next, _)|_], _, adverb) :-
    word_class(Previous, open(Verb, _, _)),
    memberchk(Verb, [work, live, stay, teach, arrive, get, move, study]),
    \+ closed(Next, be).
ordinary_use(across, Previous, Words, _, open(wide, [modifier], base)) :-
    unit(Previous, length, _),
    \+ ( Words = [w(Next, _)|_], memberchk(Next, [from, the]) ).
ordinary_use(Word, Previous, [w(Next, _)|_], _, rel) :-        % as in "the lawn he mows on Monday"
    memberchk(Word, [he, she, they]),
    word_class(Previous, open(_, Kinds, base)),
    ( Kinds == [] ; memberchk(thing, Kinds) ),
    \+ is_person(Kinds),
    ( word_class(Next, open(_, _, _)) ; closed(Next, modal) ).
ordinary_use(down, Previous, [w(Next, _)|_], _, particle) :-
    Next \== from,
    word_class(Previous, open(Verb, _, _)),
    memberchk(Verb, [go, come, shut, close, break, burn, cut, tear, knock, take, lay, pull, sit, track, dig, drill]).
ordinary_use(back, Previous, Words, Book, open(back, [modifier], base)) :-
    \+ ( Words = [w(Next, _)|_], memberchk(Next, [of, from]) ),
    (   number(Previous)
    ->  book_currencies(Book, [_|_])
    ;   word_class(Previous, open(Verb, _, _)), memberchk(Verb, [get, bring, pay, date, send])
    ).
ordinary_use(Word, Previous, _, _, adverb) :-
    memberchk(Word, [he, she, they]),
    memberchk(Previous, [where, which]).
ordinary_use(left, Previous, Words, _, open(leave, [verb], past)) :-
    \+ memberchk(Previous, [the, far, extreme, immediate, his, her, their, '\'s', to, on, or, farthest]),
    Words = [w(Next, _)|_],
    (   memberchk(Next, [a, an, the])
    ->  Words = [_, w(Noun, _)|_], ( unit(Noun, _, _) -> true ; Noun == half )
    ;   \+ memberchk(Next, [of, or, his, her])
    ).
ordinary_use(only, Previous, [w(Next, _)|_], _, adverb) :-
    \+ memberchk(Previous, [none, not, the, if]),
    word_class(Next, open(_, Kinds, _)),
    is_verb(Kinds).
ordinary_use(every, _, [w(Next, _)|_], _, prep) :-
    number(Next).
ordinary_use(Word, Previous, [w(Next, _)|_], _, particle) :-
    memberchk(Word, [down, back]),
    memberchk(Next, [in, on, at, to, by]),
    word_class(Previous, open(Verb, Kinds, _)),
    is_verb(Kinds),
    \+ is_counter(Verb).
ordinary_use(Word, Previous, [w(the, _)|_], _, prep) :-
    memberchk(Word, [over, under, through, along]),
    word_class(Previous, open(Base, _, _)),
    \+ is_counter(Base),
    \+ memberchk(Base, [live, sit, seat, stand, lie, hang, place, park, locate, person, man, woman, apartment, shelf]).
ordinary_use(end, Previous, Words, _, open(end, [verb], base)) :-
    ( memberchk(Previous, [will, not]) -> true ; Words = [w(up, _)|_] ).
ordinary_use(ends, Previous, _, _, open(end, [verb], s)) :-
    \+ memberchk(Previous, [the, two, opposite, far]).
ordinary_use(last, Previous, [w(Next, _)|_], _, open(last, [verb, modifier], base)) :-
    ( memberchk(Previous, [will, not]), number(Next) -> true ; Previous \== the, is_period(Next) ).
ordinary_use(this, _, [w(Next, _)|_], _, open(this, [modifier], base)) :-
    is_period(Next).
ordinary_use(first, Previous, [w(Next, _)|_], _, open(first, [modifier], base)) :-
    atom(Next),
    (   Next == name
    ->  true
    ;   Previous \== the, word_class(Next, open(_, _, past)), \+ word_class(Previous, open(_, _, past))
    ).
ordinary_use(Word, Previous, [w(Next, _)|_], _, adverb) :-
    memberchk(Word, [exactly, precisely, just]),
    ( number(Next) -> true ; closed(Next, number) ; Word == just, memberchk(Previous, [has, had, have]) ).
ordinary_use(Word, _, [w(Next, _)|_], Book, open(Word, [modifier], base)) :-
    book_own(Book, Own),
    memberchk(Word, Own),
    atom(Next),
    word_class(Next, open(Base, _, _)),
    append(_, [Base|_], Own),
    !.

is_period(Word) :-
    memberchk(Word, [season, year, month, week, weekend, night, evening, morning, afternoon, summer, winter, semester]).
