:- module(cluegrid_english_usage,
          [ class_in_sentence/5
          ]).
:- use_module(library(apply), [partition/4]).
:- use_module(library(lists), [append/3, member/2, nextto/3]).
:- use_module(book, [book_column/2, book_own/2, book_spellings/2, book_story/2, has_dimension/2]).
:- use_module(columns,
              [ column_dimension/2, column_own/2, column_people/2, column_scales/2, is_headed/2, is_own_word/2
              ]).
:- use_module(lexicon, [closed/2, is_person/1, is_verb/1, word_class/2]).
:- use_module(measures, [is_moment/1]).
:- use_module(neighbors, [follows_count/1, is_item_ahead/3, verb_before/2, word_before/2]).
:- use_module(particles, [ordinary_place/5]).
:- use_module(quantities, [calendar_word/2, unit/3]).
:- use_module(senses, [comparative/3]).

/** <module> What kind of word a word is, given its neighbours
*/

%!  class_in_sentence(+Word, +Before, +Later, +Book, -Class) is det.
%   Word and each of Later is w(Word, Case). Before has the earlier tokens, nearest first. Class is as word_class/2 has
%   it.
class_in_sentence(w(Word, Case), Before, Later, Book, Class) :-
    word_class(Word, Alone),
    ( reclassed(Alone, Word, Case, Before, Later, Book, Other) -> Class = Other ; Class = Alone ).

reclassed(modal, will, _, [t(Previous, _, _)|_], [w(Next, _)|_], _, open(will, [thing], base)) :-
    memberchk(Previous, [the, a, his]),
    closed(Next, _).
reclassed(modal, will, upper, _, Later, Book, open(will, [], base)) :-
    is_first_name(will, Later, Book).
reclassed(have, having, _, [t(_, Noun, _)|_], _, _, open(take, [verb], ing)) :-
    ( Noun = open(_, _, base) ; Noun == pronoun ).
reclassed(grammar, Word, Case, Before, Later, Book, Class) :-
    (   Word == may, Case == upper, is_first_name(may, Later, Book)
    ->  Class = open(may, [], base)
    ;   ordinary(Word, Before, Later, Book, Class)
    ).
reclassed(number, Word, _, Before, Later, Book, Class) :-
    ordinary(Word, Before, Later, Book, Class).
reclassed(particle, Word, _, Before, Later, Book, Class) :-
    ordinary(Word, Before, Later, Book, Class).
reclassed(open(Base, Kinds, Form), Word, Case, Before, Later, Book, Class) :-
    (   Word == doing
    ->  Later = [w(Speed, _)|_], number(Speed), Class = open(go, [verb], ing)
    ;   Case == upper, Later = [w(_, upper)|_], is_title(open(Base, Kinds, Form), Before)
    ->  Class = title
    ;   Word == free
    ->  is_given_away(Before, Later), Class = open(free, [modifier], base)
    ;   part_of_period(Word, Dimension, From, To), divides_list(Book, Dimension, From, To),
        \+ is_item_ahead(Book, [w(Word, Case)|Later], _),
        Class = grammar
    ).

is_first_name(Word, Later, Book) :-
    is_item_ahead(Book, [w(Word, upper)], _),
    \+ leads_verb(Later).

ordinary(Word, Before, Later, Book, Class) :-
    (   ordinary_place(Word, Before, Later, Book, Class)
    ;   word_before(Before, Previous), ordinary_use(Word, Previous, Before, Later, Book, Class)
    ;   in_own_phrase(Word, Later, Book), Class = open(Word, [modifier], base)
    ).

%   In the numbers that a list of that dimension gets, from one up to another.
part_of_period(morning, clock, 0, 720).
part_of_period(afternoon, clock, 720, 1080).
part_of_period(evening, clock, 1020, 1440).
part_of_period(night, clock, 1080, 1800).
part_of_period(weekday, weekday, 1, 6).
part_of_period(weekend, weekday, 6, 8).
part_of_period(spring, month, 3, 6).
part_of_period(summer, month, 6, 9).
part_of_period(autumn, month, 9, 12).
part_of_period(winter, month, 12, 15).
part_of_period(winter, month, 1, 3).

