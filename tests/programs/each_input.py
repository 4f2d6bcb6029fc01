"""Runs a Python program on each input of stdin, where an empty line ends one, and prints its exit status after
its output. One interpreter serves them all, as thousands of start-ups would take minutes."""

import io
import sys
from pathlib import Path

program = compile(Path(sys.argv[1]).read_text(), sys.argv[1], "exec")
for text in sys.stdin.read().split("\n\n")[:-1]:
    sys.stdin = io.TextIOWrapper(io.BytesIO(f"{text}\n".encode()))
    try:
        exec(program, {"__name__": "__main__"})
        print(0)
    except SystemExit as ending:
        print(ending.code)
