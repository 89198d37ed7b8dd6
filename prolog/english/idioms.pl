:- module(cluegrid_english_idioms,
          [ idiom/3,
            phrasal/3,
            compound_noun/3,
            takes_particle/2
          ]).
:- use_module(library(lists), [member/2]).

/** <module> Runs of words that do not mean what their parts do
*/

term_expansion(phrasals(Groups), Facts) :-
    findall(phrasal(Verb, Rest, Plain), ( member(Plain-Text, Groups), phrase_in(Text, [Verb|Rest]) ), Facts).
term_expansion(compound_nouns(Groups), Facts) :-
    findall(compound_noun(First, Rest, Kind), ( member(Kind-Text, Groups), phrase_in(Text, [First|Rest]) ), Facts).
term_expansion(particles(Groups), Facts) :-
    findall(takes_particle(Verb, Particle), ( member(Particle-Verbs, Groups), member(Verb, Verbs) ), Found),
    sort(Found, Facts).

phrase_in(Text, Words) :-
    split_string(Text, ",", " \n", Phrases),
    member(Phrase, Phrases),
    atomic_list_concat(Words, ' ', Phrase).

%!  idiom(?First, ?Rest, ?Plain) is nondet.
%   Those words are read as the Plain ones.
idiom(has, [nothing, to, do, with], [is, not, concerned, with]).
idiom(had, [nothing, to, do, with], [was, not, concerned, with]).
idiom(has, [a, neighbor, who], [is, next, to, the, person, who]).
idiom(is, [a, neighbor, of], [is, next, to]).
idiom(next, [door], [next]).
idiom(next, [to, last], [second, to, last]).
idiom(to, [the, immediate], [immediately, to, the]).
idiom(on, [the, immediate], [immediately, on, the]).
idiom(on, [it], []).
idiom(in, [it], []).
idiom(behind, [schedule], [late]).
idiom(below, [the, surface], [deep]).
idiom(beneath, [the, surface], [deep]).
idiom(below, [ground], [deep]).
idiom(below, [sea, level], [deep]).
idiom(above, [sea, level], [high]).
idiom(off, [the, ground], [high]).
idiom(above, [the, ground], [high]).
idiom(words, [per, minute], [wpm]).
idiom(beats, [per, minute], [bpm]).
idiom(miles, [per, gallon], [mpg]).
idiom(been, [up, for], [been, running, for]).
idiom(once, [every], [every]).
idiom(percent, [off], [percent]).
idiom(more, [times], [more, occasions]).
idiom(fewer, [times], [fewer, occasions]).
idiom(can, [not], [must, not]).
idiom(could, [not], [must, not]).
idiom(cannot, [], [must, not]).
idiom(is, [able, to], [will]).
idiom(whoever, [], [the, person, who]).
idiom(someone, [], [a, person]).
idiom(somebody, [], [a, person]).
idiom(that, [of], [the, one, of]).
idiom(those, [of], [the, one, of]).
idiom(after, [school], [late]).
idiom(after, [class], [late]).
idiom(after, [work], [late]).
idiom(his, [or, her], [their]).
idiom(on, [top, of, the], [atop, the]).
idiom(under, [the, name], [with, the, name]).
idiom(to, [it], []).
idiom(that, [on], [the, one, on]).
idiom(that, [for], [the, one, for]).
idiom(out, [of, service], [offline]).
idiom(out, [of, order], [offline]).
idiom(need, [not], [may, not]).
idiom(for, [the, first, time], []).
idiom(did, [it], [confessed]).
idiom(closer, [to, the, surface], [shallower]).
idiom(nearer, [the, surface], [shallower]).
idiom(farther, [from, the, surface], [deeper]).
idiom(because, [of], [for]).
idiom(best, [known], [known]).
idiom(was, [down, to], [was, at]).
idiom(is, [down, to], [is, at]).
idiom(on, [the, way, to], [going, to]).
idiom(on, [his, way, to], [going, to]).
idiom(on, [her, way, to], [going, to]).
idiom(on, [its, way, to], [going, to]).
idiom(en, [route, to], [going, to]).
idiom(the, [same, person, as], []).
idiom(the, [same, as], []).
idiom(in, [that, order], [in_that_order]).
idiom(in, [this, order], [in_that_order]).
idiom(in, [some, order], [in_some_order]).
idiom(in, [either, order], [in_some_order]).
idiom(in, [any, order], [in_some_order]).
idiom(in, [no, particular, order], [in_some_order]).
idiom(not, [necessarily, in, that, order], [in_some_order]).
idiom(in, [between], [between]).
idiom(smokes, [many, unique], [smokes]).                    % these two are slips of ZebraLogic's
idiom(loves, [the, spaghetti, eater], [loves, spaghetti]).

