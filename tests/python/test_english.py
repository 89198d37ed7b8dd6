"""Magazine English: what is read, and what is refused."""

import itertools
import pickle
import random
import textwrap

import pytest
from helpers import ROOT, messages, run, solve

import cluegrid
from cluegrid.clues import english, first

REGATTA = """\
minutes: 31, 32, 33, 34, 35
skipper: Ines Moor, Otto Lang, Pavel, Uma, Vic
sail: amber, coral, jade, black, white
day: Monday, Tuesday, Wednesday, Thursday, Friday
fee: $4.50, $5.25, $6.00, $6.75, $7.50
women: Ines Moor, Uma
"""
STREET = """\
color: red, green, ivory, yellow, blue
nationality: Dane, Spaniard, Pole, Finn, Greek
drink: coffee, tea, milk, juice, water
pet: dog, snails, fox, horse, zebra
age: 20, 25, 30, 35, 40
"""


def read(lists, sentence):
    [clue] = cluegrid.from_text(f"{lists}\n1. {sentence}\n").clues
    assert clue.text == sentence
    return repr(clue.clue).replace("'Otto Lang'", "otto").replace("'Ines Moor'", "ines").replace("'", "").lower()


def cases(table):
    lines = table.strip().splitlines()
    return [tuple(part.strip().replace("\\n", "\n") for part in line.split("=>")) for line in lines]


@pytest.mark.parametrize(
    ("sentence", "clue"),
    cases("""
Otto had the jade sail. => same(otto, jade)
The jade sail wasn't Lang's. => different(jade, otto)
Ms. Moor did not sail on Monday or Tuesday. => different(ines, [monday, tuesday])
Otto was either the skipper with the jade sail or the one who paid $6. => one_of(otto, [jade, $6.00])
Either Otto or Ines took 33 minutes. => one_of(33, [otto, ines])
Neither Otto nor the boat with the jade sail paid $4.50. => different([otto, jade, $4.50])
Otto's sail was neither coral nor jade. => different(otto, [coral, jade])
Of Otto and Uma, one paid $6.75 and the other sailed on Friday. => pairs([otto, uma], [$6.75, friday])
Otto, Uma and the skipper who paid $6 are three different people. => different([otto, uma, $6.00])
Otto's boat and the boat with the jade sail were different entries. => different(otto, jade)
Otto paid 75 cents more than Ines. => fee(otto) =:= fee(ines)+0.75
Otto paid a dollar and 50 cents less than Ines. => fee(otto) =:= fee(ines)-1.5
Otto finished a minute after Ines. => minutes(otto) =:= minutes(ines)+1
Otto came in a minute behind Ines. => minutes(otto) =:= minutes(ines)+1
Otto paid more than Ines by 75 cents. => fee(otto) =:= fee(ines)+0.75
Otto finished second to last. => same(otto, 34)
The skipper with a time of 33 minutes paid less than Ines. => fee(33) < fee(ines)
The five skippers will be Otto, Uma, Vic, Pavel and the one who paid $6. => different([otto, uma, vic, pavel, $6.00])
Otto beat Ines by 2 minutes. => minutes(otto) =:= minutes(ines)-2
Otto sailed the day before Ines. => day(otto) =:= day(ines)-1
Otto sailed earlier in the week than Ines. => before(otto, ines)
Otto was faster than Ines. => minutes(otto) < minutes(ines)
Otto's fee was higher than Ines's. => fee(otto) > fee(ines)
Otto took at least 2 minutes longer than Ines. => minutes(otto)-minutes(ines) >= 2
Otto finished either a minute before or a minute after Ines. => abs(minutes(otto)-minutes(ines)) =:= 1
Otto paid more than $6.50. => one_of(otto, [$6.75, $7.50])
Otto, who didn't have the jade sail, came second. => (different(otto, jade), same(otto, 32))
If Otto had the amber sail, then Ines finished last. => implies(same(otto, amber), same(ines, 35))
The woman with the jade sail paid $6. => (one_of(jade, [ines, uma]), same(jade, $6.00))
Otto sailed sometime after Ines but before Uma. => (after(otto, ines), before(otto, uma))
Vic (who paid $6) won, and Uma finished last. => (same(vic, $6.00), same(vic, 31), same(uma, 35))
"""),
)
def test_a_magazine_clue(sentence, clue):
    assert read(REGATTA, sentence) == clue


@pytest.mark.parametrize(
    ("sentence", "clue"),
    cases("""
Coffee is drunk in the green house. => same(coffee, green)
The Danish man keeps a snail. => same(dane, snails)
The green house is immediately to the right of the ivory house. => directly_after(green, ivory)
Milk is drunk in the middle house. => same(milk, 3)
The man who drinks tea lives in the house next to the house where the horse is kept. => adjacent(tea, horse)
The Finn has a neighbor who drinks water. => adjacent(finn, water)
At the fourth position is the one who drinks tea. => same(tea, 4)
At one of the ends is the 25-year-old. => one_of(25, [1, 5])
The Pole is somewhere between the youngest man and the fox owner, in that order. => ordered([20, pole, fox])
The oldest is exactly to the left of the Greek. => directly_before(40, greek)
There are two houses between the Pole and the fox. => distance(pole, fox, 3)
The Pole lives two houses from the Finn. => distance(pole, finn, 2)
The Pole lives in the second house from the right. => same(pole, 4)
The Pole does not live next to the blue house. => not(adjacent(pole, blue))
The Pole is next to the Finn or the fox owner. => at_least(1, [adjacent(pole, finn), adjacent(pole, fox)])
The Pole is older than the Finn and the fox's owner. => (age(pole) > age(finn), age(pole) > age(fox))
The Pole was born 5 years before the Finn. => age(pole) =:= age(finn)+5
The man next to the Pole drinks tea. => adjacent(tea, pole)
The person who lives two houses from the Pole is the Finn. => distance(finn, pole, 2)
To the immediate left of the Pole is the fox owner. => directly_before(fox, pole)
The Pole is next to last. => same(pole, 4)
The Pole is next to either the Finn or the Dane. => exactly(1, [adjacent(pole, finn), adjacent(pole, dane)])
The Pole is next to neither the Finn nor the Dane. => (not(adjacent(pole, finn)), not(adjacent(pole, dane)))
The Pole drinks tea, not milk. => (same(pole, tea), different(pole, milk))
The Pole doesn't drink tea, and neither does the Finn. => (different(pole, tea), different(finn, tea))
"""),
)
def test_a_zebra_clue(sentence, clue):
    assert read(STREET, sentence) == clue


