format: 1
name: The largest number
limits: {time: 2s, memory: 256MB}

# A student may ask for the input with any prompt.
ignore: [prompts]

# Students see the samples. A case without 'stdout' expects what the reference solution prints.
cases:
  - {test: sample/1, input: "3\n4 9 2", stdout: 9}
  - {title: Works with one number, input: "1\n5"}
  - {title: Finds the largest at the start, input: "3\n8 1 3"}
  - {title: Finds the largest at the end, input: "4\n1 2 3 1000"}
  - {title: Works with negative numbers, input: "2\n-7 -3", hint: The largest number can be below zero.}
