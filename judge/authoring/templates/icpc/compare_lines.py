"""Compares line by line. Blanks at the end of a line, and empty lines at the very end, do not count.

With the flag any_order the lines may come in any order, and with any_case letter case does not count.
"""

import sys
from pathlib import Path


def lines_of(text: bytes, flags: list[str]) -> list[bytes]:
    if "any_case" in flags:
        text = text.decode(errors="surrogateescape").lower().encode(errors="surrogateescape")
    text = text.rstrip(b" \t\r\n")
    lines = [line.rstrip(b" \t\r") for line in text.split(b"\n")]
    return sorted(lines) if "any_order" in flags else lines


def main() -> None:
    _, answer, feedback, *flags = sys.argv[1:]
    wanted = lines_of(Path(answer).read_bytes(), flags)
    found = lines_of(sys.stdin.buffer.read(), flags)
    if found == wanted:
        sys.exit(42)
    number = next((index for index, pair in enumerate(zip(wanted, found)) if pair[0] != pair[1]), None)
    message = f"{len(found)} lines, not {len(wanted)}" if number is None else f"line {number + 1} differs"
    Path(feedback, "judgemessage.txt").write_text(message + "\n")
    sys.exit(43)


if __name__ == "__main__":
    main()
