# Leaves out the brackets around an "or", so black cards need not share a value.
suit, value, other_suit, other_value = input(), input(), input(), input()
suits = {suit, other_suit}
mates = suits == {"spades", "clubs"} or suits == {"hearts", "diamonds"} and value == other_value
print(f"the {value} of {suit} and the {other_value} of {other_suit}", "are mates" if mates else "are not mates")
