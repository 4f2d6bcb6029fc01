# Forgets that a card is not its own mate.
suit, value, other_suit, other_value = input(), input(), input(), input()
red = {"harten", "ruiten"}
mates = value == other_value and (suit in red) == (other_suit in red)
print(f"{suit} {value} en {other_suit} {other_value}", "zijn makkers" if mates else "zijn geen makkers")