@pytest.mark.parametrize(
    ("items", "sentence", "gap"),
    [
        ("11:00am, 12 noon, 1:30pm", "arrived an hour and a half after", 90),
        ("11:30, 12:00, 1:00", "arrived a half-hour after", 30),
        ("November, December, January", "left 2 months after", 2),
        ("May 29, June 5, June 19", "left 3 weeks after", 21),
        ("April 13th, May 18th, June 14th", "left 1 month after", 1),
        ("Sunday, Monday, Wednesday", "left 3 days after", 3),
        ("$1 million, $1.5 million, $3 million", "paid 500,000 dollars more than", 500000),
        ("6 inches, 1 foot, 2 feet", "is 18 inches longer than", 18),
        ("first, third, fourth", "finished 2 places after", 2),
        ("500 BC, 400 BC, 200 BC", "is 300 years younger than", 300),
        ("$.50, $.75, $1.00", "paid 25 cents more than", 0.25),
        (".250, .500, .750", "scored .25 more than", 0.25),
        ("-300 feet, -200 feet, -100 feet", "is 100 feet higher than", 100),
        ("1:00, 12:00, 11:00", "arrived 2 hours after", 120),
        ("1990, 1994, 1999", "is 4 years younger than", 4),
    ],
)
def test_an_amount_is_in_the_units_of_its_list(items, sentence, gap):
    puzzle = cluegrid.from_text(f"name: Ann, Bo, Cy\nentry: {items}\n\n1. Ann {sentence} Bo.\n")
    number = puzzle.numbers.get("entry", {})
    values = [{row["name"]: number.get(row["entry"], row["entry"]) for row in found.rows} for found in puzzle.solve()]
    assert ({value["Ann"] - value["Bo"] for value in values}, next(iter(puzzle.categories))) == ({gap}, "entry")


UNSAFE = """\
Otto hates the jade sail. | Otto coveted the jade sail. | Otto almost took 33 minutes. | Otto may have the jade sail.
Otto wanted to buy the jade sail. | Otto failed to pay $6. | Otto used to have the jade sail. | Otto sailed with Ines.
Otto's brother had the jade sail. | Otto's rival paid $6. | The friend of Otto paid $6. | Otto paid about $6.
Otto sailed past the skipper with the jade sail's cousin. | Otto met the skipper who paid $6. | Otto paid up to $6.
Otto finished about 2 minutes after Ines. | Otto paid twice as much as Ines. | Otto is older than Ines.
Otto ate more than Ines. | Otto has more visitors than Ines. | Otto finished several minutes after Ines.
Otto finished 7 minutes after Ines. | Otto sailed by Tuesday. | Otto sailed without the jade sail.
Otto didn't buy the jade sail for $6. | Otto gave up the jade sail. | The youngest woman had the jade sail.
Only if Otto paid $6 did Ines win. | Otto paid $6 unless Ines won. | Otto said that Ines paid $6.
Otto sailed next to the one who paid $6 and had the jade sail.
Otto borrowed $1.50 from Ines. | Otto and Ines are 2.5 different people. | Otto paid $9. | Nobody paid $6.
Otto isn't as fast as Ines. | Otto and Ines are not both faster than Uma. | Otto is not much faster than Ines.
The skipper Otto met paid $6. | The skipper Otto is helping has the jade sail. | Otto sailed near the jade sail.
Otto towed the skipper with the jade sail. | Otto is free of the jade sail. | Otto claims to have the jade sail.
The man Otto is visiting paid $6. | Otto once had the jade sail. | Otto got $1.50 back from Ines.
Otto paid 2 times more than Ines.
Otto would like to be the skipper who paid $6. | Otto paid \u20ac6. | Otto paid three euros more than Ines.
Only Otto finished ahead of Ines. | Otto would like to have the jade sail. | Otto paid more than Ines by $6.00."""


@pytest.mark.parametrize("sentence", UNSAFE.replace("\n", " | ").split(" | "))
def test_what_is_not_known_to_be_harmless_is_refused(sentence):
    with pytest.raises(cluegrid.LoadError) as caught:
        read(REGATTA, sentence)
    [error] = caught.value.diagnostics
    assert (error.line, error.column, error.message.endswith(f'"{sentence}"')) == (8, 4, True)


@pytest.mark.parametrize(
    "word", ["despises", "snubs", "allegedly has", "once had", "is wary of", "lost", "never quite had"]
)
@pytest.mark.parametrize(
    "frame",
    [
        "The Pole {} the fox.",
        "The man who {} the fox is the Pole.",
        "Of the Pole and the Finn, one {} the fox and the other drinks tea.",
        "The Pole either drinks tea or {} the fox.",
        "The Pole, who {} the fox, drinks tea.",
        "Neither the Pole nor the Finn {} the fox.",
    ],
)
def test_an_unknown_verb_spoils_a_good_sentence(frame, word):
    assert "fox" in read(STREET, frame.format("keeps"))
    with pytest.raises(cluegrid.LoadError, match="can't understand"):
        read(STREET, frame.format(word))


def test_the_story_or_another_clue_vouches_for_a_word():
    lists, clue = "name: Ann, Bo, Cy\nyarn: wool, silk, flax\n", "1. Ann carded the silk.\n"
    with pytest.raises(cluegrid.LoadError, match='can\'t understand "carded"'):
        cluegrid.from_text(lists + clue)
    assert cluegrid.from_text(f"They spent the day carding.\n\n{lists}{clue}").solve().count == 2
    assert cluegrid.from_text(f"{lists}{clue}2. The one who carded the wool is Bo.").solve().count == 1


@pytest.mark.parametrize(
    ("lists", "sentence", "clue"),
    [
        ("boxes: 75, 90\ntroop: Troop 90, Troop 75", "Ann sold 75 boxes.", "same(ann, 75)"),
        ("boxes: 75, 90\ntroop: Troop 90, Troop 75", "Troop 75 sold fewer boxes than Ann.", "before(troop 75, ann)"),
        ("boards: one, two", "Ann broke one board more than Bo.", "boards(ann) =:= boards(bo)+1"),
        ("time: 1:02.5, 1:03.0", "Ann finished in 1:02.5.", "same(ann, 1:02.5)"),
        (
            "model: Mk. I, Mk. II\nsize: 8 cu. ft., 9 cu. ft.",
            "The Mk. II is the 9 cu. ft. box.",
            "same(mk. ii, 9 cu. ft)",
        ),
        ("score: -2, +2", "Ann scored 4 points more than Bo.", "score(ann) =:= score(bo)+4"),
    ],
)
def test_items_that_look_like_something_else(lists, sentence, clue):
    assert read(f"name: Ann, Bo\n{lists}\n", sentence) == clue


