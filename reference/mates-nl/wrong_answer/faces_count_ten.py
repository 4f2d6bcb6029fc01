# Counts the jack, queen and king as ten, as blackjack does.
suit, value, other_suit, other_value = input(), input(), input(), input()
points = {"boer": "10", "vrouw": "10", "heer": "10"}
same_value = points.get(value, value) == points.get(other_value, other_value)
mates = same_value and {suit, other_suit} in ({"schoppen", "klaveren"}, {"harten", "ruiten"})
print(f"{suit} {value} en {other_suit} {other_value}", "zijn makkers" if mates else "zijn geen makkers")
