:- module(cluegrid_english_topics,
          [ heading_topics/2,
            heading_verb/2,
            topic_word/2,
            takes_own_verbs/1,
            is_implied/2,
            telltale/2,
            also_spelt/2,
            demonym/2
          ]).
:- use_module(library(lists), [append/3, member/2]).

/** <module> The everyday kinds of list, and the words that go with each
*/

%!  heading_topics(+Bases, -Topics) is det.
heading_topics(Bases, Topics) :-
    findall(Topic, ( member(Base, Bases), heading(Base, Topic) ), Found),
    sort(Found, Named),
    ( Named == [], memberchk(color, Bases) -> Topics = [liked] ; Topics = Named ).

term_expansion(topics(Topics), Facts) :-
    findall(heading(Word, Topic), ( member(topic(Topic, Headings, _), Topics), member(Word, Headings) ), First),
    findall(topic_word(Topic, Word), ( member(topic(Topic, _, Words), Topics), member(Word, Words) ), Second),
    append(First, Second, Facts).

%!  topic_word(?Topic, ?Base) is nondet.
topics([ topic(liked, [favorite, like, love, prefer, enjoy], [ like, love, enjoy, prefer, favor, partial, fond,
                                                               favorite, fan, lover, enthusiast, buff, fanatic
                                                             ]),
         topic(name, [name, surname], [name, call]),
         topic(nationality, [nationality], []),
         topic(occupation, [occupation, job, profession, career], [work]),
         topic(age, [age], [old, year]),
         topic(birthday, [birthday, birth], [bear, birthday]),
         topic(education, [education, degree], [degree, diploma, attend, study]),
         topic(hair, [hair], [haired]),
         topic(house, [house, home], [house, home, villa, live, reside, style, paint, owner]),
         topic(pet, [pet], [pet, aquarium, owner, keeper, like, love, fan, lover, enthusiast]),
         topic(animal, [animal], [show, depict, aquarium, owner, keeper, like, love, fan, lover, enthusiast]),
         topic(food, [food, lunch, dinner, breakfast, dish, meal, snack, fruit, dessert, vegetable],
               [eat, munch, snack, cook, fry, grill, grow, plant, sell, like, love, enjoy, prefer, lover, fan, eater]),
         topic(drink, [drink, beverage, smoothie, juice],
               [drink, sip, sell, like, love, enjoy, prefer, lover, fan, drinker]),
         topic(cigar, [cigar, cigarette], [smoke, smoker, like, love, prefer, partial]),
         topic(book, [book, novel], [read, sell, reader, book, novel, like, love, enjoy, prefer, lover, fan]),
         topic(music, [music], [listen, play, like, love, enjoy, prefer, lover, fan]),
         topic(sport, [sport, game, instrument], [play, coach, player, like, love, enjoy, prefer, lover, fan]),
         topic(hobby, [hobby], [hobbyist, enthusiast, like, love, enjoy, prefer, lover, fan, play]),
         topic(flower, [flower],
               [grow, plant, sell, wear, bouquet, boquet, arrangement, vase, like, love, enjoy, prefer, lover, fan]),
         topic(vacation, [vacation, holiday], [ go, vacation, holiday, trip, tour, retreat, break, like, love, enjoy,
                                                prefer
                                              ]),
         topic(phone, [phone], [owner, user]),
         topic(vehicle, [car, van, truck, vehicle, motorbike], [drive, ride, driver, owner]),
         topic(clothing, [hat, shirt, coat, jacket, scarf, dress, shoe], [wear, dress, wearer])
       ]).

%!  heading_verb(?Noun, ?Verb) is nondet.
%   It tells a list from its counterpart, as departures from arrivals.
heading_verb(departure, depart).
heading_verb(departure, leave).
heading_verb(arrival, arrive).
heading_verb(arrival, land).
heading_verb(loss, lose).
heading_verb(birth, bear).
heading_verb(death, die).

%!  takes_own_verbs(?Topic) is nondet.
%   Its items are the object of few verbs: whoever feeds the cat need not be its owner.
takes_own_verbs(Topic) :-
    member(Topic, [pet, animal, food, drink, cigar, music, sport, vehicle, clothing, house]).

%!  is_implied(+Base, +Own) is semidet.
%   One of those headings is of just what the word would otherwise deny, as "absences" are of missing.
is_implied(Base, Own) :-
    member(Bases-Headings, [ [miss, skip, absent]-[absence, miss], [quit]-[quit, resignation],
                             [former, formerly, previously, ex]-[former, previous, past], [fail]-[failure],
                             [cancel]-[cancellation], [fear, afraid, scared]-[phobia, fear],
                             [allergic]-[allergy, allergen]
                           ]),
    memberchk(Base, Bases),
    member(Heading, Headings),
    memberchk(Heading, Own),
    !.

%!  telltale(?Topic, ?Word) is nondet.
%   ZebraLogic has both pets and animals, with items in common, and only its turn of phrase tells them apart.
telltale(animal, Word) :-
    memberchk(Word, [lover, enthusiast, owner, keeper]).
telltale(pet, Word) :-
    memberchk(Word, [has, owns, aquarium]).

%!  also_spelt(+Word, -Other) is nondet.
also_spelt(Word, Other) :-
    ( nationality(Word, Other) ; nationality(Other, Word) ).

%!  demonym(+Country, -Adjective) is nondet.
%   What it may be.
demonym(Country, Adjective) :-
    memberchk(Country-Adjective,
              [ belgium-belgian, britain-british, denmark-danish, england-english, finland-finnish, france-french,
                germany-german, greece-greek, holland-dutch, iceland-icelandic, ireland-irish, netherlands-dutch,
                norway-norwegian, peru-peruvian, poland-polish, portugal-portuguese, scotland-scottish, spain-spanish,
                sweden-swedish, switzerland-swiss, thailand-thai, turkey-turkish, usa-american, wales-welsh
              ]).
demonym(Country, Adjective) :-
    atom(Country),
    member(Cut, [0, 1]),
    sub_atom(Country, 0, _, Cut, Stem),
    member(Ending, [n, an, ian, ese, i]),
    atom_concat(Stem, Ending, Adjective),
    Adjective \== Country.

nationality(brit, british).
nationality(briton, british).
nationality(dane, danish).
nationality(swede, swedish).
nationality(finn, finnish).
nationality(pole, polish).
nationality(scot, scottish).
nationality(turk, turkish).
nationality(spaniard, spanish).
nationality(englishman, english).
nationality(englishwoman, english).
nationality(frenchman, french).
nationality(frenchwoman, french).
nationality(irishman, irish).
nationality(dutchman, dutch).
nationality(welshman, welsh).
