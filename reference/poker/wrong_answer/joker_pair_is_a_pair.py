# Knows the joker pair only as the highest pair, so it beats no other type.
ORDER = "3 4 5 6 7 8 9 10 J Q K A 2 joker JOKER".split()

left, right = (hand.split() for hand in input().split("-"))
if len(left) == len(right):
    print(*(left if ORDER.index(left[0]) > ORDER.index(right[0]) else right))
elif ["joker", "JOKER"] == right and len(left) == 4:
    print(*right)
elif 4 in (len(left), len(right)):
    print(*(left if len(left) == 4 else right))
else:
    print("ERROR")
