"""Writes the manual page and the shells' completions from what a built judge says of itself.

usage: generate.py PROGRAM FOLDER
"""

from __future__ import annotations

import subprocess
import sys
from pathlib import Path

from bash_completion import bash_completion
from fish_completion import fish_completion
from man_page import man_page
from read_help import HelpError, output_of, read_command
from zsh_completion import zsh_completion


def generate(program: Path, folder: Path) -> None:
    judge = read_command(program)
    template = Path(__file__).with_name("judge.1.in").read_text(encoding="utf-8")
    files = {
        "judge.1": man_page(judge, output_of(program, "--version").strip(), template),
        "judge.bash": bash_completion(judge),
        "judge.zsh": zsh_completion(judge),
        "judge.fish": fish_completion(judge),
    }
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    try:
        generate(Path(sys.argv[1]).absolute(), Path(sys.argv[2]))
    except (HelpError, OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"generate.py: {error}")
