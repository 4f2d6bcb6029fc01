"""Writes the completion for fish."""

from __future__ import annotations

from command_line import Command, Flag, Offer

OFFERS = {
    Offer.NOTHING: "--no-files",
    Offer.FILES: "--force-files",
    Offer.FOLDERS: "--no-files --arguments '(__fish_complete_directories)'",
    Offer.PROBLEMS: "--force-files --arguments '(__judge_problems)'",
}

OPENING = r"""# Written from 'judge --help'.

function __judge_problems
    set -l program (string replace -r '^~/' $HOME/ -- (commandline -opc)[1])
    command -q $program; and $program list 2>/dev/null | tail -n +2 | string replace -r '^(.+?)  +(.+?)  .*' '$1\t$2'
end

function __judge_command_is -a name
    set -l words (commandline -opc)
    test "$words[2]" = "$name"
end

# Compares the number of the positional argument at the cursor. The other arguments are the flags that take a value.
function __judge_position -a comparison number
    set -l position 1
    set -l awaits_value false
    for word in (commandline -opc)[3..]
        if $awaits_value
            set awaits_value false
        else if contains -- $word $argv[3..]
            set awaits_value true
        else if not string match -q -- '-*' $word
            set position (math $position + 1)
        end
    end
    not $awaits_value; and not string match -q -- '-*' (commandline -ct); and test $position $comparison $number
end

complete -c judge --no-files"""


def quoted(text: str) -> str:
    return "'" + text.replace("\\", "\\\\").replace("'", "\\'") + "'"


def rule(condition: str, *words: str) -> str:
    return " ".join(["complete -c judge --condition", quoted(condition), *words])


def flag_rule(condition: str, flag: Flag) -> str:
    words = [f"-l {name[2:]}" if name.startswith("--") else f"-s {name[1:]}" for name in flag.names]
    if flag.offer is Offer.CHOICES:
        words += ["--exclusive --arguments", quoted(" ".join(flag.choices))]
    elif flag.value:
        words += ["--require-parameter", OFFERS[flag.offer]]
    return rule(condition, *words, "--description", quoted(flag.help))


def command_rules(command: Command) -> list[str]:
    chosen = f"__judge_command_is {command.name}"
    with_values = " ".join(name for flag in command.flags if flag.value for name in flag.names)
    rules = [rule("__judge_command_is", "--arguments", command.name, "--description", quoted(command.summary))]
    rules += [flag_rule(chosen, flag) for flag in command.flags]
    for number, positional in enumerate(command.positionals, start=1):
        place = f"__judge_position {'-ge' if positional.repeats else '-eq'} {number} {with_values}"
        rules.append(rule(f"{chosen}; and {place}", OFFERS[positional.offer]))
    return rules


def fish_completion(judge: Command) -> str:
    lines = [OPENING, *(flag_rule("__judge_command_is", flag) for flag in judge.flags)]
    for command in judge.commands:
        lines += ["", *command_rules(command)]
    return "\n".join(lines) + "\n"
