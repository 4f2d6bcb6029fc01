"""Accepts exactly the inputs of Finding mates, in English. Exits with 42 if valid, else with 43."""

from __future__ import annotations

import sys

SUITS = ["spades", "clubs", "hearts", "diamonds"]
VALUES = [str(number) for number in range(2, 11)] + ["jack", "queen", "king", "ace"]


def fault_in(text: str) -> str | None:
    *lines, rest = text.split("\n")
    if len(lines) != 4 or rest:
        return "expected four lines that each end in one newline"
    for number, (line, words) in enumerate(zip(lines, [SUITS, VALUES] * 2), start=1):
        if line not in words:
            return f"line {number}: {line!r} is not one of {', '.join(words)}"
    return None


def main() -> None:
    fault = fault_in(sys.stdin.buffer.read().decode("ascii", "backslashreplace"))
    if fault:
        print(fault, file=sys.stderr)
    sys.exit(43 if fault else 42)


if __name__ == "__main__":
    main()
