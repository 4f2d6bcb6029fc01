"""The report and `judge review` with a large class, timed inside Chromium."""

from __future__ import annotations

import json
import statistics
import subprocess
import sys
from pathlib import Path

from .measuring import JUDGE, MB, ROOT, doubling_problem, plain_row, run, shown, write

STUDENTS, TESTS, MOVES = 3000, 20, 100

# Each time ends when the browser has drawn the result.
TIMING = """js
window.drawn = async (isDone) => {
  while (!isDone() || document.querySelector("[aria-busy=true]")) {
    await new Promise((done) => setTimeout(done));
  }
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return performance.now() / 1000;
};
window.timeEach = async (count, act) => {
  const times = [];
  while (times.length < count) {
    const start = performance.now() / 1000;
    times.push((await drawn(act())) - start);
    await new Promise((done) => setTimeout(done, 300));
  }
  return JSON.stringify(times);
};
window.press = (key, target = document.body) => target.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
drawn(() => document.querySelector("#class tbody tr"))""".replace("\n", " ")
NEXT = f"""js timeEach({MOVES}, () => (press("j"), () => document.querySelector(".source")))"""
SAVE = f"""js timeEach({MOVES}, () => {{
  const [field, before] = [document.querySelector("[name=adjust]"), document.querySelector("#message").textContent];
  field.value = String(Number(field.value) + 1 / 16);
  field.dispatchEvent(new Event("input"));
  press("Enter", field);
  return () => document.querySelector("#message").textContent !== before;
}})"""
FOLLOW = """js timeEach(1, () => () => document.querySelector("#files").textContent.includes("up to date"))"""


def write_class() -> None:
    """Each program is another, has about 100 lines, and fails up to half of the tests."""
    for number in range(STUDENTS):
        filler = "".join(f"step_{line}() {{ echo 'line {line} of student {number}'; }}\n" for line in range(100))
        write(f"class/Sample {number}/main.sh", f"{filler}read n\necho $((n < {number % 11} ? {number % 7} - 9 : 2 * n))\n")
    write("week.yaml", f"problems: [{{problem: {doubling_problem(TESTS)}, points: 8}}]\nmanual: {{style: 2}}\n")
    write("marks.csv", "id,style,comment\n" + "".join(f"Sample {number},1,Comment {number}\n" for number in range(STUDENTS)))


def browse(page: str, *steps: str) -> list[str]:
    command = [sys.executable, str(ROOT / "tests/support/browse.py"), page, TIMING, *steps]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True).stdout.splitlines()


def report_opening(name: str, page: str) -> None:
    plain_row(f"{name} opens", shown(statistics.median(float(browse(page)[0]) for _ in range(5))), "2 s")


def report_times(work: str, printed: str) -> None:
    times = sorted(json.loads(printed))
    plain_row(work, f"{shown(statistics.median(times))}, at worst {shown(times[-1])}", "100 ms")


def bench_review() -> None:
    write_class()
    run(JUDGE, "grade", "week.yaml", "class", "--marks", "marks.csv", "--out", "out")
    report = Path("out/report.html")
    report_opening(f"the report of {STUDENTS:,} students, {report.stat().st_size / MB:.0f} MB,", str(report))
    report_times("its next student", browse(str(report), NEXT)[1])
    with subprocess.Popen([JUDGE, "review", "out"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            address = next(line.strip() for line in server.stdout or [] if "http:" in line)
            report_opening("the page of `judge review`", address)
            _, moves, saves, wait = browse(address, NEXT, SAVE, FOLLOW)
            report_times("its next student", moves)
            report_times("saving a mark", saves)
            plain_row("from the last mark until all files are up to date", shown(json.loads(wait)[0]))
        finally:
            server.terminate()
