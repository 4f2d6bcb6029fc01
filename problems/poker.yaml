format: 1
name: Poker hands
credit: After a question in Huawei's machine test, published as Nowcoder HJ88.
limits: {time: 1s, memory: 128MB}
stress: {all: --all}

hints:
  secret/singles: "Check the order of the ranks: 10 is below J, 2 is above A, and joker is below JOKER."
  secret/pairs: Of two pairs, the higher rank wins. Compare the ranks by their order, and not as text.
  secret/triples: Of two triples, the higher rank wins. Compare the ranks by their order, and not as text.
  secret/bombs: Of two bombs, the higher rank wins, whichever hand comes first.
  secret/straights: Of two straights, the one with the higher lowest card wins.
  secret/types: Hands of different types give ERROR, unless one of them is a bomb or the joker pair.
  secret/traps: Find a hand's type by counting its cards, not its characters. One joker is a single, and both together beat every bomb.

# Faults in this problem hide on single inputs, so the tests are chosen by coverage and not by chance.
generate:
  - {test: sample/1, input: 4 4 4 4-joker JOKER}
  - {test: sample/2, input: 8 9 10 J Q-4 5 6 7 8}
  - {test: sample/3, input: 7 7-K}
  - {test: secret/singles, args: singles, count: 28}
  - {test: secret/pairs, args: pairs, count: 24}
  - {test: secret/triples, args: triples, count: 12}
  - {test: secret/bombs, args: bombs, count: 12}
  - {test: secret/straights, args: straights, count: 14}
  - {test: secret/types, args: types, count: 30}
  - {test: secret/traps, args: traps, count: 24}
