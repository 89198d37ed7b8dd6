"""Random programs give stock SWI-Prolog's proofs, order and output, lifted or not.

CLUEGRID_PROGRAMS=20000 pytest -s --timeout 0 tests/python/test_lifting_against_swipl.py runs more of them.
"""

import collections
import contextlib
import json
import os
import re
import subprocess
from pathlib import Path

from random_programs import Program

import cluegrid

PROGRAMS = int(os.environ.get("CLUEGRID_PROGRAMS", "400"))
FIRST_SEED = int(os.environ.get("CLUEGRID_SEED", "0"))
BATCH = 200


def as_json(value):
    if isinstance(value, cluegrid.Compound):
        return {value.functor: as_json(list(value.args))}
    if isinstance(value, list):
        return [as_json(item) for item in value]
    return None if isinstance(value, cluegrid.Var) else value


def comparable(values, output):
    return json.dumps(values), re.sub(r"_G?\d+", "_", output)


def run(program, engine):
    """Each run loads afresh, since the traps change the database and a flag."""
    source = ":- flag(tries, _, 0).\n" + program.source
    result = cluegrid.loads(source, goal="solve(S)", strict_xor=program.strict).solve(engine=engine, duplicates=True)
    output = "".join(proof.output + "\f" for proof in result) + result.output
    return result, comparable([as_json(proof.bindings["S"]) for proof in result], output)


def stock_outcomes(programs, directory):
    files = [directory / f"p{position}.pl" for position in range(len(programs))]
    for file, program in zip(files, programs, strict=True):
        file.write_text(program.source)
    driver = Path(__file__).with_name("stock_answers.pl")
    lines = subprocess.run(["swipl", driver, "--", *files], capture_output=True, text=True, check=True).stdout
    return [outcome and comparable(*outcome) for outcome in map(json.loads, lines.splitlines())]


def test_random_programs(tmp_path):
    tally, wrong = collections.Counter(), []
    for start in range(FIRST_SEED, FIRST_SEED + PROGRAMS, BATCH):
        seeds = range(start, min(start + BATCH, FIRST_SEED + PROGRAMS))
        programs = [Program(seed) for seed in seeds]
        for seed, program, expected in zip(seeds, programs, stock_outcomes(programs, tmp_path), strict=True):
            wanted = expected
            if expected and program.strict:  # swipl has no strict xor
                wanted = None
                with contextlib.suppress(cluegrid.ProgramError):
                    wanted = run(program, "prolog")[1]
            if not wanted:
                continue
            result, outcome = run(program, "auto")
            if outcome != wanted or not result.complete:
                wrong.append(seed)
            if result.engine == "prolog":
                with contextlib.suppress(cluegrid.ProgramError):  # it can't be lifted even on demand
                    result, outcome = run(program, "native")
                    wrong += [seed] * (outcome != wanted)
            lifted = result.engine == "native"
            tally.update(compared=1, lifted=lifted, whole=lifted and not result.engine_notes, answered=len(result) > 0)
    print(dict(tally))
    assert not wrong, f"seeds {wrong}; the first is\n{Program(wrong[0]).source}"
    assert tally["compared"] > 0.8 * PROGRAMS
    assert tally["lifted"] > 0.7 * tally["compared"]
    assert tally["answered"] > 0.3 * tally["compared"]
