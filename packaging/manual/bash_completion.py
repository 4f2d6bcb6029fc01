"""Writes the completion for bash. It does not need the bash-completion package."""

from __future__ import annotations

import shlex

from command_line import Command, Flag, Offer

DRIVER = r"""
_judge_add() {
    local candidate
    while IFS= read -r candidate; do
        [[ $candidate != "$current"* ]] || COMPREPLY+=("$candidate")
    done
}

_judge_offer() {
    case $1 in
    words) _judge_add < <(printf '%s\n' "${@:2}") ;;
    files) compopt -o default ;;
    folders) compopt -o dirnames ;;
    problems)
        _judge_add < <("${COMP_WORDS[0]/#\~\//$HOME/}" list 2>/dev/null | sed -n '2,$s/  .*//p')
        _judge_add < <(compgen -f -- "$current")
        compopt -o filenames -o default
        ;;
    esac
}

_judge() {
    local current=$2 command='' awaited='' position=0 index word flags=() positionals=() value=()
    COMPREPLY=()
    # bash makes three words of --flag=value, and more of a value with a colon.
    for ((index = 1; index < COMP_CWORD; index++)); do
        word=${COMP_WORDS[index]}
        if [[ $word == = ]]; then
            continue
        elif [[ $word == : ]]; then
            awaited=:
        elif [[ -n $awaited ]]; then
            awaited=
        elif [[ $word == -* ]]; then
            ! _judge_value "$command" "$word" || awaited=$word
        elif [[ -z $command ]]; then
            command=$word
        else
            position=$((position + 1))
        fi
    done

    _judge_arguments "$command"
    if [[ -n $awaited ]]; then
        _judge_value "$command" "$awaited"
    elif [[ $current == -* ]]; then
        value=(words "${flags[@]}")
    elif [[ " ${positionals[*]}" == *" ..." ]] && ((position >= ${#positionals[@]} - 1)); then
        value=("${positionals[-2]}")
    elif ((position < ${#positionals[@]})); then
        read -ra value <<<"${positionals[position]}"
    else
        value=(words "${flags[@]}")
    fi
    _judge_offer "${value[@]:-nothing}"
}

complete -F _judge judge
"""


def value_of(flag: Flag) -> str:
    return shlex.join(["words", *flag.choices]) if flag.offer is Offer.CHOICES else flag.offer.name.lower()


def arguments_case(pattern: str, flags: list[Flag], positionals: list[str]) -> str:
    names = shlex.join(name for flag in flags for name in flag.names)
    return f"    {pattern}) flags=({names}) positionals=({shlex.join(positionals)}) ;;"


def bash_completion(judge: Command) -> str:
    commands = " ".join(["words", *(command.name for command in judge.commands)])
    arguments = [arguments_case("''", judge.flags, [commands])]
    values = []
    for command in judge.commands:
        offers = [positional.offer.name.lower() for positional in command.positionals]
        repeats = any(positional.repeats for positional in command.positionals)
        arguments.append(arguments_case(command.name, command.flags, offers + ["..."] * repeats))
        for flag in command.flags:
            if flag.value:
                pattern = " | ".join(f"'{command.name} {name}'" for name in flag.names)
                values.append(f"    {pattern}) value=({value_of(flag)}) ;;")
    return "\n".join(
        [
            "# shellcheck shell=bash",
            "# Written from 'judge --help'.",
            "",
            "_judge_arguments() {\n    case $1 in",
            *arguments,
            "    esac\n}\n",
            '# Fails if the flag takes no value.\n_judge_value() {\n    case "$1 $2" in',
            *values,
            "    *) return 1 ;;\n    esac\n}",
            DRIVER,
        ]
    )