%!  phrasal(?Verb, ?Rest, ?Plain) is nondet.
%   Any form of that verb, with those words after it, is that form of the Plain verb. One that is in no vocabulary
%   needs vouching for.
phrasals([ tend-"look after, watch over, preside over",
           deliver-"drop off",
           win-"take home, walk away with, come away with",
           bring-"come back with, come home with, haul away, bring back",
           visit-"pass through",
           land-"touch down, splash down",
           reach-"make it to, top out at, max out at",
           finish-"reach the top, reach the bottom, reach the end, reach the finish, get to the top, get to the bottom,
                   cross the finish line",
           contract-"come down with",
           consume-"go through, burn through",
           emulate-"name after, model after, pattern after, take after, ask after",
           release-"set free, go free",
           assemble-"put together",
           inherit-"hand down",
           weigh-"tip the scales at",
           vanish-"go missing",
           dock-"tie up",
           sing-"belt out",
           get-"take over, put in for, settle on, stock up on",
           design-"intend for",
           base-"build around, revolve around, center around, center on",
           specialize-"struggle with, have trouble with",
           donate-"give away",
           eliminate-"knock out, vote off, vote out, send home, drop out, bow out, flunk out, bust out, bowl out",
           cover-"range over, spread over",
           appear-"go before the board, go before the judge, go before the committee, go before the council,
                   go before the panel, appear before the board, appear before the judge, appear before the committee"
         ]).

%!  compound_noun(?First, ?Rest, ?Kind) is nondet.
%   It is one noun of that kind, though it has a word of the grammar in it.
compound_nouns([ person-"trick or treater, trick or treaters, passer by, stand in, walk on, grown up, right hander,
                         exchange student, exchange students, left hander, front man, center fielder",
                 thing-"bed and breakfast, bed and breakfasts, b and b, hit and run, rock and roll, fish and chips,
                        mac and cheese, track and field, show and tell, search and rescue, arts and crafts,
                        jack o lantern, jack o lanterns, jack in the box, merry go round, break in, break ins, drive in,
                        check in, check ins, check up, check ups, sit ups, push ups, pull ups, tune up, start up,
                        cook off, bake off, play off, add on, add ons, half life, half lives, half marathon,
                        short story, short stories, short film, short films, side dish, side dishes, side effect,
                        side effects, top speed, top hat, front yard, back yard, front desk, front page, middle name,
                        middle school, round trip, best seller, personal best, data center, call center,
                        shopping center, community center, visitor center, fitness center, garden center,
                        convention center, medical center, research center, distribution center, science center,
                        rescue center, rec center, recreation center, senior center, first aid, first edition,
                        face value"
               ]).

%!  takes_particle(?Verb, ?Particle) is nondet.
%   Together they still mean having or doing, as "pick up" does and "give up" does not.
particles([ up-[ end, wind, pick, set, sign, show, turn, head, go, put, dress, dig, make, serve, line, grow, wake, snap,
                 open, fill, ring, get, take, cook, whip, rack, start, come, team, bring, write, clean, hang, fix, draw,
                 dream, pull, scoop, wrap, wash, run, tune, patch, polish, stock, load, rig, sew, climb, hike, look,
                 pack, round, bake, brew, mix, hook, tie, lock, prop, use, haul, dredge, send, print, save, suit, pop
               ],
            out-[ pick, take, send, set, check, come, head, go, put, try, rent, start, carry, ship, work, hand, print,
                  hide, camp, hang, stretch, lay, max, top, roll, dig, dish, move, fly, sail, ride, give, pay, seek,
                  scout, stake, haul, fill, test, bring, pull, act, spell, call, map, clean, pass, deck, carve, dine
                ],
            off-[ set, start, drop, head, show, kick, lift, top, cast, blast, tee, go, send, ship, finish, pay, take,
                  auction, moor, anchor, sink, spot, sight, catch, find, locate, wreck, dive, fish, jump
                ],
            down-[ come, go, ski, sled, sail, float, raft, paddle, ride, slide, track, hunt, shoot, bring, cut, chop,
                   tear, knock, write, lay, put, gulp, wolf, travel, hand, pass
                 ],
            back-[come, go, move, fly, head, travel, date, bring, send, arrive, get]
          ]).
