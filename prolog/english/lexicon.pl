:- module(cluegrid_english_lexicon,
          [ word_class/2,
            closed/2,
            base/2,
            agent_root/2,
            is_person/1,
            is_verb/1,
            other_number/2
          ]).
:- use_module(library(lists), [member/2]).
:- use_module(library(pairs), [pairs_values/2]).
:- use_module(vocabulary, [entry/2]).

/** <module> What kind of word a word is

The closed classes are here. Of them, only determiners, auxiliaries, prepositions, relatives, titles and the adverbs
listed may stand between two items unread. The words of the class `grammar` change a sentence's meaning, so a rule of
the grammar has to account for each.
*/

term_expansion(class(Class, Text), Facts) :-
    split_string(Text, " \n", " ", Parts),
    findall(closed(Word, Class), ( member(Part, Parts), Part \== "", atom_string(Word, Part) ), Facts).
term_expansion(forms(Form, Text), Facts) :-
    split_string(Text, " \n", " ", Parts),
    findall(irregular(Word, Base, Form),
            ( member(Part, Parts), atomic_list_concat([Base|Words], /, Part), member(Word, Words) ),
            Facts).

%!  closed(?Word, ?Class) is nondet.
class(det, "the a an his her their its").
class(be, "is was are were be been being").
class(have, "has have had having").
class(do, "do does did").
class(modal, "will would shall must should").
class(not, "not never").
class(prep, "in on at with from for of to by about as into onto during aboard inside via").
class(particle, "up out off").
class(rel, "who that which whom where when whose").
class(title, "mr mrs ms miss mx dr prof sir dame rev sgt capt col lt").
class(adverb, "also definitely certainly surely currently originally actually indeed then finally eventually always
               recently newly happily proudly successfully officially mainly primarily").
class(number, "zero two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
               seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand
               million billion first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth
               thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth half quarter dozen
               noon midday midnight $ \u00A3 \u20AC \u00A5").
class(pronoun, "one ones").
class(grammar, "and or nor but either neither both if unless whereas while although though because since so yet however
                no none nothing nobody non any anyone anybody some something someone somebody all each every everyone
                everybody many much few several other others another else different same similar separate distinct he
                she it they them him we you i me my our your this these those there here what how why whether whoever
                can cannot could may might ought than too very twice double thrice triple once again ever left right
                next last middle center central end ends top bottom front back rear far near nearby close leftmost
                rightmost topmost extreme side sides opposite across apart away between among amongst beside besides
                adjacent alongside along around round beyond past above below under over beneath underneath atop down
                through throughout toward towards against without except despite instead rather versus outside within
                until till upstream downstream upriver downriver uphill downhill upwind downwind fuller emptier harder
                softer upstairs downstairs before after ahead behind prior north south east west northwest northeast
                southwest southeast clockwise counterclockwise anticlockwise odd even consecutive more less fewer lesser
                greater larger smaller bigger higher lower older younger elder newer earlier later sooner longer shorter
                taller wider narrower broader deeper shallower farther closer nearer heavier lighter faster slower
                quicker cheaper dearer pricier costlier hotter colder warmer cooler better worse thicker thinner richer
                spicier milder poorer stronger weaker louder quieter brighter dimmer short most least fewest greatest
                largest smallest biggest highest lowest oldest youngest eldest newest earliest latest soonest longest
                shortest tallest widest narrowest deepest shallowest farthest closest nearest heaviest lightest fastest
                slowest quickest cheapest dearest priciest costliest hottest coldest warmest coolest best worst thickest
                thinnest richest poorest strongest weakest loudest quietest exactly precisely directly immediately just
                somewhere somewhat sometime slightly only beat beats beaten outscored outscores outweighed outweighs
                outlasted outlasts preceded precedes precede followed follows follow neighbor neighbors in_that_order
                in_some_order").

forms(s, "person/people man/men woman/women child/children foot/feet mouse/mice goose/geese tooth/teeth wife/wives
          knife/knives shelf/shelves scarf/scarves loaf/loaves wolf/wolves calf/calves thief/thieves penny/pence
          gentleman/gentlemen").
forms(past, "bear/born/borne/bore become/became begin/began/begun bend/bent bind/bound bite/bit/bitten bleed/bled
             blow/blew/blown break/broke/broken breed/bred bring/brought build/built buy/bought catch/caught
             choose/chose/chosen cling/clung come/came creep/crept deal/dealt dig/dug dive/dove draw/drew/drawn
             drink/drank/drunk drive/drove/driven dwell/dwelt eat/ate/eaten fall/fell/fallen feed/fed fight/fought
             find/found flee/fled fling/flung fly/flew/flown forget/forgot/forgotten forgive/forgave/forgiven
             freeze/froze/frozen get/got/gotten give/gave/given go/went/gone grind/ground grow/grew/grown hang/hung
             hear/heard hide/hid/hidden hold/held keep/kept kneel/knelt know/knew/known lay/laid lead/led leap/leapt
             learn/learnt lend/lent light/lit lose/lost make/made mean/meant meet/met mow/mown overhear/overheard
             oversee/oversaw/overseen overthrow/overthrew/overthrown pay/paid perform/done rebuild/rebuilt
             rewrite/rewrote/rewritten ride/rode/ridden ring/rang/rung rise/rose/risen run/ran say/said see/saw/seen
             seek/sought sell/sold send/sent sew/sewn shake/shook/shaken shine/shone shoot/shot show/shown
             shrink/shrank/shrunk sing/sang/sung sink/sank/sunk sit/sat slay/slew/slain sleep/slept slide/slid sow/sown
             speak/spoke/spoken speed/sped spell/spelt spend/spent spill/spilt spin/spun spring/sprang/sprung
             stand/stood steal/stole/stolen stick/stuck sting/stung strike/struck sweep/swept swim/swam/swum swing/swung
             take/took/taken teach/taught tear/tore/torn tell/told think/thought throw/threw/thrown
             undergo/underwent/undergone undertake/undertook/undertaken underwrite/underwrote/underwritten
             wake/woke/woken wear/wore/worn weave/wove/woven win/won wind/wound withdraw/withdrew/withdrawn
             withstand/withstood write/wrote/written").

%   The words that have been met. To list all the forms of the vocabulary's would slow every start.
:- dynamic met/2.

%!  word_class(+Word, -Class) is det.
%   Class is a closed one, `mark`, or open(Base, Kinds, Form). Kinds are those of vocabulary.pl, and are empty for an
%   unknown word. Form is `base`, `s`, `past` or `ing`.
word_class(Word, Class) :-
    (   closed(Word, Closed)
    ->  Class = Closed
    ;   number(Word)
    ->  Class = number
    ;   compound(Word)
    ->  Class = mark
    ;   met(Word, Known)
    ->  Class = Known
    ;   open_class(Word, Found),
        ( predicate_property(met(_, _), number_of_clauses(Count)), Count > 20 000 -> retractall(met(_, _)) ; true ),
        assertz(met(Word, Found)),
        Class = Found
    ).

open_class(Word, Class) :-
    (   findall(Base/Form-Kind, inflection(Word, Base, Form, Kind), Found),
        Found = [Base/Form-_|_]
    ->  pairs_values(Found, Kinds),
        Class = open(Base, Kinds, Form)
    ;   atom_length(Word, Length), Length =< 2, \+ ( sub_atom(Word, 0, 1, _, First), First @>= a, First @=< z )
    ->  Class = mark
    ;   unknown_class(Word, Class)
    ).

inflection(Word, Base, Form, Kind) :-
    (   irregular(Word, Base, Form)
    ;   sub_atom(Word, _, 1, 0, Last), regular(Last, Word, Base, Form)
    ;   Base = Word, Form = base
    ),
    entry(Base, Kind),
    ( memberchk(Form, [base, s]) -> true ; Kind == contrary -> true ; is_verb([Kind]) ).

regular(s, Word, Base, s) :-
    other_number(Word, Base),
    Base @< Word,
    \+ sub_atom(Word, _, 2, 0, ss).
regular(s, Word, Base, s) :-
    atom_concat(Stem, ies, Word),
    atom_concat(Stem, y, Base).
regular(d, Word, Base, past) :-
    atom_concat(Stem, ed, Word),
    \+ memberchk(Word, [seed, feed, weed]),
    stem_base(Stem, Base).
regular(g, Word, Base, ing) :-
    atom_concat(Stem, ing, Word),
    stem_base(Stem, Base).

stem_base(Stem, Base) :-
    (   atom_concat(Stem, e, Base)
    ;   Base = Stem
    ;   sub_atom(Stem, Before, 1, 0, Last),
        sub_atom(Stem, 0, Before, _, Shorter),
        ( Last == i -> atom_concat(Shorter, y, Base) ; sub_atom(Shorter, _, 1, 0, Last), Base = Shorter )
    ).

%   Its base need only be the same for all its forms.
unknown_class(Word, open(Base, Kinds, Form)) :-
    (   member(Ending-Form, [ies-s, ied-past, ing-ing, ed-past, s-s]),
        atom_concat(Stem, Ending, Word),
        \+ ( Ending == s, sub_atom(Stem, _, 1, 0, s) ),
        atom_length(Stem, Length), Length >= 3
    ->  true
    ;   Stem = Word, Form = base
    ),
    (   memberchk(Form, [base, s]), agent_root(Stem, Root), entry(Root, Kind)
    ->  Base = Stem,
        ( Kind == contrary -> Kinds = [contrary] ; is_verb([Kind]) -> Kinds = [person] ; Kinds = [] )
    ;   Kinds = [],
        (   sub_atom(Stem, Before, 1, 0, Last), sub_atom(Stem, 0, Before, _, Shorter),
            ( memberchk(Last, [e, y]) ; sub_atom(Shorter, _, 1, 0, Last) )
        ->  Base = Shorter
        ;   Base = Stem
        )
    ).

%!  base(+Word, -Base) is semidet.
%   Fails for a word of a closed class.
base(Word, Base) :-
    word_class(Word, open(Base, _, _)).

%!  agent_root(+Noun, -Verb) is nondet.
%   The verbs that "driver" or "collector" might be made from.
agent_root(Noun, Verb) :-
    member(Ending, [er, or, ist]),
    atom_concat(Stem, Ending, Noun),
    stem_base(Stem, Verb).

%!  is_person(+Kinds) is semidet.
is_person(Kinds) :-
    member(Kind, Kinds),
    memberchk(Kind, [person, man, woman, kin]),
    !.

%!  is_verb(+Kinds) is semidet.
is_verb(Kinds) :-
    member(Kind, Kinds),
    memberchk(Kind, [verb, particular, social, event]),
    !.

%!  other_number(+Word, -Other) is nondet.
%   What its regular plural or singular may be.
other_number(Word, Other) :-
    (   atom_concat(Stem, s, Word)
    ->  (   Other = Stem
        ;   atom_concat(Other, e, Stem), takes_es(Other)
        ;   atom_concat(Root, ie, Stem), atom_concat(Root, y, Other)
        ;   atom_concat(Word, es, Other)
        )
    ;   (   atom_concat(Word, s, Other)
        ;   takes_es(Word), atom_concat(Word, es, Other)
        ;   atom_concat(Root, y, Word), atom_concat(Root, ies, Other)
        )
    ).

takes_es(Word) :-
    sub_atom(Word, _, 1, 0, Last),
    memberchk(Last, [s, x, z, h, o]).
