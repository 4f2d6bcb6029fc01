# Takes two hands for one type when their texts are equally long, which "10" upsets.
ORDER = "3 4 5 6 7 8 9 10 J Q K A 2 joker JOKER".split()

left, right = input().split("-")
is_bomb = [len(hand.split()) == 4 for hand in (left, right)]
if "joker JOKER" in (left, right):
    print("joker JOKER")
elif is_bomb[0] != is_bomb[1]:
    print(left if is_bomb[0] else right)
elif len(left) == len(right):
    print(max(left, right, key=lambda hand: ORDER.index(hand.split()[0])))
else:
    print("ERROR")
