def strength(hand):
    first = hand.split()[0]
    return hand == "joker JOKER", hand.count(" ") == 3, "3 4 5 6 7 8 9 10 J Q K A 2 joker JOKER".find(first)


hands = input("Hands: ").split("-")
best = max(hands, key=strength)
comparable = any(strength(best)[:2]) or hands[0].count(" ") == hands[1].count(" ")
print(best if comparable else "ERROR")
