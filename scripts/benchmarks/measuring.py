"""Timing, and the rows of the table."""

from __future__ import annotations

import json
import re
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
JUDGE = ROOT / "build/bin/judge"
PROBE = ROOT / "build/bin/probe"
MB = 1 << 20

Word = str | Path | int


def run(*command: Word) -> None:
    subprocess.run(list(map(str, command)), check=True, stdout=subprocess.DEVNULL)


def seconds(*command: Word) -> float:
    start = time.perf_counter()
    run(*command)
    return time.perf_counter() - start


def medians(*works: Callable[[], float], repeats: int = 5) -> list[float]:
    """They take turns, so that a busy moment falls on all of them."""
    rounds = [[work() for work in works] for _ in range(repeats)]
    return [statistics.median(times) for times in zip(*rounds)]


def seconds_and_megabytes(*command: Word) -> tuple[float, float]:
    """The memory is the process's own peak, without its children's."""
    start, peak = time.perf_counter(), 0
    process = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL)
    while process.poll() is None:
        time.sleep(0.01)
        found = re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{process.pid}/status").read_text())
        peak = int(found[1]) if found else peak
    if process.returncode != 0:
        sys.exit(f"{command} exited with {process.returncode}")
    return time.perf_counter() - start, peak / 1024


def shown(duration: float) -> str:
    return f"{duration * 1000:.3g} ms" if duration < 1 else f"{duration:.3g} s"


def row(work: str, ours: float, baseline: str, theirs: float, target: str = "") -> None:
    print(f"| {work} | {shown(ours)} | {baseline}: {shown(theirs)} | {ours / theirs:.2f} | {target} |", flush=True)


def plain_row(work: str, figure: str, target: str = "") -> None:
    print(f"| {work} | {figure} | | | {target} |", flush=True)


def write(name: str, text: str) -> Path:
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text)
    return Path(name).resolve()


def doubling_problem(count: int) -> str:
    for number in range(count):
        write(f"double{count}/{number}.in", f"{number}\n")
        write(f"double{count}/{number}.ans", f"{2 * number}\n")
    return f"double{count}"


def one_more(problem: Callable[[int], Word], source: Path, extra: int) -> Callable[[], float]:
    few, many = problem(5), problem(5 + extra)
    for each in (few, many) * 2:  # So that both are compiled, and Java's archives are made.
        run(JUDGE, "run", each, source)
    return lambda: (seconds(JUDGE, "run", many, source, "--jobs", 1) - seconds(JUDGE, "run", few, source, "--jobs", 1)) / extra


def tools() -> dict[str, str]:
    """The compiler or interpreter that judge uses, for each language that has one here."""
    doctor = json.loads(subprocess.run([JUDGE, "doctor", "--format", "json"], stdout=subprocess.PIPE, check=False).stdout)
    return {language["id"]: language["tool"] for language in doctor["languages"] if language["tool"]}
