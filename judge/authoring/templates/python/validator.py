# Exits with 42 if the input is exactly as the statement says, and else with 43.
import re
import sys


def require(condition: object, expectation: str) -> None:
    if not condition:
        print("expected", expectation, file=sys.stderr)
        sys.exit(43)


text = sys.stdin.buffer.read().decode("ascii", "replace")
number = "(0|-?[1-9][0-9]{0,8})"
require(re.fullmatch(f"{number}\n{number}( {number})*\n", text), "two lines of numbers, with single spaces")
count, *numbers = map(int, text.split())
require(1 <= count <= 1000 and count == len(numbers), "a count from 1 to 1000, and that many numbers")
require(all(-1000 <= value <= 1000 for value in numbers), "numbers from -1000 to 1000")
sys.exit(42)
