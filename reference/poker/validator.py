"""Accepts exactly the inputs that a test of Poker hands may hold. Exits with 42 if valid, else with 43."""

from __future__ import annotations

import sys
from collections import Counter

STRAIGHT_RANKS = "3 4 5 6 7 8 9 10 J Q K A".split()
DECK = Counter((STRAIGHT_RANKS + ["2"]) * 4 + ["joker", "JOKER"])


def is_hand(cards: list[str]) -> bool:
    if len(cards) == 5:
        return any(cards == STRAIGHT_RANKS[low : low + 5] for low in range(len(STRAIGHT_RANKS)))
    return len(set(cards)) == 1 or cards == ["joker", "JOKER"]


def fault_in(text: str) -> str | None:
    line, newline, rest = text.partition("\n")
    if not newline or rest:
        return "expected one line that ends in one newline"
    hands = [hand.split(" ") for hand in line.split("-")]
    if len(hands) != 2:
        return "expected two hands joined by one '-'"
    for card, count in Counter(hands[0] + hands[1]).items():
        if count > DECK[card]:
            return f"a deck does not have {count} of {card!r}" if card in DECK else f"{card!r} is not a card"
    for cards in hands:
        if not is_hand(cards):
            return f"{' '.join(cards)!r} is not a legal hand"
    return "the two hands are the same" if hands[0] == hands[1] else None


def main() -> None:
    fault = fault_in(sys.stdin.buffer.read().decode("ascii", "backslashreplace"))
    if fault:
        print(fault, file=sys.stderr)
    sys.exit(43 if fault else 42)


if __name__ == "__main__":
    main()
