# Expects all four words on one line.
suit, value, other_suit, other_value = input().split()
mates = value == other_value and {suit, other_suit} in ({"spades", "clubs"}, {"hearts", "diamonds"})
print(f"the {value} of {suit} and the {other_value} of {other_suit}", "are mates" if mates else "are not mates")
