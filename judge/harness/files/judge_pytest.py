from judge_unit import ROOT, TESTS_FILE, is_wanted, record_failure, run, stand_in_for_missing_names

import importlib.util
import os
import sys
from typing import Any, Optional

from judge_records import record

# Debian's pytest is pure Python, so it also serves a Python from elsewhere.
if importlib.util.find_spec("pytest") is None:
    sys.path.append("/usr/lib/python3/dist-packages")
try:
    pytest: Any = importlib.import_module("pytest")
except ImportError as error:
    run(print, framework_error=str(error))


def name_of(node_id: str) -> str:
    return node_id.partition("::")[2].replace("::", ".")


class Recorder:
    def __init__(self, module: Any) -> None:
        self.undo = stand_in_for_missing_names(module)
        self.error: Optional[BaseException] = None

    def pytest_collection_modifyitems(self, items: list[Any]) -> None:
        self.undo()
        items[:] = [item for item in items if is_wanted(name_of(item.nodeid))]

    def pytest_exception_interact(self, call: Any, report: Any) -> None:
        if report.when == "collect":
            record_failure("", call.excinfo.value.__cause__ or call.excinfo.value)

    def pytest_runtest_logstart(self, nodeid: str) -> None:
        record("started", name_of(nodeid))

    def pytest_runtest_makereport(self, call: Any) -> None:
        self.error = call.excinfo.value if call.excinfo else None

    def pytest_runtest_logreport(self, report: Any) -> None:
        name = name_of(report.nodeid)
        if report.failed:
            error = self.error or AssertionError(report.longreprtext)
            record_failure(name, error, isinstance(error, pytest.fail.Exception), (report.location[1] or 0) + 1)
        elif report.skipped:
            record("skipped", name, str(self.error or ""))
        elif report.when == "call":
            record("passed", name)


def run_tests(module: Any) -> None:
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    pytest.main([TESTS_FILE, "-c", os.devnull, "--rootdir", ROOT, "--confcutdir", ROOT, "--capture=sys", "--tb=no", "-q",
                 "-p", "no:cacheprovider", "-p", "no:faulthandler"], plugins=[Recorder(module)])


run(run_tests)
