format: 1
name: Makkers zoeken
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
  suits: Schoppen en klaveren zijn zwart, harten en ruiten zijn rood. Makkers hebben dezelfde kleur.
  values: Makkers hebben precies dezelfde waarde. Vergelijk het hele woord, en denk eraan dat 10 twee cijfers heeft.
  same-card: Een kaart is geen makker van zichzelf.

generate:
  - {test: sample/1, input: "schoppen\naas\nklaveren\naas"}
  - {test: sample/2, input: "harten\n7\nruiten\nvrouw"}
  - {test: sample/3, input: "ruiten\nboer\nschoppen\nboer"}
  - {test: secret/suits/pair, args: suits, count: 12}
  - {test: secret/values/same, args: same-value, count: 13}
  - {test: secret/values/next, args: next-value, count: 26}
  - {test: secret/values/apart, args: apart, count: 8}
  - {test: secret/same-card/twice, args: same-card, count: 13}
