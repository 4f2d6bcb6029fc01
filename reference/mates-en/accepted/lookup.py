"""Finding mates, in English, without colours: every card has exactly one mate, so look that one up."""

MATE_SUIT = {"spades": "clubs", "clubs": "spades", "hearts": "diamonds", "diamonds": "hearts"}


def sentence(suit: str, value: str, other_suit: str, other_value: str) -> str:
    verdict = "are mates" if (MATE_SUIT[suit], value) == (other_suit, other_value) else "are not mates"
    return f"the {value} of {suit} and the {other_value} of {other_suit} {verdict}"


if __name__ == "__main__":
    print(sentence(input(), input(), input(), input()))
