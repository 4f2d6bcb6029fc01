# Lets the longer hand win whenever one of the two is a bomb.
ORDER = "3 4 5 6 7 8 9 10 J Q K A 2 joker JOKER".split()

hands = [hand.split() for hand in input().split("-")]
sizes = {len(hand) for hand in hands}
if ["joker", "JOKER"] in hands:
    print("joker JOKER")
elif len(sizes) == 2 and 4 not in sizes:
    print("ERROR")
else:
    print(*max(hands, key=lambda hand: (len(hand), ORDER.index(hand[0]))))