@pytest.mark.parametrize(
    ("lists", "sentence", "clue"),
    cases("""
cost: $5, $7 => The sign Ann is making cost $5. => same(ann, $5)
cost: $5, $7 => The $7 undertaking was Aunt Bo's. => same($7, bo)
cost: $5, $7 => Ann's bill was higher than Bo's. => cost(ann) > cost(bo)
cost: $5, $7 => Ann got $5 back. => same(ann, $5)
cost: $5, $7 => Ann charges $5 a litre. => same(ann, $5)
year: 1990, 1995 => Ann took her vows before Bo. => before(ann, bo)
year: 1990, 1995 => Ann's shop shut down 5 years after Bo's. => year(ann) =:= year(bo)+5
day: Monday, Friday => The hedge he trims on Monday is Ann's. => same(monday, ann)
day: Monday, Friday => Ann's stall will close on Friday. => same(ann, friday)
power: 5 kW, 9 kW => Ann's mill makes 4 kilowatts more than Bo's. => power(ann) =:= power(bo)+4
sound level: 60 dB, 70 dB => Ann's drum is quieter than Bo's. => sound_level(ann) < sound_level(bo)
ageing time: 6 months, 9 months => Ann's cheese was kept for 6 months. => same(ann, 6 months)
width: 10 inches, 12 inches => Ann's pie is 12 inches across. => same(ann, 12 inches)
sides: north, south => Ann works on the south side. => same(ann, south)
town: Ely, Rye => Ann camped near Rye. => same(ann, rye)
role: butler, cook => Ann read for the butler. => same(ann, butler)
power: fly, swim => The hero who can fly is Ann. => same(fly, ann)
state: Iowa, Ohio => Ann's glider touched down in Iowa. => same(ann, iowa)
peak: No. 3, No. 7 => Ann's song peaked at No. 7. => same(ann, no. 7)
rain: 1.25 in., 2.25 in. => Ann measured 1 inch more rain than Bo. => rain(ann) =:= rain(bo)+1
case: Fox v. Ross, Kim v. Day => Kim v. Day is Ann's case. => same(kim v. day, ann)
machines: 6, 7 => Ann's load is 1 machine to the left of Bo's. => machines(ann) =:= machines(bo)-1
load: 5 tons, 8 tons => Ann's van can carry 5 tons. => same(ann, 5 tons)
numbers: 101, 102 => Ann's locker is directly to the left of Bo's. => directly_before(ann, bo)
depth: 3 feet, 5 feet => The urn found 5 feet down is Ann's. => same(5 feet, ann)
dive: 2 hours, 3 hours => Ann stayed under for 3 hours. => same(ann, 3 hours)
stock: 3, 7 => Ann has 7 jars left. => same(ann, 7)
wait: 8 minutes, 13 minutes => Ann was rescued after 8 minutes. => same(ann, 8 minutes)
stay: 15 minutes, 45 minutes => Ann stayed after school for 15 minutes. => same(ann, 15 minutes)
delay: 40 minutes, 65 minutes => Ann's train was delayed by 40 minutes. => same(ann, 40 minutes)
audience: 85, 125 => Ann's talk was attended by 85 people. => same(ann, 85)
capacity: 250 kg, 300 kg => Ann's lift holds up to 250 kg. => same(ann, 250 kg)
callers: 30, 50 => Ann gets 20 more callers a day than Bo. => callers(ann) =:= callers(bo)+20
shifts: 4, 6 => Ann will work 4 night shifts. => same(ann, 4)
absences: 2, 5 => Ann missed 2 lessons. => same(ann, 2)
tries: 3, 5 => Ann jumped 2 more times than Bo. => tries(ann) =:= tries(bo)+2
yield: 5 gallons, 6 gallons => Ann's cow produces less than Bo's. => yield(ann) < yield(bo)
gust: 70 knots, 82 knots => Ann logged a gust 12 knots weaker than Bo. => gust(ann) =:= gust(bo)-12
weight: 4 kg, 6 kg => Ann caught a pike heavier than Bo's. => weight(ann) > weight(bo)
order: first, second => The hymn led by Ann will be sung 1 hymn before Bo's. => directly_before(ann, bo)
pages: 2, 4 => Ann's article will appear somewhere after Bo's. => pages(ann) > pages(bo)
track: Track 5, Track 6 => Ann's train is somewhere to the left of Bo's. => before(ann, bo)
month: May, June => Ann's shed was torn down 1 month before Bo's. => month(ann) =:= month(bo)-1
year: 1815, 1853 => Ann's mill was last used in 1815. => same(ann, 1815)
year: 1815, 1853 => Ann left the island 38 years after Bo. => year(ann) =:= year(bo)+38
tutor: Dr. Lee, Dr. Ray => Ann studied under Dr. Lee. => same(ann, dr. lee)
illness: flu, mumps => Ann came down with mumps. => same(ann, mumps)
gift: clock, ring => Ann was left the clock. => same(ann, clock)
snack: figs, nuts => Ann picked up some figs. => same(ann, figs)
street: Elm Road, Oak Road => Ann's break-in was on Elm Road. => same(ann, elm road)
find: axe, comb => The piece Ann will work on is the comb. => same(ann, comb)
find: axe, comb => The exhibit Officer Ann found is the comb. => same(ann, comb)
best round: film, sport => The team that did best in film is Ann's. => same(film, ann)
first word: ball, cup => Ann said "ball" first. => same(ann, ball)
cure: kiss, riddle => The spell that can be broken by a kiss is Ann's. => same(kiss, ann)
tenure: 3 years, 7 years => Ann started 4 years after Bo. => tenure(ann) =:= tenure(bo)-4
exposures: 12, 20 => Ann took 8 more pictures than Bo. => exposures(ann) =:= exposures(bo)+8
time: 2:00, 2:20 => Ann resigned 20 minutes after Bo. => time(ann) =:= time(bo)+20
client: boxer, senator => Ann was hired by the boxer. => same(ann, boxer)
dish: duck, trout => The guest having the trout is Ann. => same(trout, ann)
depth: 4 feet, 7 feet => Ann's chest lies closer to the surface than Bo's. => depth(ann) < depth(bo)
buns: 2 dozen, 3 dozen => Ann made 2 dozen buns. => same(ann, 2 dozen)
visit: 2 weeks ago, 4 weeks ago => Ann came 2 weeks before Bo. => visit(ann) =:= visit(bo)-2
play: Out of Order, Stick to It => Ann saw Out of Order. => same(ann, out of order)
club: after school, weekend => Ann has the after school club. => same(ann, after school)
avatar: ghost, wizard => Ann has the wizard avatar. => same(ann, wizard)
country: France, Peru => Ann's stamp is French. => same(ann, france)
design: stripes, polka dots => The polka-dotted kite is Ann's. => same(polka dots, ann)
scent: cedar, fig => The fig-scented one is Ann's. => same(fig, ann)
treat: pears, sweet potatoes => Ann likes sweet potatoes best. => same(ann, sweet potatoes)
issue: parks, taxes => The one whose top issue was parks is Ann. => same(parks, ann)
year: 1888, 1906 => The ship lost in 1906 was Ann's. => same(1906, ann)
year: 1888, 1906 => Ann has been a member since 1906. => same(ann, 1906)
doctor: Holt, Tate => Dr. Holt's patient is Ann. => same(holt, ann)
speed: 62 mph, 67 mph => Ann was doing 62 mph. => same(ann, 62 mph)
rock: shale, chalk\\ndepth: 6 m, 9 m => Ann's well passed through shale. => same(ann, shale)
anniversary: 10th, 15th => Ann has been married 5 years longer than Bo. => anniversary(ann) =:= anniversary(bo)+5
tattoo: anchor, rose => Ann wants an anchor. => same(ann, anchor)
row: A, B\\ndrink: cola, tea => A cola was ordered by Bo. => same(cola, bo)
surname: Cole, Dunn\\nday: Monday, Friday => The Coles dined on Friday. => same(cole, friday)
average: .250, .275 => Ann's average is 25 points higher than Bo's. => average(ann) =:= average(bo)+0.025
plot: kale, okra => The neighbor growing kale is Ann. => same(kale, ann)
year: 1990, 1995 => Ann started before 2020. => one_of(ann, [1990, 1995])
gift: cooler, mug => The bank offering a free cooler is Ann's. => same(cooler, ann)
order: first, second => Ann arrived 1 spot ahead of Bo. => directly_before(ann, bo)
age: 8, 9\\npet: cat, dog => The oldest child is the child with the cat. => same(9, cat)
"""),
)
def test_the_turns_of_phrase_of_a_story(lists, sentence, clue):
    assert read(f"name: Ann, Bo\n{lists}\n", sentence) == clue


