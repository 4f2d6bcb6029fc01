"""Writes judge(1)."""

from __future__ import annotations

import re

from command_line import Command, Flag, Positional

EXIT_STATUS = "Exit status: "


def escaped(text: str) -> str:
    """So that hyphens and quotes can be copied from the page into a shell."""
    return "\\&" + text.replace("\\", "\\e").replace("-", "\\-").replace("'", "\\(aq")


def bold(text: str) -> str:
    return f"\\fB{escaped(text)}\\fR"


def italic(text: str) -> str:
    return f"\\fI{escaped(text)}\\fR"


def flag_term(flag: Flag) -> str:
    value = "|".join(map(bold, flag.choices)) or (flag.value and italic(flag.value))
    return f"{', '.join(map(bold, flag.names))} {value}".rstrip()


def positional_term(positional: Positional) -> str:
    term = italic(positional.name) + ("..." if positional.repeats else "")
    return term if positional.is_required else f"[{term}]"


def item(term: str, text: str) -> list[str]:
    return [".TP", term, escaped(text)]


def example(lines: list[str]) -> list[str]:
    return [".EX", *map(escaped, lines), ".EE"]


def synopsis(command: Command) -> str:
    required = [flag_term(flag) for flag in command.flags if flag.is_required]
    positionals = map(positional_term, command.positionals)
    return " ".join([bold(f"judge {command.name}"), *positionals, *required, f"[{italic('OPTIONS')}]"])


def command_section(command: Command, shared: list[Flag]) -> list[str]:
    lines = [f".SS judge {escaped(command.name)}", escaped(command.summary + ".")]
    for positional in command.positionals:
        lines += item(italic(positional.name), positional.help)
    for flag in command.flags:
        if flag not in shared:
            lines += item(flag_term(flag), flag.help + (" (required)" if flag.is_required else ""))
    lines += [".PP", "Examples:", ".RS", *example(command.examples), ".RE"]
    return lines + [line for note in command.notes for line in (".PP", escaped(note))]


def exit_statuses(judge: Command) -> list[str]:
    (note,) = (note for note in judge.notes if note.startswith(EXIT_STATUS))
    return [line for status, meaning in re.findall(r"(\d+) ([^;.]+)", note) for line in item(bold(status), meaning)]


def man_page(judge: Command, version: str, template: str) -> str:
    parts = {
        "VERSION": [version],
        "SYNOPSIS": ["\n.br\n".join(map(synopsis, judge.commands))],
        "SUMMARY": [escaped(judge.summary)],
        "OPTIONS": [line for flag in judge.flags for line in item(flag_term(flag), flag.help)],
        "COMMANDS": [line for command in judge.commands for line in command_section(command, judge.flags)],
        "EXIT_STATUS": exit_statuses(judge),
        "EXAMPLES": example(judge.examples),
    }
    return re.sub("@([A-Z_]+)@", lambda name: "\n".join(parts[name.group(1)]), template)
