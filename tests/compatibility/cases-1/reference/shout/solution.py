import sys


def shout(text):
    return text.upper()


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit("Usage: shout FROM [TO]")
    with open(sys.argv[1]) as source, open(sys.argv[2] if len(sys.argv) > 2 else 1, "w") as target:
        target.write(shout(source.read()))
