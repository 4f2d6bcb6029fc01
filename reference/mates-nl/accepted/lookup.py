"""Finding mates, in Dutch, without colours: every card has exactly one mate, so look that one up."""

MATE_SUIT = {"schoppen": "klaveren", "klaveren": "schoppen", "harten": "ruiten", "ruiten": "harten"}


def sentence(suit: str, value: str, other_suit: str, other_value: str) -> str:
    verdict = "zijn makkers" if (MATE_SUIT[suit], value) == (other_suit, other_value) else "zijn geen makkers"
    return f"{suit} {value} en {other_suit} {other_value} {verdict}"


if __name__ == "__main__":
    print(sentence(input(), input(), input(), input()))
