:- module(cluegrid_english_senses,
          [ comparative/3,
            superlative/2,
            degree/3,
            opposite/2,
            pair_name/2,
            sense/4,
            grows_with/2,
            is_counter/1,
            is_position_noun/1
          ]).
:- use_module(library(lists), [member/2]).
:- use_module(measures, [is_moment/1]).

/** <module> The words that compare, and which way each points along each dimension
*/

term_expansion(comparatives(Joiner, Senses), Facts) :-
    findall(comparative(Word, Sense, Joiner), ( member(Entry, Senses), spelt(Entry, Sense, Word) ), Facts).
term_expansion(senses(Pairs), Facts) :-
    findall(opposite(Up, Down), member(senses(Up, Down, _, _, _), Pairs), Opposites),
    findall(Sense, ( member(Pair, Pairs), pair_sense(Pair, Sense) ), Senses),
    findall(Fact, ( member(Group, [Opposites, Senses]), member(Fact, Group) ), Facts).

spelt(Entry, Sense, Word) :-
    ( Entry = Sense-Words -> member(Word, Words) ; Sense = Entry, Word = Entry ).

pair_sense(senses(Up, Down, First, Plain, Cued), sense(Sense, Dimension, Sign, Level)) :-
    member(Sense-Way, [Up-1, Down-(-1)]),
    member(Level-Entries, [first-First, plain-Plain, cued-Cued]),
    member(Entry, Entries),
    (   Entry = -Group
    ->  Sign is -Way
    ;   Entry = unsure(Group)
    ->  Sign = unsure(Up, Way)
    ;   Group = Entry, Sign = Way
    ),
    in_group(Group, Dimension).

in_group(Group, Dimension) :-
    (   Group == amount
    ->  member(Dimension, [ money, count, score, weight, duration, speed, temperature, area, volume, length, height,
                            width, distance, age, letters
                          ])
    ;   Group == moment
    ->  is_moment(Dimension)
    ;   Group == series
    ->  member(Dimension, [position, order, listed])
    ;   Dimension = Group
    ).

%!  comparative(?Word, ?Sense, ?Joiner) is nondet.
%   Joiner is the word that leads to the thing compared with, or `none`, or `verb` if Word is one.
comparatives(than, [ more, less-[less, fewer], larger-[larger, bigger, greater, fuller],
                     smaller-[smaller, lesser, emptier], higher, lower,
                     older-[older, elder], younger, newer, after-[later], before-[earlier, sooner], longer, shorter,
                     taller,
                     wider-[wider, broader, thicker], narrower-[narrower, thinner], deeper, shallower, farther,
                     closer-[closer, nearer], heavier, lighter, faster-[faster, quicker], slower, cheaper,
                     dearer-[dearer, pricier, costlier, richer], hotter-[hotter, warmer, spicier],
                     colder-[colder, cooler, milder],
                     better,
                     worse, stronger-[stronger, louder, brighter, harder], weaker-[weaker, quieter, dimmer, softer]
                   ]).
comparatives(of, [left, right, ahead-[ahead, front], short, north, south, east, west,
                  upstream-[upstream, upriver, uphill, upwind],
                  downstream-[downstream, downriver, downhill, downwind]]).
comparatives(to, [next-[next, adjacent], before-[prior]]).
comparatives(none, [before, after, above, below-[below, beneath], behind, beyond-[beyond, past], next-[beside]]).
comparatives(verb, [ahead-[beat, beats, beaten, outscored, outscores], before-[preceded, precedes, precede],
                    heavier-[outweighed, outweighs], longer-[outlasted, outlasts],
                    following-[followed, follows, follow]]).

%!  superlative(?Word, ?Sense) is nondet.
superlative(Word, Sense) :-
    memberchk(Word-Sense,
              [ last-last, left-left, right-right, leftmost-left, rightmost-right, top-above, topmost-above,
                bottom-below,
                front-ahead, back-behind, rear-behind, greatest-larger, largest-larger, biggest-larger,
                smallest-smaller,
                highest-higher, lowest-lower, oldest-older, eldest-older, youngest-younger, newest-newer,
                earliest-before,
                soonest-before, latest-after, longest-longer, shortest-shorter, tallest-taller, widest-wider,
                thickest-wider, narrowest-narrower, thinnest-narrower, deepest-deeper, shallowest-shallower,
                farthest-farther, closest-closer, nearest-closer, heaviest-heavier, lightest-lighter, fastest-faster,
                quickest-faster, slowest-slower, cheapest-cheaper, dearest-dearer, priciest-dearer, costliest-dearer,
                richest-dearer, poorest-cheaper, hottest-hotter, warmest-hotter, coldest-colder, coolest-colder,
                best-better, worst-worse, strongest-stronger, loudest-stronger, weakest-weaker, quietest-weaker
              ]).

