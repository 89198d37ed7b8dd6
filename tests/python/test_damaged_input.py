"""Seeded damage to good input gives a result or a clear error, and never anything else."""

import os
import random

import pytest
from helpers import ROOT

import cluegrid

ROUNDS = 5 * int(os.environ.get("CLUEGRID_SEEDS", "30"))
SCRAPS = [
    b"",
    b",",
    b";",
    b'"',
    b"'",
    b"(",
    b")",
    b"[",
    b"]",
    b"\n",
    b"\r",
    b".",
    b"-",
    b":",
    b"_",
    b"X",
    b"0",
    b"1e999",
]
SCRAPS += [
    b"\x00",
    b"\xff\xfe",
    b"\xef\xbb\xbf",
    b"\xc3",
    b"\xed\xa0\x80",
    b"\xe2\x80\x9c",
    b"9" * 25,
    b" xor ",
    b"\\+",
]
ZEBRA = cluegrid.load(ROOT / "puzzles" / "zebra.pl")


def damaged(original, seed):
    chance, data = random.Random(seed), bytearray(original)
    for _ in range(chance.randint(1, 3)):
        start, other = chance.randrange(len(data) + 1), chance.randrange(len(original))
        data[start : start + chance.choice([0, 1, 1, 8])] = chance.choice([*SCRAPS, original[other : other + 12]])
    return bytes(data)


def read_guess(data, directory):
    (directory / "guess.csv").write_bytes(data)
    ZEBRA.check(directory / "guess.csv", hint=True)


def read_facts(data, _):
    cluegrid.loads(data, safe=True, timeout=10).solve(limit=2, timeout=10)


def read_text(data, _):
    cluegrid.from_text(data).solve(limit=2)


GUESS = "\n".join(",".join(map(str, row)) for row in [ZEBRA.categories, *(r.values() for r in ZEBRA.solve()[0].rows)])
BAKERY = (ROOT / "puzzles" / "bakery.pl").read_text()


@pytest.mark.parametrize(
    ("read", "original"),
    [
        (read_guess, GUESS.encode()),
        (read_guess, GUESS.replace(",", ";").encode("utf-16")),
        (read_facts, BAKERY.encode()),
        (read_facts, BAKERY.encode("utf-16")),
        (read_facts, (ROOT / "puzzles" / "liars.pl").read_bytes()),
        (read_text, cluegrid.generate(4, 3, seed=0).text.encode()),
        (read_text, cluegrid.generate(4, 3, seed=0, source=ZEBRA).text.encode()),
    ],
    ids=["csv", "csv in UTF-16", "facts", "facts in UTF-16", "logic", "English", "quoted English"],
)
def test_damage(read, original, tmp_path):
    read(original, tmp_path)
    refused = 0
    for seed in range(ROUNDS):
        try:
            read(damaged(original, seed), tmp_path)
        except (cluegrid.LoadError, cluegrid.ProgramError) as error:
            refused += 1
            assert any(found.severity == "error" and found.message for found in error.diagnostics), seed
    assert refused > 0
