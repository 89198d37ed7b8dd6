import pickle
import random
import textwrap

import pytest
from helpers import ROOT, run, solve

import cluegrid

# The plot of the riddle in few words, for the shuffle of puzzles/jindosh.pl.
STORY = """\
In different colors, Marcolla wore a white hat.
Natsiou was far left, next to a red jacket.
Green sat left of someone in blue.
I remember the green outfit; she spilled rum.
A traveler from Dunwall dressed in purple.
One bragged of a Diamond, and the woman next to her said they were finer in Dunwall, where she lived.
Winslow showed a Ring, and Dabokva scoffed: no match for her War Medal.
Someone carried a Bird Pendant, and Baleton, next to her, spilled a neighbor's absinthe.
Finch raised wine in a toast.
Karnaca, full of beer, jumped, falling on the center seat, spilling whiskey.
Contee captivated them with her youth in Fraeport.
"""


def lower(puzzle):
    return [[str(cell).lower().replace(" ", "_") for cell in row.values()] for s in puzzle.solve() for row in s.rows]


JINDOSH = lower(cluegrid.load(ROOT / "puzzles" / "jindosh.pl"))


@pytest.mark.parametrize(
    "retype",
    [
        str,
        str.upper,
        lambda text: textwrap.fill(text, 23).replace("\n", "\r\n"),
        lambda text: text.replace("'", "\u2019").replace("color", "colour").replace("neighbor", "neighbour"),
        lambda text: text.replace("center", "centre").replace("whiskey", "whisky").replace("traveler", "traveller"),
        lambda text: text.replace(".", "").replace(",", ""),
        lambda text: "Dr. " + text.replace("Finch", "Baroness Finch"),
    ],
)
def test_the_jindosh_riddle_as_people_retype_it(retype):
    puzzle = cluegrid.from_text(retype(STORY))
    assert (lower(puzzle), puzzle.diagnostics, len(puzzle.solve().questions)) == (JINDOSH, (), 5)


def test_any_word_may_be_doubled_and_none_is_missed_wrongly():
    words, read = STORY.split(), 0
    for position, word in enumerate(words):
        doubled = [*words[:position], word.rstrip(".,:;"), *words[position:]]
        assert lower(cluegrid.from_text(" ".join(doubled))) == JINDOSH, word
        try:
            assert lower(cluegrid.from_text(" ".join(words[:position] + words[position + 1 :]))) == JINDOSH, word
            read += 1
        except cluegrid.LoadError:
            assert any(word.rstrip(".,:;").lower() in cell for row in JINDOSH for cell in row), word
    assert read > 80


def test_a_misspelt_name_gets_a_note():
    puzzle = cluegrid.from_text(STORY.replace("Natsiou", "Natsio").replace("Fraeport", "Freaport"))
    assert [(d.severity, d.line) for d in puzzle.diagnostics] == [("note", 2), ("note", 11)]
    assert lower(puzzle) == JINDOSH


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [
        ("sat left", "sat right", 3),
        ("wore a white", "never wore a white", 1),
        ("wine", "cider", 9),
        ("red jacket", "grey jacket", 2),
    ],
)
def test_another_story_is_refused(old, new, line):
    with pytest.raises(cluegrid.LoadError) as caught:
        cluegrid.from_text(STORY.replace(old, new))
    assert [(d.line, new in d.message) for d in caught.value.diagnostics] == [(line, True)]


def test_a_missing_sentence_is_named():
    with pytest.raises(cluegrid.LoadError, match="lacks its sentence about the toast"):
        cluegrid.from_text(STORY.replace("Finch raised wine in a toast.", ""))


STREET = """\
There are 3 houses, numbered 1 to 3 from left to right.
 - Each person has a unique name: `Alice`, `Bo`, `Cy`
 - Each mother is accompanied by their child: `Alice`, `Di`, `Ed`
 - The people are of nationalities: `brit`, `swede`, `finn`
 - Each person has a favorite color: `red`, `blue`, `blue green`
 - People have unique hair colors: `red`, `fair`, `dark`
 - People own unique van models: `ace 9`, `f150`, `it's`

## Clues:
"""


def clue_in(sentence):
    [line] = [line for line in cluegrid.from_text(f"{STREET}7. {sentence}\n").source.splitlines() if "clue(" in line]
    assert line.endswith(f', "{sentence}").')
    return line.removeprefix("clue(7, ").removesuffix(f', "{sentence}").')


@pytest.mark.parametrize(
    ("sentence", "clue"),
    [
        ("Alice is the British person.", "same(name:'Alice', brit)"),
        ("The person's child is named Alice is not in the third house.", "different(child:'Alice', 3)"),
        (
            "The person who has red hair is directly left of the Swedish person.",
            "directly_before(hair_color:red, swede)",
        ),
        ("The person whose favorite color is red is somewhere to the right of Bo.", "after(color:red, 'Bo')"),
        (
            "The person who loves blue-green and the F-150 driver are next to each other.",
            "adjacent('blue green', f150)",
        ),
        ("There is one house between Cy and the person who drives an Ace 9.", "distance('Cy', 'ace 9', 2)"),
    ],
)
def test_a_zebralogic_clue(sentence, clue):
    assert clue_in(sentence) == clue


@pytest.mark.parametrize(
    ("sentence", "says"),
    [
        ("The person who likes red is Bo.", "could mean"),
        ("Bo is taller than Cy.", "can't understand"),
        ("Bo is the person who does not love blue.", "can't understand"),
        ("The brother of Bo is the Finn.", "can't understand"),
        ("The person who met Bo is the Finn.", "can't understand"),
        ("Bo is the Finn's neighbor.", "can't understand"),
        ("Bo is the person who loves pink.", "can't understand"),
        ("Bo is in the fourth house.", "can't understand"),
    ],
)
def test_it_never_guesses(sentence, says):
    with pytest.raises(cluegrid.LoadError) as caught:
        clue_in(sentence)
    [error] = caught.value.diagnostics
    assert (error.line, says in error.message, sentence in error.message) == (10, True, True)


def test_it_never_skips():
    with pytest.raises(cluegrid.LoadError, match=r'11:1: error: .*"Nobody is Cy\."'):
        cluegrid.from_text(STREET + "1. Bo is the Finn.\nNobody is Cy.\n")


def test_the_commands():
    facts = run("import", "-", source=STORY)
    assert 'clue(4, directly_before(green, blue), "Green sat left of someone in blue.").' in facts.stdout
    assert solve(facts.stdout)["solutions"] == solve(STORY)["solutions"] != []
    assert run("import", "puzzles/zebra.pl").returncode == 2
    assert solve(f"/* {STORY} */\nsolve(1).")["goal"] == "solve(Arg1)"
    assert lower(pickle.loads(pickle.dumps(cluegrid.from_text(STORY)))) == JINDOSH


@pytest.mark.parametrize("text", [STORY, STREET + "1. Bo is the Finn.\n2. Cy is in the first house.\n"])
def test_damaged_text_is_read_or_refused(text):
    chance, refused = random.Random(0), 0
    for _ in range(150):
        start = chance.randrange(len(text))
        damage = chance.choice(["", "`", ".", "\n", "9" * 30, "-", "\u00e9", ":", text[:40]])
        try:
            assert cluegrid.from_text(text[:start] + damage + text[start + chance.randrange(20) :]).categories
        except cluegrid.LoadError as error:
            refused += 1
            assert error.diagnostics[-1].line is not None
    assert refused > 20
