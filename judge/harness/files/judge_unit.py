# What the runners of Python's test frameworks share. Their arguments are the student's file, the file of tests,
# and the names of the tests to run, or none for all.
import ast
import os
import sys
from typing import Any, Callable, NoReturn, Optional

from judge_records import frames_of, load_module, record, summary_of, trace_of

ROOT = __file__.rpartition("/.judge/")[0]
MODULE_FILE, TESTS_FILE, NAMES = sys.argv[1], ROOT + "/" + sys.argv[2], set(sys.argv[3:])

# No file of the student's may stand in for a framework. Loading the module brings its folder back.
sys.path[1:] = [folder for folder in sys.path[1:] if not os.path.exists(folder + "/.judge")]


class MissingFunction(BaseException):
    """Not an Exception, so that a test which expects one does not pass."""


def is_wanted(name: str) -> bool:
    return not NAMES or name in NAMES


def parsed_tests() -> ast.Module:
    with open(TESTS_FILE, "rb") as file:
        return ast.parse(file.read(), TESTS_FILE)


def stand_in_for_missing_names(module: Any) -> Callable[[], None]:
    """Lets `from module import a, b` work without b, so that only b's tests fail. The result undoes it."""
    missing = [alias.name for node in parsed_tests().body
               if isinstance(node, ast.ImportFrom) and node.module == module.__name__
               for alias in node.names if alias.name != "*" and not hasattr(module, alias.name)]

    def stand_in(name: str) -> Callable[..., NoReturn]:
        def fail(*arguments: object, **keywords: object) -> NoReturn:
            raise MissingFunction(f"{MODULE_FILE} does not define '{name}'")
        return fail

    def undo() -> None:
        for name in missing:
            vars(module).pop(name, None)

    vars(module).update({name: stand_in(name) for name in missing})
    return undo


def record_failure(name: str, error: BaseException, is_assertion: bool = False, line: int = 0) -> None:
    frames = frames_of(error)
    lines = [number for file, number in frames if file == TESTS_FILE]
    is_own = any(file.startswith(ROOT) and file != TESTS_FILE for file, _ in frames[-1:])
    is_missing = isinstance(error, MissingFunction) or (
        isinstance(error, (NameError, AttributeError)) and not is_own and "'NoneType'" not in str(error))
    is_failure = is_assertion or (isinstance(error, AssertionError) and not is_own)
    kind = "cannot-call" if is_missing else "failed" if is_failure else "crashed"
    message = str(error)[:4000] if is_failure or isinstance(error, MissingFunction) else summary_of(error)
    record(kind, name, message, trace_of(error), lines[-1] if lines else line)


def run(tests: Callable[[Any], None], framework_error: Optional[str] = None) -> NoReturn:
    try:
        if framework_error:
            record("no-framework", message=framework_error)
        else:
            tests(load_module(MODULE_FILE))
    except BaseException as error:
        record_failure("", error)
    os._exit(0)  # A thread that a test left behind must not keep it running.
