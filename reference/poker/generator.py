"""Inputs for Poker hands.

generator.py FAMILY N   prints the Nth input of a family, counting from 1
generator.py --all      prints every legal input, each followed by an empty line
"""

import sys
from collections import Counter
from collections.abc import Iterable
from itertools import combinations, permutations

Deal = tuple[str, str]

RANKS = "3 4 5 6 7 8 9 10 J Q K A 2".split()
JOKERS = ["joker", "JOKER"]
DECK = Counter(RANKS * 4 + JOKERS)

SINGLES = RANKS + JOKERS
PAIRS, TRIPLES, BOMBS = ([" ".join([rank] * count) for rank in RANKS] for count in (2, 3, 4))
STRAIGHTS = [" ".join(RANKS[low : low + 5]) for low in range(RANKS.index("10") + 1)]
JOKER_PAIR = " ".join(JOKERS)

# One hand of each type. The lowest bomb must beat the highest of the others.
TYPES = ["K", "2 2", "A A A", "10 J Q K A", "3 3 3 3", JOKER_PAIR]

TRAPS = [
    # A hand's type guessed from the length of its text.
    ("3", "10 10 10 10"),
    ("10 10", "3 3 3"),
    ("joker", "10 10"),
    ("10 10 10 10", JOKER_PAIR),
    ("10 10 10", "4 4 4 4"),
    ("10 10 10 10", "3 4 5 6 7"),
    # A lone joker left unranked, or taken for the pair or for a jack.
    ("3", "joker"),
    ("J", "JOKER"),
    ("JOKER", "3 3 3 3"),
    # The joker pair taken for an ordinary pair or a bomb.
    ("2 2 2 2", JOKER_PAIR),
    # The two ends of the ranking, and one rank in two types.
    ("3 3", "2 2"),
    ("5", "5 5"),
]


def neighbours(hands: list[str]) -> list[Deal]:
    return list(zip(hands, hands[1:]))


def both_orders(deals: Iterable[Deal]) -> list[Deal]:
    return [deal for left, right in deals for deal in ((left, right), (right, left))]


def alternate_orders(deals: list[Deal]) -> list[Deal]:
    return [(right, left) if index % 2 else (left, right) for index, (left, right) in enumerate(deals)]


FAMILIES = {
    "singles": both_orders(neighbours(SINGLES)),
    "pairs": both_orders(neighbours(PAIRS)),
    "triples": alternate_orders(neighbours(TRIPLES)),
    "bombs": alternate_orders(neighbours(BOMBS[::-1])),
    "straights": both_orders(neighbours(STRAIGHTS)),
    "types": both_orders(combinations(TYPES, 2)),
    "traps": both_orders(TRAPS),
}


def every_deal() -> list[Deal]:
    hands = SINGLES + PAIRS + TRIPLES + BOMBS + STRAIGHTS + [JOKER_PAIR]
    return [(left, right) for left, right in permutations(hands, 2) if not Counter(f"{left} {right}".split()) - DECK]


def main(arguments: list[str]) -> None:
    if arguments == ["--all"]:
        for deal in every_deal():
            print("-".join(deal), end="\n\n")
        return
    family = FAMILIES.get(arguments[0], []) if len(arguments) == 2 else []
    if not family or not arguments[1].isdecimal() or not 1 <= int(arguments[1]) <= len(family):
        sizes = ", ".join(f"{name} 1..{len(deals)}" for name, deals in FAMILIES.items())
        sys.exit(f"expected --all, or a family and a number: {sizes}")
    print("-".join(family[int(arguments[1]) - 1]))


if __name__ == "__main__":
    main(sys.argv[1:])
