# Takes any hand with a joker in it for the joker pair.
ORDER = "3 4 5 6 7 8 9 10 J Q K A 2 joker JOKER".split()


def power(hand):
    return 2 if "joker" in hand.lower() else 1 if len(hand.split()) == 4 else 0


hands = input().split("-")
if max(map(power, hands)) == 0 and len(hands[0].split()) != len(hands[1].split()):
    print("ERROR")
else:
    print(max(hands, key=lambda hand: (power(hand), ORDER.index(hand.split()[0]))))
