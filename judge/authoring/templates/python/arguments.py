import sys

if len(sys.argv) != 3:
    sys.exit("Usage: numbered FROM TO")
try:
    with open(sys.argv[1]) as source, open(sys.argv[2], "w") as target:
        for number, line in enumerate(source, start=1):
            target.write(f"{number} {line}")
except OSError as error:
    sys.exit(str(error))
