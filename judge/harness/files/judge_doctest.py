from judge_unit import TESTS_FILE, is_wanted, parsed_tests, run

import ast
import doctest
import os
from typing import Any, Iterator

from judge_records import record, summary_of, trace_of


def docstrings() -> Iterator[tuple[str, str, int]]:
    """Each with its name and the line that it starts on."""
    if not TESTS_FILE.endswith(".py"):
        with open(TESTS_FILE, encoding="utf-8") as file:
            yield os.path.basename(TESTS_FILE), file.read(), 1
        return
    for node in parsed_tests().body:
        if isinstance(node, ast.FunctionDef):
            yield node.name, ast.get_docstring(node, clean=False) or "", node.body[0].lineno


def run_test(test: doctest.DocTest, first_line: int) -> None:
    record("started", test.name)
    try:
        result = doctest.DebugRunner(verbose=False).run(test)
        record("passed" if result.attempted else "skipped", test.name)
    except doctest.DocTestFailure as failure:
        message = doctest.OutputChecker().output_difference(failure.example, failure.got[:2000], 0)
        record("failed", test.name, message, "", first_line + failure.example.lineno)
    except doctest.UnexpectedException as failure:
        error = failure.exc_info[1]
        is_missing = isinstance(error, NameError) and '<doctest' in trace_of(error).splitlines()[-2]
        record("cannot-call" if is_missing else "crashed", test.name, summary_of(error), trace_of(error),
               first_line + failure.example.lineno)


def run_tests(module: Any) -> None:
    for name, text, line in docstrings():
        if is_wanted(name):
            run_test(doctest.DocTestParser().get_doctest(text, vars(module), name, TESTS_FILE, line), line)


run(run_tests)
