format: 1
args: [given.txt]