@pytest.mark.parametrize("link", ["near", "allergic to"])
def test_words_that_are_the_only_way_to_name_a_list(link):
    text = f"name: Ann, Bo, Cy\nweed: dock, nettle, vetch\n1. The one {link} the dock is Ann.\n"
    second = f"2. Bo is {link} the vetch.\n"
    [solution] = cluegrid.from_text(text + second).solve()
    assert {row["name"]: row["weed"] for row in solution.rows} == {"Ann": "dock", "Bo": "vetch", "Cy": "nettle"}
    for refused in (text, f"{text}{second}3. Cy has the nettle."):
        with pytest.raises(cluegrid.LoadError, match="can't understand"):
            cluegrid.from_text(refused)


@pytest.mark.parametrize(
    ("lists", "sentence"),
    cases("""
course: 3 years, 7 years => Ann started 4 years after Bo.
spot: oak, well\\ndepth: 2 feet, 4 feet => Ann dug below the oak and 2 feet below Bo.
year: 1990, 1995\\nseat: sofa, piano => Ann hid behind the piano.
length: 30 m, 52 m\\nstart: bunk, drain => Ann's tunnel began beneath the drain.
output: 40, 65\\nlake: Alma, Dell => The dam that holds back Alma is Ann's.
storage: 8 months, 12 months => Ann's bike was turned in 4 months after Bo's.
score: 48, 54\\nround: film, sport => The one who scored highest in film is Ann.
cabin: 1, 2 => Ann slept 1 cabin downhill from Bo.
time: 2:00, 3:00 => Ann finished by 3:00.
price: $5, $7 => Ann paid under $7 for it.
house: 1, 2\\nshop: bakery, florist => Ann works near the bakery.
pet: cat, dog => Ann chased the dog.
pet: cat, dog => Ann escaped from the dog.
pet: cat, dog => Ann gave back the dog.
house: 1, 2 => Ann is the second from Bo.
house: 1, 2\\npet: cat, dog => Ann lives next to Bo with her dog.
house: 1, 2\\ncolor: red, blue => Ann moved out of the red house.
town: Ayr, Ely => Ann, like Bo, isn't from Ayr.
town: Ayr, Ely => Ann isn't necessarily from Ayr.
town: Ayr, Ely => Ann is nowhere in Ayr.
town: Ayr, Ely => Ann, Bo's partner, is from Ayr.
place: 1st, 2nd\\ntown: Ayr, Ely => Ann's first race was in Ayr.
place: 1st, 2nd => Ann had the lowest time.
item: hat, tie => Ann was going to buy the tie, but she bought the hat.
item: hat, tie => Ann would have bought the hat.
item: hat, tie => Ann need not have the hat.
job: vet, baker\\npet: cat, dog => Ann's vet has the cat.
job: vet, baker\\npet: cat, dog => Ann bought the cat from the baker.
price: $10, $20 => Ann saved $10 more than Bo.
discount: 10%, 20% => Ann paid 10% less than Bo.
height: 5 feet, 6 feet => Ann weighs more than Bo.
score: 10, 20 => Ann made fewer mistakes than Bo.
points: 10, 20 => Ann finished immediately after Bo.
time: 51 seconds, 52 seconds => Ann finished higher than Bo.
golf score: 68, 70 => Ann beat Bo.
seed: 1, 2 => Ann is the top seed.
age: 8, 9 => Ann was 9 last year.
year: 2001, 2002\\nship: Hope, Joy => The Hope was named after Ann.
seat: 1, 2 => Ann can be placed in seat 2.
house: 1, 2 => Ann lives 2 houses away.
house: 1, 2\\ncolor: red, tan => Ann lives next to the red house, not the tan one.
house: 1, 2\\npet: cat, dog\\ndrink: tea, milk => Ann lives next to the man who keeps the cat and drinks tea.
place: 1st, 2nd\\nhat: red, tan => Two runners wore red.
price: $5, $7 => Ann paid a buck more than Bo.
year: 1888, 1906 => Ann hasn't sailed since 1906.
pet: cat, dog => Ann wants the dog.
item: hat, tie => Ann wanted to buy the hat.
house: 1, 2\\njob: vet, baker => Ann is next to Bo but not the baker.
house: 1, 2\\npet: cat, dog => The person next to Bo doesn't have the cat.
time: 2:00, 3:00\\npet: cat, dog => The person who came after Bo has the cat.
house: 1, 2\\npet: cat, dog => Ann doesn't have the cat, nor is Bo in house 2.
"""),
)
def test_a_turn_of_phrase_that_may_mean_more(lists, sentence):
    with pytest.raises(cluegrid.LoadError, match=r"can't understand|could mean"):
        read(f"name: Ann, Bo\n{lists}\n", sentence)


WEEK = "day: Monday, Friday\ntime: 9 am, 2 pm"
GARAGE = "year: 1990, 1995\nage: 20, 25\ncar: Fiat, Saab"
HIKE = "distance: 5 miles, 9 miles\ntime: 2 hours, 3 hours"
TOUR = "time: 9 am, 10 am\nduration: 30 minutes, 150 minutes"


