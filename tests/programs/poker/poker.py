ORDER = "3 4 5 6 7 8 9 10 J Q K A 2 joker JOKER".split()


def power(cards):
    if cards == ["joker", "JOKER"]:
        return 2
    return 1 if len(cards) == 4 else 0


a, b = input().split("-")
x, y = a.split(), b.split()
if power(x) != power(y):
    print(a if power(x) > power(y) else b)
elif len(x) != len(y):
    print("ERROR")
else:
    print(a if ORDER.index(x[0]) > ORDER.index(y[0]) else b)
