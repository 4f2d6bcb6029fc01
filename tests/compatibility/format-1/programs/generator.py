import math
import sys

if sys.argv[1] == "--all":
    print(*range(1, 101), sep="\n\n", end="\n\n")
else:
    print(math.prod(map(int, sys.argv[1:])))
