format: 1
name: Poker hands
credit: After a question in Huawei's machine test, published as Nowcoder HJ88.
limits: {time: 1s, memory: 128MB}
stress: {all: --all}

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
