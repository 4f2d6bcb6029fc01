format: 1
name: The largest number
limits: {time: 2s, memory: 256MB}

# 'judge generate {id}' writes these tests. The generator gets the args, and then a seed.
generate:
  - {test: sample/1, input: "3\n4 9 2"}
  - {test: secret/negative, input: "2\n-7 -3"}
  - {test: secret/lowest, input: "1\n-1000"}
  - {test: secret/highest, input: "2\n1000 999"}
  - {test: secret/small, args: [5], count: 4}
  - {test: secret/large, args: [1000], count: 2}