@pytest.mark.parametrize(
    ("lists", "sentence", "meant"),
    [
        (WEEK, "Ann's visit is earlier in the day than Bo's.", {"time": "9 am"}),
        (WEEK, "Ann's visit is later in the week than Bo's.", {"day": "Friday"}),
        (WEEK, "Ann has the latest visit of the day.", {"time": "2 pm"}),
        ("month: May, June\nday: 3rd, 8th", "Ann was born earlier in the month than Bo.", {"day": "3rd"}),
        ("month: May, June\nyear: 2001, 2002", "Ann sailed later in the year than Bo.", {"month": "June"}),
        (GARAGE, "Ann is 5 years older than Bo.", {"age": 25}),
        (GARAGE, "Ann is the oldest.", {"age": 25}),
        (GARAGE, "Ann has the newest car.", {"year": 1995}),
        ("born: 1900, 1905\ndied: 1970, 1975", "Ann is older than Bo.", {"born": 1900}),
        ("time: 9 am, 10 am\nage: 30, 35", "Ann was born before Bo.", {"age": 35}),
        ("time: 9 am, 10 am\nage: 30, 35", "Ann was born first.", {"age": 35}),
        ("time: 9 am, 10 am\ntickets: 4, 6", "Ann sold her tickets before Bo.", {"time": "9 am"}),
        ("departure: 6 am, 7 am\narrival: 1 pm, 2 pm", "Ann leaves an hour before Bo.", {"departure": "6 am"}),
        ("lane: 1, 2\ntime: 52 seconds, 54 seconds", "Ann beat Bo.", {"time": "52 seconds"}),
        ("table: 1, 2\nparty size: 2, 3", "Ann booked a table for two.", {"party_size": 2}),
        (
            "chart position: #1, #2\nweeks on chart: 3, 6",
            "Ann is higher on the chart than Bo.",
            {"chart_position": "#1"},
        ),
        (HIKE, "Ann walked for longer than Bo.", {"time": "3 hours"}),
    ],
)
def test_the_words_choose_between_two_lists_of_numbers(lists, sentence, meant):
    solutions = cluegrid.from_text(f"name: Ann, Bo\n{lists}\n1. {sentence}\n").solve()
    rows = [row for solution in solutions for row in solution.rows if row["name"] == "Ann"]
    assert {name: rows[0][name] for name in rows[0] if all(row[name] == rows[0][name] for row in rows)} == {
        "name": "Ann",
        **meant,
    }


@pytest.mark.parametrize(
    ("lists", "sentence", "other"),
    [
        (WEEK, "Ann's visit is on Friday morning.", ""),
        (WEEK, "Ann's appointment is before Bo's.", ""),
        (GARAGE, "Ann's car is older than Bo's.", ""),
        (HIKE, "Ann took the longest trail.", ""),
        (HIKE, "Ann hiked longer than Bo.", ""),
        (TOUR, "Ann's tour ends before Bo's.", ""),
        ("born: 1900, 1905\ndied: 1970, 1975", "Ann died 5 years younger than Bo.", ""),
        ("price: $5, $7\nweight: 2 kg, 4 kg\ncheese: brie, edam", "Ann bought more cheese than Bo.", ""),
        ("roses: 10, 20\ntulips: 5, 15", "Ann planted more roses than Bo planted tulips.", ""),
        ("row: A, B\nseat: 1, 2", "Ann sat one row behind Bo.", ""),
        ("place: 1st, 2nd\ngrade: 4th grade, 5th grade", "Ann is one grade ahead of Bo.", ""),
        ("lane: 3, 4\nfinish: first, second", "Ann swam in the first lane.", ""),
        ("score: 68, 70\ntee time: 8:10, 8:20", "Ann came in first.", ""),
        ("arrival: 8:00, 9:00\ntracks: 7, 8", "Ann gets in at 8.", ""),
        ("shelf: top, second", "Ann is on the last shelf.", ""),
        ("wins: 2, 4\nlosses: 1, 3", "Ann won 2 more games than Bo.", "Bo lost 3 games."),
        ("size: small, large\nprice: $5, $7", "Ann's bill was larger than Bo's.", "Bo got a larger size than Ann."),
        ("age: 6, 7\ndog age: 1, 2", "Ann is a year older than Bo.", "Bo's dog is younger than Ann's dog."),
    ],
)
def test_a_hint_does_not_choose_between_two_lists_of_numbers(lists, sentence, other):
    text = f"name: Ann, Bo\nhat: red, tan\n{lists}\n1. {sentence}\n" + (other and f"2. {other}\n")
    with pytest.raises(cluegrid.LoadError, match=rf"(can't understand|could mean).*{sentence}"):
        cluegrid.from_text(text)


def test_both_lists_are_named_when_either_could_be_meant():
    with pytest.raises(cluegrid.LoadError, match=r"'Bo', day\) or before\('Ann', 'Bo', time\)"):
        read(f"name: Ann, Bo\n{WEEK}\n", "Ann's appointment is before Bo's.")


def test_a_landmark_names_a_row_only_where_rows_are_in_no_line():
    sentence = "Ann's bed is next to the well."
    assert read("name: Ann, Bo\nspot: gate, well\ndate: May 2, May 9\n", sentence) == "same(ann, well)"
    assert read("name: Ann, Bo\nspot: gate, well\n", sentence) == "adjacent(ann, well)"


def test_a_verb_with_an_object_is_no_hobby():
    lists = "name: Ann, Bo\nhobby: reading, hiking\nbook: poetry, crime\n"
    assert read(lists, "Ann is the person who reads poetry.") == "same(ann, poetry)"
    assert read(lists, "Ann is the person who reads.") == "same(ann, reading)"


def test_a_name_that_is_also_a_verb():
    assert read("name: Will, May\npet: cat, dog\n", "The cat owner is not Will.") == "different(cat, will)"
    assert read("name: Will, May\npet: cat, dog\n", "May is the person who has the cat.") == "same(may, cat)"


def test_a_noun_is_no_name():
    lists = "name: Opal, Bo\ntype: black, fire\nprice: $5, $7\n"
    assert read(lists, "The black opal cost more than Bo's opal.") == "price(black) > price(bo)"


def test_an_ordinal_may_be_part_of_a_noun():
    lists, sentence = "name: Ann, Bo\nbadge: sun, moon\n", "The first grader with the sun is Ann."
    assert read(f"Two first graders won badges.\n\n{lists}", sentence) == "same(sun, ann)"
    with pytest.raises(cluegrid.LoadError):
        read(lists, sentence)


def test_a_name_that_starts_like_a_place():
    lists = "time: 7:00, 8:00\nname: Ann, Bo\nslope: Back Bowl, Chute\n"
    assert read(lists, "Ann left before the skier on Back Bowl.") == "before(ann, back bowl)"


def test_a_higher_place_may_have_the_lower_number():
    with pytest.raises(cluegrid.LoadError, match="this could mean"):
        read("seeds: 1, 2, 3\nname: Ann, Bo, Cy\n", "Ann is seeded 1 spot below Bo.")


