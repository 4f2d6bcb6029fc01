from judge_unit import TESTS_FILE, is_wanted, record_failure, run, stand_in_for_missing_names

import importlib.util
import os
import sys
import unittest
from typing import Any, Iterator

from judge_records import record


def name_of(test: unittest.TestCase) -> str:
    """Empty for the set-up of a class or a module."""
    return test.id().partition(".")[2] if isinstance(test, unittest.TestCase) else ""


class Recorder(unittest.TestResult):
    def startTest(self, test: unittest.TestCase) -> None:
        record("started", name_of(test))

    def addSuccess(self, test: unittest.TestCase) -> None:
        record("passed", name_of(test))

    def addError(self, test: unittest.TestCase, err: Any) -> None:
        record_failure(name_of(test), err[1])

    def addSubTest(self, test: unittest.TestCase, subtest: unittest.TestCase, err: Any) -> None:
        if err:
            self.addError(test, err)

    def addSkip(self, test: unittest.TestCase, reason: str) -> None:
        record("skipped", name_of(getattr(test, "test_case", test)), reason)

    def addExpectedFailure(self, test: unittest.TestCase, err: Any) -> None:
        self.addSkip(test, "it is expected to fail")

    addFailure = addError
    addUnexpectedSuccess = addSuccess


def flattened(suite: Any) -> Iterator[unittest.TestCase]:
    for part in suite:
        yield from flattened(part) if isinstance(part, unittest.TestSuite) else [part]


def run_tests(module: Any) -> None:
    vars(unittest)["main"] = lambda *arguments, **keywords: None  # Many files call it without a guard.
    name = os.path.basename(TESTS_FILE).partition(".")[0]
    spec: Any = importlib.util.spec_from_file_location(name, TESTS_FILE)
    tests = sys.modules[name] = importlib.util.module_from_spec(spec)
    undo = stand_in_for_missing_names(module)
    spec.loader.exec_module(tests)
    undo()
    found = flattened(unittest.defaultTestLoader.loadTestsFromModule(tests))
    unittest.TestSuite(test for test in found if is_wanted(name_of(test))).run(Recorder())


run(run_tests)
