# Imports a program's libraries once, and then forks a process for each test. start.py loads this file, and goes on in each
# fork as if Python had just started. sandbox/runtime_calls.hpp describes the calls to chmod.
#
# None of the program's code may run here, so its folders are not on the path until after the fork.
from __future__ import annotations

import _ast
import _thread
import atexit
import gc
import io
import posix
import sys
from posix import _exit
from time import process_time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Generator

ARGUMENTS, SIGKILL = 200, 9
GENERATOR: Any = type(each for each in "")


def modules_in(folders: list[str]) -> set[str]:
    names = [name for folder in folders for name in posix.listdir(folder)]
    return {name.partition(".")[0] for name in names if "." not in name or name.endswith((".py", ".pyc", ".so"))}


def folders_down_to(file: str, top: str) -> list[str]:
    parts = file[len(top):].split("/")[1:] if file.startswith(top + "/") else []
    return ["/".join([top, *parts[:depth]]) for depth in range(len(parts))]


def is_inert(node: Any) -> bool:
    """Whether running it surely makes no difference to an import that follows."""
    if isinstance(node, list):
        return all(map(is_inert, node))
    if isinstance(node, _ast.FunctionDef):
        return not node.decorator_list and is_inert(node.args)
    if isinstance(node, _ast.Call):
        return getattr(node.func, "attr", "") == "setrecursionlimit"
    if isinstance(node, _ast.stmt) and not isinstance(node, (_ast.Assign, _ast.Expr, _ast.ClassDef, _ast.Pass)):
        return False
    if isinstance(node, (_ast.Attribute, _ast.Subscript)) and not isinstance(node.ctx, _ast.Load):
        return False
    return not getattr(node, "decorator_list", None) and all(is_inert(getattr(node, name)) for name in getattr(node, "_fields", ()))


def compile_quietly(file: str, flags: int = 0) -> tuple[bytes, Any, bool]:
    """The text, what it compiles to, and whether the compiler had warnings."""
    warnings, errors = io.StringIO(), sys.stderr
    with open(file, "rb") as source:
        text, sys.stderr = source.read(), warnings
    result = compile(text, file, "exec", flags, dont_inherit=True)
    sys.stderr = errors
    return text, result, warnings.tell() > 0


def first_imports(file: str, folders: list[str], seen: set[str]) -> Generator[tuple[str, list[str]], None, bool]:
    """The libraries that `file` imports before it does anything else. Returns whether that is all that it does."""
    seen.add(file)
    for outer in compile_quietly(file, _ast.PyCF_ONLY_AST)[1].body:
        is_plain_try = isinstance(outer, _ast.Try) and not outer.orelse and not outer.finalbody
        for statement in outer.body if is_plain_try else [outer]:
            if isinstance(statement, _ast.Import):
                wanted: list[tuple[str, list[str]]] = [(alias.name, []) for alias in statement.names]
            elif isinstance(statement, _ast.ImportFrom) and statement.module and not statement.level:
                wanted = [(statement.module, [alias.name for alias in statement.names])]
            elif is_inert(statement) or "/.judge/" in file:
                continue
            else:
                return False
            for name, parts in wanted:
                if name.partition(".")[0] not in modules_in(folders):
                    yield name, parts
                    continue
                own = next(filter(lambda path: posix.access(path, posix.R_OK), (f"{each}/{name}.py" for each in folders)), None)
                if own is None or (own not in seen and not (yield from first_imports(own, folders, seen))):
                    return False
    return True


def import_libraries(files: list[str], folders: list[str], extra: Callable[[str], object]) -> set[str]:
    """Returns every name that was looked for. In a fresh start, a module of the program would come first."""
    sought = set(sys.modules)

    class Recorder:
        def find_spec(self, name: str, path: object = None, target: object = None) -> None:
            sought.add(name)

    recorder: Any = Recorder()
    sys.meta_path.insert(0, recorder)
    if b"JUDGE_SEED" in posix.environ:
        extra("fix_seed")
    for file in files:
        for name, parts in first_imports(file, folders, set()):
            try:
                __import__(name, fromlist=parts)
            except ModuleNotFoundError as error:
                if error.name != name.partition(".")[0]:
                    raise  # A library that failed half-way would fail in another way the second time.
                break
    sys.meta_path.remove(recorder)
    sys.stdout.flush()
    return sought.difference(sys.builtin_module_names, ["__main__"])