%   Then "on Tuesday morning" says more than the day, and the word can't go unread.
divides_list(Book, Dimension, From, To) :-
    book_column(Book, Column),
    column_dimension(Column, Dimension),
    column_scales(Column, [scale(_, _, Values)|_]),
    partition(is_within(From, To), Values, [_|_], [_|_]).

is_within(From, To, Value) :-
    From =< Value,
    Value < To.

leads_verb([w(Next, _)|_]) :-
    word_class(Next, Class),
    ( Class = open(_, _, base) -> true ; memberchk(Next, [be, have, not, either, neither]) ).

%   As in "Aunt Ann", and "the knife Officer Ortiz found".
is_title(open(Noun, Kinds, base), Before) :-
    (   memberchk(Noun, [aunt, auntie, uncle, cousin, grandma, grandpa, granny, brother, sister, father])
    ->  true
    ;   memberchk(person, Kinds), Before = [t(_, open(_, _, Form), none)|_], Form \== past,
        memberchk(t(the, _, _), Before)
    ).

%   As in "offers free coffee", and not in "is free of cats" or "the sugar free tea".
is_given_away([t(Previous, Class, _)|_], [w(Next, _)|_]) :-
    \+ ( closed(Next, _), \+ comparative(Next, _, than) ),          % a cooler is a gift
    ( memberchk(Previous, [with, the, a, has, had]) -> true ; Class = open(offer, _, _) ).

%   As "top" is in "top speed", under that heading.
in_own_phrase(Word, [w(Next, _)|_], Book) :-
    book_own(Book, Own),
    memberchk(Word, Own),
    atom(Next),
    word_class(Next, open(Base, _, _)),
    memberchk(Base, Own).

%   Where a word of the grammar is just a word.
ordinary_use(can, Previous, _, [w(Next, _)|Later], Book, modal) :-
    atom(Next),
    (   Next == be
    ->  Later = [w(Participle, _)|_], word_class(Participle, open(Verb, _, past)),
        \+ memberchk(Verb, [place, seat, put, position, assign, match, pair, schedule])
    ;   word_class(Next, open(_, _, base)),
        (   memberchk(Previous, [who, that, which])
        ;   book_spellings(Book, Spellings), get_dict(Next, Spellings, _)           % the item is an ability
        ;   memberchk(Next, [ hold, carry, seat, lift, reach, fly, jump, sleep, store, accommodate, support, tow, haul,
                              pull, dive, swim, type, print, pump, produce, withstand, handle, last, bench, throw,
                              process, generate, say, speak, juggle, recite, spell, climb
                            ])
        ;   memberchk(Next, [go, travel, run, fit, serve, cover, stay, feed, house, eat, name, hit]),
            Later = [w(After, _)|_],
            ( number(After) ; memberchk(After, [somewhat, more, less, fewer, farther, up, for]) )
        )
    ).
ordinary_use(round, _, _, [w(Next, _)|_], Book, open(round, [thing], base)) :-
    number(Next),
    book_own(Book, Own),
    memberchk(round, Own).
ordinary_use(round, Previous, _, _, _, open(round, [thing], base)) :-
    ( number(Previous) ; Previous == one ).
ordinary_use(quarter, Previous, _, _, Book, open(quarter, [thing], base)) :-
    memberchk(Previous, [first, second, third, fourth, st, nd, rd, th]),
    book_own(Book, Own),
    memberchk(quarter, Own).
ordinary_use(second, per, _, _, _, open(second, [thing], base)).
ordinary_use(top, _, _, [w(out, _)|_], _, open(top, [verb], base)).
ordinary_use(top, Previous, _, [w(Next, _)|_], Book, open(top, [modifier], base)) :-        % "whose top issue"
    memberchk(Previous, [whose, '\'s']),
    word_class(Next, Class),
    book_column(Book, Column),
    column_dimension(Column, none),
    is_own_word(Column, Class).
ordinary_use(close, Previous, _, [w(Next, _)|_], _, open(close, [verb], base)) :-
    memberchk(Previous, [will, not, to]),
    \+ memberchk(Next, [to, by]).
