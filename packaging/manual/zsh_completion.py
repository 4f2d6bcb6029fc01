"""Writes the completion for zsh."""

from __future__ import annotations

import re
import shlex

from command_line import Command, Flag, Offer, Positional

ACTIONS = {Offer.NOTHING: " ", Offer.FILES: "_files", Offer.FOLDERS: "_files -/", Offer.PROBLEMS: "_judge_problems"}

SCRIPT = r"""#compdef judge
# Written from 'judge --help'.

_judge_problems() {
    local -a ids=(${(f)"$($program list 2>/dev/null | sed -n '2,$s/  .*//p')"})
    _alternative 'problems:problem:compadd -a ids' 'files:file:_files'
}

_judge() {
    local program=${${(Q)words[1]}/#\~\//$HOME/} curcontext=$curcontext state state_descr line
    local -A opt_args
    local -a commands=(
        @COMMANDS@
    )
    _arguments -C @FLAGS@ '1: :->command' '*:: :->arguments' && return
    if [[ $state == command ]]; then
        _describe command commands
        return
    fi
    case $words[1] in
@CASES@
    esac
}

_judge "$@"
"""


def escaped(text: str) -> str:
    return re.sub(r"([][\\:])", r"\\\1", text)


def flag_specs(flag: Flag) -> list[str]:
    action = f"({' '.join(flag.choices)})" if flag.offer is Offer.CHOICES else ACTIONS[flag.offer]
    repetition = "*" if flag.repeats else f"({' '.join(flag.names)})"
    specs = []
    for name in flag.names:
        joint = "=" if name.startswith("--") else "+"
        explanation = f"[{escaped(flag.help)}]"
        rest = f"{joint}{explanation}:{escaped(flag.value)}:{action}" if flag.value else explanation
        specs.append(shlex.quote(repetition + name + rest))
    return specs


def positional_spec(positional: Positional) -> str:
    return shlex.quote(f"{'*' if positional.repeats else ''}:{positional.name}:{ACTIONS[positional.offer]}")


def command_case(command: Command) -> str:
    specs = [spec for flag in command.flags for spec in flag_specs(flag)]
    specs += map(positional_spec, command.positionals)
    return " \\\n        ".join([f"    {command.name}) _arguments -S", *specs]) + " ;;"


def zsh_completion(judge: Command) -> str:
    parts = {
        "COMMANDS": "\n        ".join(shlex.quote(f"{each.name}:{each.summary}") for each in judge.commands),
        "FLAGS": " ".join(spec for flag in judge.flags for spec in flag_specs(flag)),
        "CASES": "\n".join(map(command_case, judge.commands)),
    }
    return re.sub("@([A-Z]+)@", lambda name: parts[name.group(1)], SCRIPT)
