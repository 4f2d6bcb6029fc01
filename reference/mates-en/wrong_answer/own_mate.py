# Forgets that a card is not its own mate.
suit, value, other_suit, other_value = input(), input(), input(), input()
red = {"hearts", "diamonds"}
mates = value == other_value and (suit in red) == (other_suit in red)
print(f"the {value} of {suit} and the {other_value} of {other_suit}", "are mates" if mates else "are not mates")