ordinary_use(once, _, _, [w(Next, _)|_], Book, adverb) :-
    word_class(Next, open(_, _, past)),
    book_story(Book, Story),
    book_own(Book, Own),
    member(Word, [once, former, formerly, previous, previously]),
    ( memberchk(Word, Story) ; memberchk(Word, Own) ).
ordinary_use(there, _, Before, [w(Next, _)|_], _, adverb) :-
    verb_before(Before, Verb),
    memberchk(Verb, [work, live, stay, teach, arrive, get, move, study, spend, go, travel, fly, drive]),
    \+ closed(Next, be).
ordinary_use(only, Previous, _, [w(Next, _)|_], _, adverb) :-
    \+ memberchk(Previous, [none, not, the, if]),
    word_class(Next, open(_, Kinds, _)),
    is_verb(Kinds).
ordinary_use(Word, _, Before, [w(Next, _)|_], Book, prep) :-         % what "hasn't erupted since 1902" did so then
    memberchk(Word, [since, until]),
    ( number(Next) -> true ; calendar_word(Next, _) ),
    \+ ( member(t(Denial, Class, _), Before), ( Class == not ; Denial == no ) ),
    findall(Dimension, ( has_dimension(Book, Dimension), is_moment(Dimension) ), [Only]),
    memberchk(Only, [year, month, date]).
ordinary_use(every, _, _, [w(Next, _)|_], _, prep) :-
    number(Next).
ordinary_use(some, _, [t(_, Class, _)|_], Later, Book, det) :-                       % "bought some figs"
    ( Class == prep ; Class == particle ; Class == have ; Class = open(_, _, _) ),
    is_item_ahead(Book, Later, Column),
    column_dimension(Column, none),
    column_people(Column, no).
ordinary_use(end, Previous, _, Later, _, open(end, [verb], base)) :-
    ( memberchk(Previous, [will, not]) -> true ; Later = [w(up, _)|_] ).
ordinary_use(ends, Previous, _, _, _, open(end, [verb], s)) :-
    \+ memberchk(Previous, [the, two, opposite, far]).
ordinary_use(last, Previous, _, [w(Next, _)|_], Book, open(last, [verb, modifier], base)) :-
    (   memberchk(Previous, [will, not, to, can]), ( number(Next) ; memberchk(Next, [for, somewhat, longer]) )
    ->  true
    ;   Previous \== the, is_period(Next),
        \+ ( Next == year, number(Previous), has_dimension(Book, age) )
    ).
ordinary_use(this, _, _, [w(Next, _)|_], _, open(this, [modifier], base)) :-
    is_period(Next).
ordinary_use(neighbor, the, _, [w(Next, _)|_], _, open(neighbor, [person], base)) :-
    ( memberchk(Next, [who, whose, with, from, in, at, on]) -> true ; word_class(Next, open(_, _, ing)) ).
ordinary_use(him, _, Before, [w(Next, _)|_], Book, adverb) :-                       % the story's own hero
    verb_before(Before, Verb),
    memberchk(Verb, [sell, give, bring, teach, cost, earn, take, send, serve, win, pay, net, offer, charge, lend, owe]),
    ( closed(Next, det) ; number(Next) ; Next == ($) ),
    book_story(Book, Story),
    once(( member(Pronoun, [he, his]), memberchk(Pronoun, Story) )).
ordinary_use(best, _, Before, _, _, open(best, [modifier], base)) :-               % at one thing, of all that one did
    (   Before = [t(_, do, _)|_]
    ;   Before = [t(_, open(_, _, _), _)|_], append(Liked, [t(_, open(Verb, _, _), _)|_], Before),
        memberchk(Verb, [like, love]), memberchk(t(_, _, firm(_, _)), Liked)
    ).
ordinary_use(right, Previous, Before, [w(Next, _)|Later], _, open(correct, [modifier], base)) :-
    (   ( closed(Previous, be) ), ( number(Next) ; memberchk(Next, [more, fewer, somewhat]) )
    ->  once(( member(w(Noun, _), Later), memberchk(Noun, [times, occasions]) ))
    ;   memberchk(Previous, [questions, answers, words, problems, question, answer]), follows_count(Before)
    ).
