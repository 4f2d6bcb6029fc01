# Lists every run of seven cards before it looks at the input: some 170 million.
from itertools import islice, product

ORDER = "3 4 5 6 7 8 9 10 J Q K A 2 joker JOKER".split()

# Cut short at a gigabyte, so that it is harmless outside the judge.
hands = list(islice(product(ORDER, repeat=7), 10_000_000))
print(max(input().split("-"), key=lambda hand: hands.index(tuple((hand.split() * 7)[:7]))))
