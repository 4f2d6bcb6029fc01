"""One more test in a runtime that is started once, beside a plain launch of that runtime."""

from __future__ import annotations

import json
import os
import re
import subprocess
import time
from pathlib import Path
from unittest import mock

from benchmarks.measuring import JUDGE, PROBE, Word, doubling_problem, medians, one_more, plain_row, row, run, seconds, tools, write

PYTHON = "print(2 * int(input()))\n"
NUMPY = "import numpy\nprint(numpy.dot([2], [int(input())]))\n"
JAVA = """public class Main {
    public static void main(String[] arguments) { System.out.println(2 * new java.util.Scanner(System.in).nextInt()); }
}
"""
EXTRA, LAUNCHES = 300, 20


def compare(work: str, source: Path, launch: list[Word], target: str) -> None:
    ours, plain = medians(
        one_more(doubling_problem, source, EXTRA), lambda: seconds(PROBE, "spawn", LAUNCHES, "double5/1.in", *launch) / LAUNCHES
    )
    row(work, ours, f"a plain `{Path(str(launch[0])).name}`", plain, target)


def descendants(process: int) -> list[int]:
    children = [int(child) for file in Path(f"/proc/{process}/task").glob("*/children") for child in file.read_text().split()]
    return [process, *(each for child in children for each in descendants(child))]


def megabytes_in_all(source: Path) -> float:
    """The peak of judge and all beneath it, the program too. A page that several of them share counts once."""
    command = [str(JUDGE), "run", doubling_problem(5 + EXTRA), str(source), "--jobs", "1", "--format", "json"]
    with open("result.json", "w") as output:
        judge, peak = subprocess.Popen(command, stdout=output), 0
    while judge.poll() is None:
        try:
            sizes = "".join(Path(f"/proc/{each}/smaps_rollup").read_text() for each in descendants(judge.pid))
            peak = max(peak, sum(map(int, re.findall(r"^Pss: +(\d+)", sizes, re.MULTILINE))))
        except OSError:
            continue  # A process has just ended, or it is a runner, which shows its memory to root alone.
        time.sleep(0.02)
    if json.loads(Path("result.json").read_text())["tests"][-1]["start"] != "warm":
        raise RuntimeError(f"{source} did not start warm")
    return peak / 1024


def bench_warm() -> None:
    python, java = write("python/a.py", PYTHON), write("java/Main.java", JAVA)
    compare("one more Python test", python, [tools()["python"], python], "0.3")
    # The system's Python is the one that has the system's numpy.
    with mock.patch.dict(os.environ, PATH="/usr/bin:/bin", OPENBLAS_NUM_THREADS="1"):
        numpy = write("numpy/a.py", NUMPY)
        compare("the same with the system's Python", python, [tools()["python"], python], "0.3")
        compare("the same with `import numpy`", numpy, [tools()["python"], numpy], "0.05")
        with_numpy = megabytes_in_all(numpy)
    run(tools()["java"], "-d", "classes", java)
    compare("one more passed Java test", java, [tools()["java"].removesuffix("c"), "-cp", "classes", "Main"], "0.1")
    for name, size in (("Python", megabytes_in_all(python)), ("numpy", with_numpy), ("Java", megabytes_in_all(java))):
        plain_row(f"memory of one job with {name}", f"{size:.0f} MB" if size else "needs root", "100 MB")