ordinary_use(right, Previous, _, [], _, open(correct, [modifier], base)) :-
    memberchk(Previous, [questions, answers, words, problems]).
ordinary_use(without, _, _, [w(Noun, _), w(Next, _)|_], _, open(without, [modifier], base)) :-
    memberchk(Noun, [power, electricity, water, sleep, food, service, heat, rain, internet]),
    ( number(Next) ; memberchk(Next, [for, somewhat, longer]) ).
ordinary_use(Word, _, _, Later, Book, open(follow, [verb], Form)) :-
    memberchk(Word-Form, [follow-base, follows-s, followed-past]),
    (   Later = [w(a, _), w(Noun, _), w(of, _)|_], atom(Noun)
    ;   ( Later = [w(Article, _)|Named], closed(Article, det) -> true ; Named = Later ),
        is_item_ahead(Book, Named, Column),
        is_headed(Column, [river, route, trail, road, path, diet, plan, recipe, method, religion, team, sport, subject])
    ).
ordinary_use(Word, Previous, Before, Later, Book, open(Word, [modifier], base)) :-
    memberchk(Word, [first, last]),
    (   Later = [w(Next, _)|_], atom(Next), word_class(Next, open(Base, _, Form)),
        (   Base == name
        ;   Form == past, Previous \== the, \+ ( Before = [t(_, open(_, _, past), _)|_] )       % "was last seen"
        ;   Form == base, memberchk(Previous, [his, her, its, their])
        )
    ;   Before = [t(_, _, firm(1, [item(Index, _, _)]))|_],                         % 'said "ball" first'
        book_column(Book, Column), arg(1, Column, Index),
        column_dimension(Column, Dimension), memberchk(Dimension, [none, letters]),
        column_own(Column, Own), memberchk(Word, Own)
    ).
ordinary_use(Word, _, _, [w(Next, _)|_], Book, open(Word, [modifier], base)) :-     % the story's "first graders"
    memberchk(Word, [first, second, third, fourth, fifth, sixth]),
    atom(Next),
    book_story(Book, Story),
    atom_concat(Next, s, Plural),
    once(nextto(Word, Plural, Story)),
    word_class(Next, open(_, Kinds, _)),
    ( Kinds == [] ; is_person(Kinds) ).
ordinary_use(Word, Previous, _, _, Book, open(Word, [thing], base)) :-              % as in "the north side"
    memberchk(Word, [side, round, top, center]),
    atom(Previous),
    (   book_own(Book, Own),
        ( memberchk(Word, Own) ; Word == side, memberchk(sides, Own) ),
        ( book_spellings(Book, Spellings), get_dict(Previous, Spellings, _) ; \+ closed(Previous, _) )
    ;   Word == center, word_class(Previous, open(_, Kinds, base)), \+ is_verb(Kinds),
        book_story(Book, Story), append(_, [Previous, Noun|_], Story), memberchk(Noun, [center, centers])
    ).
ordinary_use(Word, Previous, _, Later, _, Class) :-
    memberchk(Word, [he, she, they]),
    (   memberchk(Previous, [where, which])
    ->  Class = adverb
    ;   Later = [w(Next, _)|_],                                                     % "the lawn he mows on Monday"
        word_class(Previous, open(_, Kinds, base)),
        ( Kinds == [] ; memberchk(thing, Kinds) ),
        \+ is_person(Kinds),
        ( word_class(Next, open(_, _, _)) ; closed(Next, modal) ),
        Class = rel
    ).
ordinary_use(Word, Previous, _, [w(Next, _)|_], _, adverb) :-
    memberchk(Word, [exactly, precisely, just]),
    ( number(Next) -> true ; closed(Next, number) ; Word == just, memberchk(Previous, [has, had, have]) ).
ordinary_use(half, Previous, _, [w(Next, _)|_], Book, open(half, [modifier], base)) :-
    closed(Previous, det),
    \+ unit(Next, _, _),
    book_story(Book, Story),
    once(nextto(half, Next, Story)),
    \+ closed(Next, _).

is_period(Word) :-
    memberchk(Word, [season, year, month, week, weekend, night, evening, morning, afternoon, summer, winter, semester]).
