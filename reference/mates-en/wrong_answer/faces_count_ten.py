# Counts the jack, queen and king as ten, as blackjack does.
suit, value, other_suit, other_value = input(), input(), input(), input()
points = {"jack": "10", "queen": "10", "king": "10"}
same_value = points.get(value, value) == points.get(other_value, other_value)
mates = same_value and {suit, other_suit} in ({"spades", "clubs"}, {"hearts", "diamonds"})
print(f"the {value} of {suit} and the {other_value} of {other_suit}", "are mates" if mates else "are not mates")