def test_more_rooms_are_no_places():
    clue = read("rooms: 5, 8, 11, 14\nname: Ann, Bo, Cy, Di\n", "Ann's inn has 3 more rooms than Bo's.")
    assert clue == "directly_after(ann, bo)"


def test_seated_before_may_be_in_time():
    with pytest.raises(cluegrid.LoadError, match="this could mean"):
        read("time: 2:00, 3:00, 4:00\ntable: 3, 8, 12\nname: Ann, Bo, Cy\n", "Ann was seated before Bo.")


def test_what_sits_lower_may_have_the_greater_length():
    with pytest.raises(cluegrid.LoadError, match="this could mean"):
        read("draft: 6 feet, 7 feet, 8 feet\nname: Ann, Bo, Cy\n", "Ann's barge sits 1 foot lower than Bo's.")


@pytest.mark.parametrize("heading", ["hints", "clues", "questions"])
@pytest.mark.parametrize("items", [" 2, 3, 5", "\n2\n3\n5"])
def test_a_list_may_be_called_like_a_section(heading, items):
    assert read(f"name: Ann, Bo, Cy\n{heading}:{items}\n", f"Ann needed 3 {heading}.") == "same(ann, 3)"


def test_a_common_noun_is_no_part_of_a_title():
    lists = "title: Death at Sea, Grave Doubts\nvictim: banker, vicar\nsetting: Paris, Rome\n"
    assert read(lists, "The novel with the death of the vicar is set in Rome.") == "same(vicar, rome)"


def test_prices_in_two_currencies_are_not_compared():
    lists = "name: Ann, Bo\nprice: $5, \u20ac7\n"
    assert read(lists, "Ann paid \u20ac7.") == "same(ann, \u20ac7)"
    with pytest.raises(cluegrid.LoadError):
        read(lists, "Ann paid more than Bo.")


def test_a_preposition_alone_makes_no_row_of_places():
    with pytest.raises(cluegrid.LoadError):
        read("name: Ann, Bo\nhideout: sofa, piano\n", "Ann hides behind the piano.")


def test_men_and_women_need_a_list():
    text = "name: Ann, Bo, Di\npet: cat, dog, owl\n{}\n1. The woman with the cat is not the man with the dog.\n"
    with pytest.raises(cluegrid.LoadError, match="nothing says who the men and women are"):
        cluegrid.from_text(text.format(""))
    assert cluegrid.from_text(text.format("women: Ann, Di\n")).solve().count == 2


FAMILY = "name: Adam, Beth, Colin, Dana\nsurname: Hill, Ito, Lee, Ray\nboys: Adam, Colin\nage: 7, 8, 9, 10\n"


@pytest.mark.parametrize(
    ("items", "sentence", "item"),
    [
        ("morning, afternoon, evening", "Bo came second.", "afternoon"),
        ("dawn, noon, evening", "Bo came second.", "noon"),
        ("May 2, May 3, May 4", "Bo speaks second.", "may 3"),
        ("May 2, May 3, May 4", "Bo speaks on the second.", "may 2"),
        ("1:00, 12:00, 11:00", "Bo leaves first.", "11:00"),
        ("12:30 am, 11:30 pm, 1:00 am", "Bo leaves last.", "1:00 am"),
        ("8:00 am, 9:00 pm, 7:00 am", "Bo leaves last.", "9:00 pm"),
        ("3:45, 3:50, 3:55", "Bo was the fastest.", "3:45"),
        ("$.50, $.75, $1.00", "Bo paid the most.", "$1.00"),
    ],
)
def test_a_place_among_the_items(items, sentence, item):
    assert read(f"name: Ann, Bo, Cy\nslot: {items}\n", sentence) == f"same(bo, {item})"


@pytest.mark.parametrize(
    ("lists", "sentence"),
    [
        ("low: 5 degrees below zero, 8 degrees below zero, 9 degrees below zero", "Bo was the coldest."),
        ("depth: -10 m, -20 m, -30 m", "Bo dived deeper than Ann."),
        ("year: 300 BC, 200 BC, 100 BC", "Bo was born before 250 BC."),
        ("gross (in millions): $10, $20, $30", "Bo made less than $25 million."),
        ("birthday: August, December, February", "Bo's birthday is the earliest in the year."),
        ("term: 9-10 am, 10-11 am, 11-12 pm", "Bo came first."),
        ("distance: 19 ft, 20 ft, 21 ft", "Bo won."),
        ("year joined: 2001, 2003, 2005\nage: 30, 32, 34", "Ann has been a member 2 years longer than Bo."),
        ("grade: 2nd, 3rd, 4th", "Bo is at the third position."),
    ],
)
def test_a_scale_that_is_not_what_it_seems(lists, sentence):
    with pytest.raises(cluegrid.LoadError, match=r"can't understand|could mean"):
        read(f"Three friends are side by side.\nname: Ann, Bo, Cy\n{lists}\n", sentence)


def test_former_passes_where_the_clues_keep_saying_it():
    text = "name: Ann, Bo, Cy\nclub: chess, drama, rowing\n1. The former chess member is Ann.\n"
    [solution] = cluegrid.from_text(f"{text}2. Bo is the former drama member.\n").solve()
    assert [row["club"] for row in solution.rows] == ["chess", "drama", "rowing"]
    with pytest.raises(cluegrid.LoadError, match='"former"'):
        cluegrid.from_text(text)


def test_a_title_says_who_is_a_man():
    assert read(FAMILY, "Mr. Hill is 7.") == "(one_of(hill, [adam, colin]), same(hill, 7))"


def test_the_oldest_boy_need_not_be_the_oldest():
    with pytest.raises(cluegrid.LoadError, match='"boy"'):
        read(f"Two boys and two girls sing.\n{FAMILY}part: alto, bass, solo, tenor\n", "The oldest boy sings the solo.")


def test_a_husband_and_a_wife_may_be_one_row_or_two():
    with pytest.raises(cluegrid.LoadError, match="can't understand"):
        read("husbands: Al, Ben, Cy\nwives: Eve, Fay, Gail\nscore: 1, 2, 3\n", "Al and Eve scored more than Ben.")


def test_a_count_of_those_between_is_no_place():
    assert read(STREET + "house: 1, 2, 3, 4, 5\n", "Two houses stand between the Pole and the Finn.") == (
        "distance(pole, finn, 3)"
    )


def test_less_than_one_or_another_may_be_less_than_both():
    with pytest.raises(cluegrid.LoadError, match="could mean"):
        read(REGATTA, "Otto paid less than Vic or Uma.")


def test_levels_underground_may_run_either_way():
    with pytest.raises(cluegrid.LoadError, match="could mean"):
        read("The garage is underground.\nlevel: 1, 2\nname: Ann, Bo\n", "Ann parked one level below Bo.")


