"""`python -m cluegrid`, and the `cluegrid` command."""

import os
import signal
import sys
from pathlib import Path


def _main() -> None:
    command = Path(__file__).resolve().with_name("_command")
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # Python ignores it, and exec would pass that on
    os.execv(command, [str(command), *sys.argv[1:]])


if __name__ == "__main__":
    _main()
