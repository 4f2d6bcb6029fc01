# Expects all four words on one line.
suit, value, other_suit, other_value = input().split()
mates = value == other_value and {suit, other_suit} in ({"schoppen", "klaveren"}, {"harten", "ruiten"})
print(f"{suit} {value} en {other_suit} {other_value}", "zijn makkers" if mates else "zijn geen makkers")
