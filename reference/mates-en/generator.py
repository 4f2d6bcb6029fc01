"""Inputs for Finding mates, in English.

generator.py FAMILY N   prints the Nth input of a family, counting from 1
generator.py --all      prints every legal input, each followed by an empty line
"""

import sys
from itertools import cycle, permutations, product

BLACK = ["spades", "clubs"]
RED = ["hearts", "diamonds"]
SUITS = BLACK + RED
VALUES = [str(number) for number in range(2, 11)] + ["jack", "queen", "king", "ace"]

MATE_SUITS = [*permutations(BLACK), *permutations(RED)]
NEXT_VALUES = list(zip(VALUES, VALUES[1:] + VALUES[:1]))
NEXT_VALUES += [(high, low) for low, high in NEXT_VALUES]
APART_SUITS = [(suit, suit) for suit in SUITS] + list(zip(SUITS, reversed(SUITS)))

FAMILIES = {
    "suits": [(a, value, b, value) for (a, b), value in zip(permutations(SUITS, 2), VALUES[1:])],
    "same-value": [(a, value, b, value) for (a, b), value in zip(cycle(MATE_SUITS), VALUES[-2:] + VALUES[:-2])],
    "next-value": [(a, x, b, y) for (a, b), (x, y) in zip(cycle(MATE_SUITS), NEXT_VALUES)],
    "apart": [(a, x, b, y) for (a, b), x, y in zip(APART_SUITS, VALUES, VALUES[5:])],
    "same-card": [(suit, value, suit, value) for suit, value in zip(cycle(SUITS), VALUES)],
}


def main(arguments: list[str]) -> None:
    if arguments == ["--all"]:
        for cards in product(SUITS, VALUES, repeat=2):
            print("\n".join(cards), end="\n\n")
        return
    family = FAMILIES.get(arguments[0], []) if len(arguments) == 2 else []
    if not family or not arguments[1].isdecimal() or not 1 <= int(arguments[1]) <= len(family):
        sizes = ", ".join(f"{name} 1..{len(inputs)}" for name, inputs in FAMILIES.items())
        sys.exit(f"expected --all, or a family and a number: {sizes}")
    print("\n".join(family[int(arguments[1]) - 1]))


if __name__ == "__main__":
    main(sys.argv[1:])
