# Turns the cards that it has no name for into numbers, and forgets the lone jokers.
FACES = {"J": 11, "Q": 12, "K": 13, "A": 14, "2": 15}


def value(hand):
    card = hand.split()[0]
    return FACES[card] if card in FACES else int(card)


hands = input().split("-")
sizes = [len(hand.split()) for hand in hands]
if "joker JOKER" in hands:
    print("joker JOKER")
elif sizes[0] == sizes[1]:
    print(max(hands, key=value))
else:
    print(hands[sizes.index(4)] if 4 in sizes else "ERROR")
