:- module(cluegrid_english_directions,
          [ is_about_order/2,
            counts_backward/1,
            direction/6,
            in_setting/5
          ]).
:- use_module(library(lists), [member/2]).
:- use_module(columns,
              [ column_dimension/2, column_items/2, column_keys/2, column_own/2, column_scales/2, counts_by_ones/1,
                counts_from_one/1, is_headed/2, is_own_word/2
              ]).
:- use_module(lexicon, [is_verb/1]).
:- use_module(measures, [is_moment/1, is_positional/1, is_amount_dimension/1]).
:- use_module(senses, [grows_with/2, sense/4]).

/** <module> Which way a word of comparison points along one column
*/

%!  is_about_order(+Sense, +Words) is semidet.
%   "Finished behind" is, and "hides behind" is not.
is_about_order(Sense, Words) :-
    \+ memberchk(Sense, [following, preceding]),
    (   member(t(_, open(Verb, Kinds, _), _), Words), ( Kinds == [] ; is_verb(Kinds) )
    ->  memberchk(Verb, [finish, come, arrive, leave, start, go, perform, rank, win, line, park, seat, speak, run])
    ;   true
    ).

%!  direction(+Sense, +Words, +Column, +Dimension, -Sign, -Level) is semidet.
%   As sense/4, given the sentence's other words. Level may also be `doubtful`, or `measured` if it takes an amount.
direction(Sense, Words, Column, Dimension, Sign, Level) :-
    (   memberchk(Sense-Sign, [higher-1, larger-1, lower-(-1), smaller-(-1)]),
        memberchk(t(_, open(number, _, _), _), Words),
        ( is_positional(Dimension) ; Dimension == count )
    ->  Level = cued
    ;   memberchk(Sense, [above, below, higher, lower]), speaks_of_standing(Words, Column, Dimension)
    ->  once(sense(Sense, order, Sign, _)), Level = cued
    ;   Dimension == length, memberchk(Sense, [higher, lower]), member(t(_, open(Verb, _, _), _), Words),
        memberchk(Verb, [sit, lie, hang, ride, float, rest, sink, reach, bury, dive])       % the length may be a depth
    ->  once(sense(Sense, depth, Sign, _)), Level = cued
    ;   Dimension == duration, memberchk(Sense, [before, after]), may_mark_start(Words, Column)
    ->  once(sense(Sense, duration, Way, Level)),
        ( is_time_since(Column) -> Sign is -Way ; Sign = unsure(after, Way) )
    ;   Sense == behind, ( is_moment(Dimension) ; Dimension == duration ), \+ is_about_order(Sense, Words)
    ->  Sign = 1, Level = cued
    ;   Dimension == order, memberchk(Sense, [ahead, behind]), column_keys(Column, [[ordinal(_)|_]|_]),
        member(t(_, open(Verb, _, _), _), Words), memberchk(Verb, [finish, arrive])
    ->  once(sense(Sense, rank, Sign, Level))
    ;   Dimension == age, memberchk(Sense-Sign, [first-1, last-(-1)]), memberchk(t(_, open(bear, _, _), _), Words)
    ->  Level = plain
    ;   Dimension == clock, memberchk(Sense, [faster, slower]), column_scales(Column, [_, _])     % 3:45, with no pm
    ->  once(sense(Sense, duration, Sign, _)), Level = plain
    ;   is_numbered_in_turn(Sense, Column, Dimension, Sign)
    ->  Level = plain
    ;   sense(Sense, Dimension, Sign, Level)
    ->  true
    ;   memberchk(Sense-Sign, [more-1, less-(-1)]), memberchk(Dimension, [position, floor, order]),     % "2 more rooms"
        member(t(_, Class, _), Words), Class = open(_, _, _), is_own_word(Column, Class),
        column_keys(Column, [[number(_)|_]|_])
    ->  Level = cued
    ;   Dimension == count, memberchk(Sense, [left, right]), member(t(_, Class, _), Words), is_own_word(Column, Class),
        column_scales(Column, [scale(_, _, Values)]), counts_by_ones(Values)         % "2 machines to the left"
    ->  once(sense(Sense, position, Sign, _)), Level = cued
    ;   Dimension == count, memberchk(Sense, [left, right, next]), counts_from_one(Column)
    ->  once(sense(Sense, position, Sign, _)), Level = doubtful
    ;   is_amount_dimension(Dimension), grows_with(Sense, Sign)
    ->  Level = measured
    ).

