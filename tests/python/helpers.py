"""Running the built command."""

import json
import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("CLUEGRID_BUILD", ROOT / "build"))
COMMAND = BUILD / "cluegrid"

DESKS = """\
category(desk, [1, 2, 3]).
category(clerk, [mathew, otto, ola]).
category(drink, [tea, cocoa, milk]).
"""


def run(*arguments, source="", **options):
    options = {"capture_output": True, "encoding": "utf-8", "timeout": 120, "cwd": ROOT, **options}
    return subprocess.run([COMMAND, *map(str, arguments)], input=source, check=False, **options)


def solve_file(path, *arguments, **options):
    """The JSON result, with the exit status under "exit"."""
    done = run("solve", path, *arguments, "--format", "json", **options)
    return {**json.loads(done.stdout), "exit": done.returncode}


def solve(source, *arguments, **options):
    return solve_file("-", *arguments, source=source, **options)


def values(result, name="X"):
    return [solution["bindings"][name] for solution in result["solutions"]]


def messages(result):
    return "\n".join(f"{d['line']}:{d['column']} {d['severity']}: {d['message']}" for d in result["diagnostics"])
