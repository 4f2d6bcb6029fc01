import sys

number = int(open(sys.argv[1]).read())
print(number, flush=True)
sys.exit(42 if input() == str(2 * number) else 43)
