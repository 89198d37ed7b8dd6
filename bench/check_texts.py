"""Checks `import` against a data file: python bench/check_texts.py FILE.jsonl

Each line has a ZebraLogic `puzzle` with its published `rows`, or a Jindosh `text` with each guest's `heirlooms`.
"""

import json
import sys
from pathlib import Path
from typing import Any

import cluegrid


def is_right(record: dict[str, Any]) -> bool:
    if "rows" in record:
        grids = [[list(map(str, row.values())) for row in s.rows] for s in cluegrid.from_text(record["puzzle"]).solve()]
        return grids == [record["rows"]]
    owners = [{row["guest"]: row["heirloom"] for row in s.rows} for s in cluegrid.from_text(record["text"]).solve()]
    return bool(owners) and all(found == record["heirlooms"] for found in owners)


def main(path: str) -> int:
    lines = Path(path).read_text(encoding="utf-8").splitlines()
    wrong = 0
    for number, line in enumerate(lines, 1):
        try:
            problem = "" if is_right(json.loads(line)) else "the answer is not the published one"
        except cluegrid.LoadError as error:
            problem = str(error)
        if problem:
            wrong += 1
            print(f"line {number}: {problem}")
    print(f"{len(lines) - wrong} of {len(lines)} are right")
    return int(wrong > 0)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]) if len(sys.argv) == 2 else __doc__)
