"""What the queue costs, with a real server and real workers on loopback."""

from __future__ import annotations

import itertools
import os
import random
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from pathlib import Path

from benchmarks.measuring import JUDGE, MB, ROOT, Word, doubling_problem, medians, plain_row, row, run, seconds, shown, write

DOUBLE = '#include <stdio.h>\nint main(void) { int n; scanf("%d", &n); printf("%d\\n", 2 * n); }\n'


@contextmanager
def service(ready: str, *command: Word) -> Iterator[tuple[subprocess.Popen[bytes], str]]:
    """Gives the process and its log, once that has the word."""
    with tempfile.NamedTemporaryFile() as log, subprocess.Popen(list(map(str, command)), stderr=log) as process:
        try:
            while ready not in (said := Path(log.name).read_text()):
                if process.poll() is not None:
                    sys.exit(f"{command} ended: {said}")
                time.sleep(0.01)
            yield process, said
        finally:
            process.terminate()


def cpu_seconds(process: int) -> float:
    threads = Path(f"/proc/{process}/task").iterdir()
    return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e9


class QueueBench:
    students = 200

    def __init__(self, server: int, url: str) -> None:
        self.server, self.url, self.outs = server, url, itertools.count()
        for number in range(self.students):
            write(f"class/{number}.c", f"{DOUBLE}// {number}\n")

    def worker(self) -> AbstractContextManager[tuple[subprocess.Popen[bytes], str]]:
        return service("is ready", JUDGE, "worker", "--queue", self.url, "--language", "c", "--jobs", 1)

    def grading(self, problem: str, hand_ins: str = "class", *, queued: bool = True) -> list[Word]:
        where: list[Word] = ["--queue", self.url] if queued else ["--jobs", 1]
        return [JUDGE, "grade", problem, hand_ins, "--out", f"marks{next(self.outs)}", *where]

    def added_time(self) -> None:
        """The first grading fills the cache, so that compilers' whims do not drown the difference."""
        problem = doubling_problem(1)
        run(*self.grading(problem))
        queued, local = medians(lambda: seconds(*self.grading(problem)), lambda: seconds(*self.grading(problem, queued=False)))
        row("a submission of one test through the queue", queued / self.students, "one machine", local / self.students)
        plain_row("what the queue adds to it", f"{(queued - local) / self.students * 1000:+.1f} ms", "10 ms")

    def processor_time(self) -> None:
        server, children = cpu_seconds(self.server), sum(os.times()[2:4])
        run(*self.grading(doubling_problem(50)))
        server, grade = cpu_seconds(self.server) - server, sum(os.times()[2:4]) - children
        figure = f"the server {shown(server / self.students)}, `grade` {shown(grade / self.students)}"
        plain_row("CPU time for a submission of 50 tests", figure)

    def large_file(self) -> None:
        write("one/1.c", DOUBLE)
        write("large/1.in", "1 " + random.Random(1).randbytes(50 * MB).hex())
        write("large/1.ans", "2\n")
        server = cpu_seconds(self.server)
        duration = seconds(*self.grading("large", "one"))
        figure = f"{shown(duration)}; the server's CPU {shown(cpu_seconds(self.server) - server)}"
        plain_row("100 MB of tests, from `grade` to a worker", figure)

    def idle_workers(self) -> None:
        with ExitStack() as crowd:
            for _ in range(100):
                crowd.enter_context(self.worker())
            before = cpu_seconds(self.server)
            time.sleep(10)
            plain_row("the server's CPU time for 100 idle workers", shown((cpu_seconds(self.server) - before) / 10) + " a second")

    def cover(self) -> None:
        write("slow/1.c", "#include <unistd.h>\n" + DOUBLE.replace("int n;", "int n; sleep(3);"))
        with self.worker() as (doomed, _):
            grading = subprocess.Popen(list(map(str, self.grading(doubling_problem(1), "slow"))), stdout=subprocess.DEVNULL)
            time.sleep(2.1)  # Just after a heartbeat is the worst moment.
            doomed.kill()
        start = time.perf_counter()
        with self.worker():
            if grading.wait() != 0:
                sys.exit("the killed worker's program got no grade")
            plain_row("from a worker's death until another starts its work", shown(time.perf_counter() - start - 3), "15 s")


def bench_queue() -> None:
    program = shutil.which("nats-server") or ROOT / "build/unpacked/usr/sbin/nats-server"
    os.environ["TMPDIR"] = os.getcwd()  # A killed worker leaves its scratch folder.
    with service("Server is ready", program, "-js", "-sd", "store", "-a", "127.0.0.1", "-p", -1) as (server, log):
        bench = QueueBench(server.pid, re.findall(r"client connections on (\S+)", log)[0])
        with bench.worker():
            bench.added_time()
            bench.processor_time()
            bench.large_file()
        bench.idle_workers()
        bench.cover()
    del os.environ["TMPDIR"]