%!  degree(+Much, +Adjective, -Sense) is semidet.
%   What "more" or "less" means with that adjective.
degree(Much, Adjective, Sense) :-
    member(Adjectives-More/Less,
           [ [expensive, costly, pricey, valuable]-dearer/cheaper, [recent, recently]-newer/older,
             [slowly]-slower/faster, [quickly]-faster/slower, [distant]-farther/closer, [powerful]-stronger/weaker,
             [populous, populated, popular]-stronger/weaker
           ]),
    memberchk(Adjective, Adjectives),
    !,
    ( Much == more -> Sense = More ; Sense = Less ).

%!  opposite(?Up, ?Down) is nondet.
%!  sense(?Sense, ?Dimension, ?Sign, ?Level) is nondet.
%   Sign is 1 if the subject has the greater number, -1 if the lesser, or unsure(Pair, Way) if people differ. Level is
%   `first` for the dimensions that the word is made for, `plain` for those that it suits, and `cued` where some other
%   word has to point there too.
senses([ senses(more, less, [], [], [amount, depth]),
         senses(larger, smaller, [area, volume], [length, width, weight, height],
                [money, count, score, duration, distance]),
         senses(higher, lower, [floor, height, score, -rank, unsure(depth)], [temperature],
                [money, count, weight, duration, speed, area, volume, length, distance, age, unsure(series), year]),
         senses(up, down, [floor, height, -depth, -rank], [unsure(series), unsure(length)], []),
         senses(above, below, [floor, height, -depth, -rank], [score, unsure(series)],
                [money, count, temperature, unsure(length)]),
         senses(older, younger, [age], [-year, -date, -month], []),
         senses(newer, older, [], [year, date, month, -age], []),
         senses(after, before, [moment, rank, series], [], [duration, count, floor, distance, -age]),
         senses(following, preceding, [moment, rank, series], [], [duration]),
         senses(behind, ahead, [rank, position, listed, clock, -score], [moment, duration, unsure(order)],
                [unsure(count), -distance, -length, -money]),
         senses(last, first, [rank, series, floor], [moment], [duration, -score]),
         senses(right, left, [series], [rank], []),
         senses(north, south, [], [unsure(series), unsure(count), unsure(distance), unsure(length)], []),
         senses(east, west, [], [unsure(series), unsure(count), unsure(distance), unsure(length)], []),
         senses(downstream, upstream, [], [unsure(series), unsure(count), unsure(distance), unsure(length)], []),
         senses(longer, shorter, [length, duration, distance, letters], [], [count, clock, width]),
         senses(taller, shorter, [height], [length, floor], [count]),
         senses(wider, narrower, [width], [length], []),
         senses(deeper, shallower, [depth], [length], []),
         senses(farther, closer, [distance], [length], [count, duration]),
         senses(beyond, short, [distance, length], [], [money, count, score, duration, height, weight]),
         senses(heavier, lighter, [weight], [], [count]),
         senses(slower, faster, [duration, -speed], [], [rank, clock, unsure(count)]),
         senses(dearer, cheaper, [money], [], []),
         senses(hotter, colder, [temperature], [], [count, score]),
         senses(worse, better, [rank, -score], [duration], [ unsure(count)]),
         senses(stronger, weaker, [], [count, score], []),
         senses(next, apart, [series, rank, floor], [], [moment, amount])
       ]).

%!  grows_with(+Sense, -Sign) is semidet.
%   With an amount in a list's own unit, the word goes that way along it, whatever the list measures.
grows_with(Sense, Sign) :-
    memberchk(Sense-Sign, [ larger-1, smaller-(-1), longer-1, shorter-(-1), taller-1, wider-1, narrower-(-1), heavier-1,
                            lighter-(-1), hotter-1, colder-(-1), stronger-1, weaker-(-1), deeper-1, shallower-(-1)
                          ]).

%!  is_counter(+Noun) is semidet.
%   With "a", it is an amount of one.
is_counter(Noun) :-
    (   is_position_noun(Noun)
    ;   memberchk(Noun, [floor, level, story, point, vote, goal, page, lap, letter, period, chapter])
    ),
    !.

%!  is_position_noun(+Noun) is semidet.
is_position_noun(Noun) :-
    memberchk(Noun, [ position, place, spot, space, slot, step, rank, row, seat, chair, house, home, door, desk, lane,
                      room, table, stall, booth
                    ]).

%!  pair_name(+Sense, -Pair) is det.
%   One name for a sense and its opposite.
pair_name(Sense, Pair) :-
    ( opposite(Sense, _) -> Pair = Sense ; opposite(Pair, Sense) -> true ; Pair = Sense ).