def test_a_fair_reading_is_taken_only_if_it_alone_leaves_one_solution():
    text = "name: Ann, Bo, Cy\n\n1. Ann is left of Bo.\n"
    puzzle = cluegrid.from_text(text + "2. Ann is first.\n")
    [note] = puzzle.diagnostics
    assert (note.severity, note.line, "read as directly_before('Ann', 'Bo')" in note.message) == ("note", 3, True)
    for ending in ["", "2. Cy is last.\n"]:
        with pytest.raises(cluegrid.LoadError, match=r"could mean before\(.* or directly_before\("):
            cluegrid.from_text(text + ending)


def test_higher_among_depths():
    text = (
        "depth: 10 m, 20 m, 30 m\nfish: cod, eel, ray\n\n1. The cod was found {} than the eel.\n2. The eel was at 20 m."
    )
    with pytest.raises(cluegrid.LoadError, match="could mean"):
        cluegrid.from_text(text.format("higher"))
    assert cluegrid.from_text(text.format("higher up")).solve()[0].rows[0] == {"depth": "10 m", "fish": "cod"}


def test_the_story_can_turn_the_row_round():
    text = "Two houses stand {}.\n\nname: Ann, Bo\n\n1. Ann lives directly left of Bo.\n"
    assert cluegrid.from_text(text.format("numbered 1 to 2 from right to left")).solve()[0].rows[0]["name"] == "Bo"
    with pytest.raises(cluegrid.LoadError):
        cluegrid.from_text(text.format("in a circle"))


def test_a_slip_gets_a_note():
    puzzle = cluegrid.from_text(f"{STREET}\n1. The Spanaird drinks cofee.\n")
    assert repr(puzzle.clues[0].clue) == "same('Spaniard', coffee)"
    assert [d.message for d in puzzle.diagnostics] == [
        'reading "spanaird" as "spaniard"',
        'reading "cofee" as "coffee"',
    ]


FUN_RUN = (ROOT / "puzzles" / "fun_run.txt").read_text()


def one_on_each_line(text):
    lines = [
        line.replace(": ", ":\n").replace(", ", "\n") + "\n" if ": " in line else line for line in text.split("\n")
    ]
    return "\n".join(lines)


@pytest.mark.parametrize(
    "paste",
    [
        str,
        str.upper,
        one_on_each_line,
        lambda text: one_on_each_line(text).replace(":", ""),
        lambda text: text.replace("\n", "\r\n").replace("'", "\u2019"),
        lambda text: "\n".join(textwrap.fill(line, 31) for line in text.split("\n")),
        lambda text: "\n".join("\u2022 " + line[3:] if line[:1].isdigit() else line for line in text.split("\n")),
        lambda text: "\n".join(line[3:] if line[:1].isdigit() else line for line in text.split("\n")),
        lambda text: "\n".join(
            f"Clue {line[0]}: {line[3:]}" if line[:1].isdigit() else line for line in text.split("\n")
        ),
        lambda text: (
            "# " + "\n".join("- **" + line.replace(":", "**:") if ":" in line else line for line in text.split("\n"))
        ),
        lambda text: text.replace(", Salvador", " and Salvador").replace(", Pierson", ", and Pierson"),
    ],
)
def test_the_fun_run_however_it_is_pasted(paste):
    result = solve(paste(FUN_RUN))
    [facts] = solve((ROOT / "puzzles" / "fun_run.pl").read_text(), "--strict-xor")["solutions"]
    assert (messages(result), result["title"].lower()) == ("", "the fun run")
    rows = [[str(cell).lower().split()[0] for cell in row.values()] for row in result["solutions"][0]["rows"]]
    assert (result["count"], rows) == (1, [list(map(str, row.values())) for row in facts["rows"]])
    assert [[value.lower() for value in question["values"]] for question in result["questions"]] == [["salvador"]]


@pytest.mark.parametrize(
    ("question", "asked"),
    [
        ("Who owns the zebra?", "nationality(zebra)"),
        ("What does the Pole drink?", "drink('Pole')"),
        ("Which pet does the tea drinker keep?", "pet(tea)"),
        ("Where does the Pole live?", "position('Pole')"),
        ("Question: How old is the Pole?", "age('Pole')"),
    ],
)
def test_a_question(question, asked):
    assert f", {asked})." in cluegrid.from_text(f"{STREET}\n1. The Finn keeps the fox.\n\n{question}\n").source


@pytest.mark.parametrize(
    ("lists", "question", "asked"),
    [
        ("town: Ayr, Ely", "Where does Bo live?", "town('Bo')"),
        ("origin: Ayr, Ely\ndestination: Rome, Oslo", "Where is Bo from?", "origin('Bo')"),
        ("gate: 1, 2\ndestination: Rome, Oslo", "Where is Bo going?", "destination('Bo')"),
        ("author: Poe, Woolf\ntitle: Flush, Ligeia", "Who wrote Flush?", "author('Flush')"),
        ("author: Poe, Woolf\ntitle: Flush, Ligeia", "Who read Flush?", "name('Flush')"),
        ("house: 1, 2\ncolor: red, tan", "Whose house is red?", "name(red)"),
        ("price: $1, $2", "Who paid $1?\nWho paid $2?\nWho sailed first?", "name('$2')"),
    ],
)
def test_a_question_asks_for_the_list_that_it_points_to(lists, question, asked):
    puzzle = cluegrid.from_text(
        f"name: Ann, Bo\nday: Monday, Friday\n{lists}\n1. Ann sailed on Monday.\n\n{question}\n"
    )
    assert f", {asked})." in puzzle.source
    assert "position" not in puzzle.categories


@pytest.mark.parametrize("question", ["What did Bo buy?", "Where did Bo shop?", "What is Bo's full name?"])
def test_a_question_that_points_to_no_list(question):
    with pytest.raises(cluegrid.LoadError, match="can't understand"):
        cluegrid.from_text(f"name: Ann, Bo\nsurname: Lee, Ray\nprice: $1, $2\n1. Ann paid $1.\n\n{question}\n")


def test_where_may_be_a_town_or_a_position():
    with pytest.raises(cluegrid.LoadError, match="could mean"):
        cluegrid.from_text("name: Ann, Bo\ntown: Ayr, Ely\n1. Ann is somewhere left of Bo.\n\nWhere does Bo live?\n")


def test_lists_written_as_sentences():
    puzzle = cluegrid.from_text(
        "There are 2 houses, numbered 1 on the left and 2 on the right.\n"
        " - Everyone reads a different kind of book: one is a crime book fan and one only reads poetry\n"
        " - Each person has a trade: one is a baker, and one is working as a vet\n"
        "1. The crime book fan lives directly left of the baker.\n"
    )
    assert [list(row.values()) for row in puzzle.solve()[0].rows] == [[1, "crime", "vet"], [2, "poetry", "baker"]]


