format: 1
name: Finding mates
credit: After SPOJ PROG0559, "Finding mates", by Peter Dawyndt (2015).
limits: {time: 10s, memory: 1536MB, source: 50000B}
stress: {all: --all}

# Most pairs of cards are not mates, so a program that always says the same must get nothing. Each group
# therefore counts only as a whole, and either holds both answers or needs one that does.
groups:
  suits: {points: 40, scoring: all-or-nothing}
  values: {points: 40, scoring: all-or-nothing}
  same-card: {points: 20, scoring: all-or-nothing, needs: suits}

hints:
  suits: Spades and clubs are black, and hearts and diamonds are red. Mates have the same colour.
  values: Mates have exactly the same value. Compare the whole word, and remember that 10 has two digits.
  same-card: A card is not its own mate.

generate:
  - {test: sample/1, input: "spades\nace\nclubs\nace"}
  - {test: sample/2, input: "hearts\n7\ndiamonds\nqueen"}
  - {test: sample/3, input: "diamonds\njack\nspades\njack"}
  - {test: secret/suits/pair, args: suits, count: 12}
  - {test: secret/values/same, args: same-value, count: 13}
  - {test: secret/values/next, args: next-value, count: 26}
  - {test: secret/values/apart, args: apart, count: 8}
  - {test: secret/same-card/twice, args: same-card, count: 13}