%   Page 6 comes after page 4, and the 6th edition is newer than the 4th.
is_numbered_in_turn(Sense, Column, Dimension, Sign) :-
    memberchk(Sense-Sign, [after-1, before-(-1), newer-1, older-(-1)]),
    \+ is_moment(Dimension),
    column_own(Column, Own),
    member(Noun, Own),
    (   memberchk(Noun, [edition, version, generation, issue])
    ;   memberchk(Sense, [after, before]), memberchk(Noun, [page, volume, marker, milepost, ticket, track, verse]),
        \+ is_positional(Dimension), column_keys(Column, [[number(_)|_]|_])
    ),
    !.

%   Who started later has been there for less time, and who finished later took more.
may_mark_start(Words, Column) :-
    findall(Verb, member(t(_, open(Verb, _, _), _), Words), Verbs),
    \+ ( member(Verb, Verbs), is_ending(Verb) ),
    (   member(Verb, Verbs), is_starting(Verb)
    ->  true
    ;   column_scales(Column, [scale(Family, Unit, _)|_]), ( Family == months -> true ; number(Unit), Unit >= 86400 )
    ).

is_time_since(Column) :-
    is_headed(Column, [tenure, service, experience, seniority, membership, uptime]).

is_ending(Verb) :-
    memberchk(Verb, [ finish, end, complete, return, expire, ripen, mature, hatch, bloom, sprout, germinate, heal,
                      recover, ready, master, learn, walk, talk, harvest, release, free, graduate, retire, leave, die,
                      close, fail, pay, sell, reach, wean, recapture, rescue, find, catch, arrive, solve, deliver, land,
                      wake, melt, crack, home, discharge, escape, fruit, flower, crawl
                    ]).

is_starting(Verb) :-
    memberchk(Verb, [ start, begin, join, open, hire, due, quit, last, enter, admit, put, set, plant, sow, adopt, buy,
                      borrow, check, post, list, enroll, move, store, launch
                    ]).

%   The higher place may have the lower number.
speaks_of_standing(Words, Column, Dimension) :-
    member(t(_, open(Base, _, _), _), Words),
    (   Dimension == count, memberchk(Base, [place, position, spot, slot, rank, seed, list, priority])
    ;   Dimension == duration, memberchk(Base, [place, position, rank, finish]),
        \+ ( member(t(_, Class, _), Words), is_own_word(Column, Class) )
    ),
    !.

%!  counts_backward(+Column) is semidet.
%   Of "5 below zero" and "10 below zero", the greater number may be the lesser amount.
counts_backward(Column) :-
    column_items(Column, [_-[w(First, _)|Words]|_]),
    (   column_dimension(Column, depth)
    ->  number(First), First < 0
    ;   once(( member(w(Word, _), Words), memberchk(Word, [below, under, early, loss]) ))
    ).

%!  in_setting(+Setting, +Sense, +Dimension, +Plain, -Sign) is semidet.
%   The story may turn a direction round.
in_setting(Setting, Sense, Dimension, Plain, Sign) :-
    (   Setting == []
    ->  Sign = Plain
    ;   memberchk(circular, Setting), memberchk(Dimension, [position, order, listed])
    ->  fail
    ;   (   memberchk(mirrored, Setting), memberchk(Sense, [left, right])
        ;   memberchk(inverted, Setting), Dimension == floor, memberchk(Sense, [above, below, higher, lower, up, down])
        )
    ->  Sign is -Plain
    ;   memberchk(inverted, Setting), Plain = unsure(Pair, Way), memberchk(Pair, [above, higher, up]),
        Dimension \== depth
    ->  Sign is -Way
    ;   memberchk(underground, Setting), Dimension == floor, integer(Plain),
        memberchk(Sense, [above, below, higher, lower, up, down])
    ->  Sign = unsure(above, Plain)
    ;   memberchk(golf, Setting), Dimension == score, memberchk(Sense, [ahead, behind, better, worse, first, last])
    ->  Sign = unsure(behind, Plain)
    ;   Sign = Plain
    ).
