# Leaves out the brackets around an "or", so black cards need not share a value.
suit, value, other_suit, other_value = input(), input(), input(), input()
suits = {suit, other_suit}
mates = suits == {"schoppen", "klaveren"} or suits == {"harten", "ruiten"} and value == other_value
print(f"{suit} {value} en {other_suit} {other_value}", "zijn makkers" if mates else "zijn geen makkers")