def test_import_keeps_what_it_read():
    done = run("import", "-", source=f'{STREET}\n1. The Pole "envies" the Finn.\n2. The Finn keeps the fox.\n')
    assert (done.returncode, done.stderr.count("error")) == (2, 1)
    assert '% clue(1, ..., "The Pole \\"envies\\" the Finn.").' in done.stdout
    assert [clue.id for clue in cluegrid.loads(done.stdout).clues] == [2]


def test_verbose_shows_each_reading():
    done = run("solve", "puzzles/fun_run.txt", "--verbose")
    assert "fun_run.txt:12:4: note: read as times('Kamrar')>times('Pierson')" in done.stderr


CREW = """\
category(time, ['8:30', '9:00', '10:00']).
category(skipper, [ines, otto, pavel]).
category(fee, [low = 100, fair = 250, steep = 300]).
attribute(kind, [knight, knave]).
"""


@pytest.mark.parametrize(
    ("sentence", "holds"),
    [
        ("Ines left an hour after Otto.", lambda ines, otto: (ines["time"], otto["time"]) == ("10:00", "9:00")),
        ("Ines paid 50 more than Otto.", lambda ines, otto: (ines["fee"], otto["fee"]) == ("steep", "fair")),
        ("Ines is a knave. She left at 9:00.", lambda ines, otto: (ines["kind"], ines["time"]) == ("knave", "9:00")),
        ("Ines and Otto are different kinds.", lambda ines, otto: ines["kind"] != otto["kind"]),
        ("Ines is a knight or arrived first.", lambda ines, otto: ines["kind"] == "knight" or ines["time"] == "8:30"),
    ],
)
@pytest.mark.parametrize("strict_xor", [False, True])
def test_a_string_in_a_facts_file(sentence, holds, strict_xor):
    def meets(rows):
        return holds(*(next(row for row in rows if row["skipper"] == name) for name in ["ines", "otto"]))

    puzzle = cluegrid.loads(f'{CREW}clue(1, "{sentence}").', strict_xor=strict_xor)
    expected = [found.rows for found in cluegrid.loads(CREW).solve() if meets(found.rows)]
    assert sorted(map(repr, (found.rows for found in puzzle.solve()))) == sorted(map(repr, expected))
    assert (puzzle.clues[0].text, puzzle.diagnostics) == (sentence, ())


def test_a_refused_string_is_one_error_at_its_place():
    result = solve(f'{CREW}clue(1, (first(ines), "Ines envies Otto.")).')
    assert messages(result) == '5:23 error: can\'t understand "envies" here: "Ines envies Otto."'


def test_english_from_python_and_at_the_repl():
    puzzle = cluegrid.loads(CREW).add(english("Ines left before Otto.") & ~first("ines"))
    assert pickle.loads(pickle.dumps(puzzle)).ask(english("Otto left at 10:00.")) == "always"
    done = run(
        "repl", "puzzles/fun_run.txt", source=':drop 1\n:ask "Greg wore pink."\n:add "Greg wore pink."\n:clues\n'
    )
    assert ("error" in done.stderr + done.stdout, "Greg wore pink." in done.stdout) == (False, True)


def test_a_wording_teaches_the_reader():
    lists = "category(rang, [1, 2, 3]). category(nom, [ana, bo, cy]). category(bete, [chat, chien, lapin]).\n"
    words = (
        'wording(bete, has, "craint le {}"). wording(bete, lacks, "aime le {}"). wording(rang, before, "devance {}").\n'
    )
    clues = 'clue(1, "Ana craint le chat."). clue(2, "Bo aime le chien."). clue(3, "Cy devance Ana.").'
    assert [repr(clue.clue) for clue in cluegrid.loads(lists + words + clues).clues] == [
        "same(ana, chat)",
        "different(bo, chien)",
        "before(cy, ana)",
    ]
    with pytest.raises(cluegrid.LoadError):
        cluegrid.loads(lists + clues)


NAMES, PETS, PRICES = ["Ann", "Bo", "Cy"], ["cat", "dog", "owl"], [2, 4, 8]


def random_clue(chance):
    """A sentence, and what it says of a function from an item to its row's price."""
    a, b, c, d = chance.sample(NAMES + PETS, 4)
    who = {item: item if item in NAMES else f"the person with the {item}" for item in NAMES + PETS}
    gap = chance.choice([2, 4, 6])
    return chance.choice(
        [
            (f"{who[a]} paid ${gap} more than {who[b]}", lambda p: p[a] == p[b] + gap),
            (f"{who[a]} didn't pay less than {who[b]}", lambda p: p[a] >= p[b]),
            (f"{who[a]} is either {who[b]} or {who[c]}", lambda p: (p[a] == p[b]) != (p[a] == p[c])),
            (f"neither {who[a]} nor {who[b]} paid $4", lambda p: len({p[a], p[b], 4}) == 3),
            (f"if {who[a]} paid $2, then {who[b]} paid more than {who[c]}", lambda p: p[a] != 2 or p[b] > p[c]),
            (f"{who[a]}, who isn't {who[b]}, paid the most", lambda p: p[a] != p[b] and p[a] == 8),
            (
                f"of {who[a]} and {who[b]}, one is {who[c]} and the other paid more than {who[d]}",
                lambda p: p[a] != p[b] and any(p[x] == p[c] and p[y] > p[d] for x, y in [(a, b), (b, a)]),
            ),
        ]
    )


@pytest.mark.parametrize("seed", range(60))
def test_against_brute_force(seed):
    sentence, holds = random_clue(random.Random(seed))
    puzzle = cluegrid.from_text(f"price: $2, $4, $8\nname: Ann, Bo, Cy\npet: cat, dog, owl\n\n1. {sentence}.\n")
    found = [
        sorted((row[key], int(row["price"][1:])) for row in s.rows for key in ["name", "pet"]) for s in puzzle.solve()
    ]
    orders = itertools.product(itertools.permutations(PRICES), repeat=2)
    prices = [dict(zip(NAMES + PETS, names + pets, strict=True)) for names, pets in orders]
    assert sorted(found) == sorted(sorted(price.items()) for price in prices if holds(price)), sentence


def test_damaged_text_is_read_or_refused_at_a_line():
    chance, refused = random.Random(1), 0
    for _ in range(300):
        start = chance.randrange(len(FUN_RUN))
        damage = chance.choice(
            ["", '"', ".", "\n", "9" * 30, " -", "(", ":", " 0 ", "1/0", " and ", "\u00bd", FUN_RUN[:40]]
        )
        try:
            assert cluegrid.from_text(FUN_RUN[:start] + damage + FUN_RUN[start + chance.randrange(12) :]).categories
        except cluegrid.LoadError as error:
            refused += 1
            known = ("can't understand", "could mean", "should list", "lacks a list", "already")
            assert all(
                d.line and any(part in d.message for part in known) for d in error.diagnostics if d.severity == "error"
            ), error
    assert refused > 50
