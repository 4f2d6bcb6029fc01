# Usage: generator COUNT SEED. The same arguments must always give the same input.
import random
import sys

count, seed = map(int, sys.argv[1:])
# Of this module's functions, only random() is the same in every version of Python.
chance = random.Random(seed)
print(count)
print(*(int(chance.random() * 2001) - 1000 for _ in range(count)))