def is_finished(thing: Any) -> bool:
    """Whether its finaliser has nothing to do."""
    if type(thing) is GENERATOR:
        return thing.gi_frame is None or thing.gi_code.co_name == "<genexpr>"
    return type(thing).__module__ == "_io" and (hasattr(thing, "getvalue") or thing.closed or not thing.writable())


def has_nothing_to_clean_up() -> bool:
    # Some libraries close their files without a finaliser that we can see. Such a file takes one of the next numbers.
    if _thread._count() or [posix.dup(2) for _ in range(8)] != list(range(3, 11)):
        return False
    made = gc.get_objects()  # Since the fork.
    kinds = {kind for kind in set(map(type, made)) if hasattr(kind, "__del__")}
    return not kinds or all(is_finished(each) for each in made if type(each) in kinds)


def leave(statuses: list[object], began: float, streams: tuple[object, object] = (sys.stdout, sys.stderr)) -> None:
    """Taking the libraries apart would cost more than most tests. It is left out if nothing could come of it."""
    try:
        has_ended_well = any(status is good for status in statuses for good in (None, 0))
        # A longer test may have much of its own to free, and a fresh start counts that time.
        if has_ended_well and process_time() - began < 0.01 and (sys.stdout, sys.stderr) == streams and has_nothing_to_clean_up():
            sys.stdout.flush()
            sys.stderr.flush()
            _exit(0)
    except Exception:
        pass
    gc.unfreeze()  # Else the program's globals would never be collected.


def fork_for_each_test() -> None:
    """Returns in each fork, when its test has come."""
    has_seed = b"JUDGE_SEED" in posix.environ
    random, numpy_random = sys.modules.get("random"), sys.modules.get("numpy.random")
    state = random.getstate() if random and has_seed else None
    gc.freeze()
    report = "0 0 0"
    while True:
        posix.chmod("/judge/ended " + report, 0)
        if numpy_random and not has_seed:
            numpy_random.seed(memoryview(posix.urandom(16)).cast("I").tolist())
        if posix.fork() == 0:
            break
        _, status, used = posix.wait4(-1, 0)
        report = f"{status} {int((used.ru_utime + used.ru_stime) * 1e6)} {used.ru_maxrss}"
    # After a fork, `random` takes a new seed by itself.
    if random and state:
        random.setstate(state)
    posix.chmod("/judge/next", 0)


def start_warm(ours: str, statuses: list[object], compiled: dict[tuple[str, bytes], object], extra: Callable[[str], object]) -> list[str]:
    """Returns a test's arguments. The caller adds to `statuses` when the program has ended without an exception."""
    top, files = ours.rpartition("/.judge/")[0], sys.argv[1:]
    python_path = posix.environ.pop(b"JUDGE_WARM")
    path = [folder for folder in python_path.decode().split(":") if folder and posix.access(folder, posix.R_OK)]
    folders = [*reversed(folders_down_to(files[0], top)), *path]
    began: list[float] = []
    atexit.register(lambda: leave(statuses, began[0]))  # Before any other, so that it runs last.
    sought = import_libraries(files, folders, extra)
    if sought & modules_in(folders):
        _exit(1)
    text, code, has_warnings = compile_quietly(files[0])
    if not has_warnings:  # Else each fork must print them.
        compiled[files[0], text] = code
    sys.path[:0] = ["", *path]
    posix.unsetenv("JUDGE_WARM")
    if python_path:
        posix.putenv("PYTHONPATH", python_path)
        posix.environ[b"PYTHONPATH"] = python_path

    fork_for_each_test()
    began.append(process_time())
    text = posix.pread(ARGUMENTS, posix.fstat(ARGUMENTS).st_size, 0)
    posix.close(ARGUMENTS)
    arguments = text.decode("utf-8", "surrogateescape").split("\0")[:-1]
    if sought & modules_in(folders_down_to(arguments[0], posix.getcwd())):
        posix.kill(posix.getpid(), SIGKILL)  # Such a run never counts.
    return arguments
