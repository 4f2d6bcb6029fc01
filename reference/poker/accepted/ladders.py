"""Poker hands, without classifying them: each ladder lists hands that can be compared, from low to high."""

import sys

RANKS = "3 4 5 6 7 8 9 10 J Q K A 2".split()


def alike(count: int) -> list[str]:
    return [" ".join([rank] * count) for rank in RANKS]


STRAIGHTS = [" ".join(RANKS[low : low + 5]) for low in range(len(RANKS) - 4)]
TRUMPS = alike(4) + ["joker JOKER"]
LADDERS = [rungs + TRUMPS for rungs in (RANKS + ["joker", "JOKER"], alike(2), alike(3), STRAIGHTS)]


def higher(left: str, right: str) -> str:
    for ladder in LADDERS:
        if left in ladder and right in ladder:
            return max(left, right, key=ladder.index)
    return "ERROR"


def main() -> None:
    for line in sys.stdin:
        if line.strip():
            print(higher(*line.strip().split("-")))


if __name__ == "__main__":
    main()
