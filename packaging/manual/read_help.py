"""Reads a program's --help, as CLI11 lays it out before version 2.5 and since."""

from __future__ import annotations

import re
import subprocess
import textwrap
from pathlib import Path

from command_line import Command, Flag, Positional

HEADING = re.compile(r"([A-Za-z][A-Za-z ]*):")
NAMES = re.compile(r"(-\w|--\w[\w-]*)(?:, *(-\w|--\w[\w-]*))*(?= |$)")
VALUE = re.compile(r"[A-Z][\w.:=-]*|[\w.+-]+(\|[\w.+-]+)+")

# As judge/cli/arguments.cpp sets it. A term may reach right up to it, so spaces alone do not tell where help starts.
HELP_COLUMN = 26


class HelpError(Exception):
    """The help is not laid out in a way that is known here."""


def output_of(program: Path, *arguments: str) -> str:
    return subprocess.run([str(program), *arguments], stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout


def read_entries(lines: list[str]) -> list[tuple[str, str]]:
    """Each term of a section with its help, which may start on the next line and go on for several."""
    entries: list[tuple[str, list[str]]] = []
    for line, following in zip(lines, [*lines[1:], ""]):
        term, text = line[:HELP_COLUMN], line[HELP_COLUMN:]
        if not term.strip():
            if not entries:
                raise HelpError(f"this belongs to nothing: {line!r}")
            entries[-1][1].append(text)
        elif term.endswith(" ") and not (is_all_term(text) and not following[:HELP_COLUMN].strip()):
            entries.append((term, [text]))
        else:
            entries.append((line, []))
    for term, words in entries:
        if not "".join(words).strip():
            raise HelpError(f"this has no help that starts in column {HELP_COLUMN}: {term!r}")
    return [(" ".join(term.split()), " ".join(" ".join(words).split())) for term, words in entries]


def is_all_term(text: str) -> bool:
    """Whether what stands in the help's column is only the end of a long term."""
    return all(word == "..." or word.isupper() or "|" in word for word in text.split())


def without_marks(term: str) -> tuple[str, bool, bool]:
    """The bare term, whether it is required, and whether it repeats."""
    words = term.split()
    return " ".join(word for word in words if word not in ("REQUIRED", "...")), "REQUIRED" in words, "..." in words


def read_flag(term: str, text: str) -> Flag:
    bare, is_required, repeats = without_marks(term)
    names = NAMES.match(bare)
    value = bare[names.end() :].strip() if names else ""
    if not names or (value and not VALUE.fullmatch(value)):
        raise HelpError(f"this is not a flag with at most one value: {term!r}")
    return Flag(tuple(re.split(", *", names.group())), value, text, is_required, repeats)


def read_positional(term: str, text: str) -> Positional:
    name, is_required, repeats = without_marks(term)
    if not re.fullmatch("[A-Z][A-Z_-]*", name):
        raise HelpError(f"this is not a positional argument: {term!r}")
    return Positional(name, text, is_required, repeats)


def split_sections(text: str) -> tuple[list[str], dict[str, list[str]]]:
    """The lines before the first heading, and those under each heading."""
    opening: list[str] = []
    sections: dict[str, list[str]] = {}
    current = opening
    for line in filter(None, map(str.rstrip, text.splitlines())):
        if heading := HEADING.fullmatch(line):
            current = sections.setdefault(heading.group(1).lower(), [])
        else:
            current.append(line)
    return opening, sections


def read_command(program: Path, *path: str) -> Command:
    """The command that `path` names, or the whole program with all of its commands."""
    typed = " ".join(["judge", *path])
    try:
        body, _, footer = output_of(program, *path, "--help").partition("\nExamples:\n")
        examples, *notes = footer.rstrip().split("\n\n")
        opening, sections = split_sections(body)
        usage = opening.pop() if opening else ""
        if not opening or not re.match(rf"(Usage: )?(judge )?{(path or ['judge'])[-1]} \[OPTIONS\]", usage):
            raise HelpError("it does not open with a summary and a line of usage")
        flags = [read_flag(*entry) for entry in read_entries(sections.pop("options", []))]
        positionals = [read_positional(*entry) for entry in read_entries(sections.pop("positionals", []))]
        listed = [] if path else read_entries(sections.pop("commands", []))
        if sections:
            raise HelpError(f"these sections are not known: {', '.join(sections)}")
        if not flags or not examples or not (path or listed):
            raise HelpError("its options, examples or commands are missing")
    except HelpError as error:
        raise HelpError(f"cannot read '{typed} --help': {error}") from None
    return Command(
        name=typed.split()[-1],
        summary=" ".join(" ".join(opening).split()),
        positionals=positionals,
        flags=flags,
        commands=[read_command(program, name) for name, _ in listed],
        examples=textwrap.dedent(examples).splitlines(),
        notes=notes,
    )
