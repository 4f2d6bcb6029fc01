# What start.py needs only for some programs. It imports little, since the program's own files may hide any module.
from __future__ import annotations

import builtins
import posix
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from importlib.machinery import ModuleSpec
    from types import ModuleType
    from typing import Any


def first_spec(finders: list[Any], name: str, path: Any, target: Any = None) -> ModuleSpec | None:
    specs = (finder.find_spec(name, path, target) for finder in finders)
    return next(filter(None, specs), None)


def installed(name: str, path: Any, target: Any) -> ModuleSpec | None:
    import site

    site.main()
    return first_spec(sys.meta_path, name, path, target)


def adapted(name: str, path: Any) -> ModuleSpec | None:
    """The usual module, with the changes that let it work in the sandbox."""
    ours = next(at for at, finder in enumerate(sys.meta_path) if type(finder).__name__ == "AdaptedModules")
    spec: Any = first_spec(sys.meta_path[ours + 1:], name, path)
    if spec is None:
        return None
    usual = spec.loader

    class Loader:
        def __getattr__(self, attribute: str) -> Any:
            return getattr(usual, attribute)

        def exec_module(self, module: ModuleType) -> None:
            usual.exec_module(module)
            {"pwd": adapt_users, "numpy.random": seed_numpy}.get(name, adapt_thread_pool)(module)

    spec.loader = Loader()
    return spec  # type: ignore[no-any-return]


def adapt_users(pwd: Any) -> None:
    """The machine's list of users is hidden."""
    home = posix.environ[b"HOME"].decode()
    pwd.getpwuid = lambda uid: pwd.struct_passwd(("judge", "x", uid, posix.getgid(), "", home, "/bin/sh"))


def adapt_thread_pool(pool: Any) -> None:
    """A ThreadPool makes a lock for processes, which needs /dev/shm. One for threads does as well."""
    import threading
    from multiprocessing import queues

    class Threads:
        Lock = threading.Lock

        @classmethod
        def SimpleQueue(cls) -> object:
            return queues.SimpleQueue(ctx=cls)

    def start(self: object, processes: object = None, initializer: object = None, initargs: object = ()) -> None:
        pool.Pool.__init__(self, processes, initializer, initargs, context=Threads)

    pool.ThreadPool.__init__ = start


def enter_project(is_in_package: bool) -> None:
    """Finds imports as an IDE or `python -m` would, from any folder of the project above the program."""
    folder, top = sys.path[0], posix.getcwd()
    parts = folder[len(top):].split("/")[1:] if folder.startswith(top + "/") else []
    above = ["/".join([top, *parts[:depth]]) for depth in reversed(range(len(parts)))]
    sys.path[:1] = [*above, folder] if is_in_package else [folder, *above]
    if is_in_package and not parts:
        package = sys.modules["submission"] = type(sys)("submission")
        package.__path__, package.__package__ = [folder], "submission"
        if "__init__.py" in posix.listdir(folder):
            with open(folder + "/__init__.py", "rb") as file:
                exec(compile(file.read(), file.name, "exec"), vars(package))
    if is_in_package:
        sys.modules["__main__"].__package__ = ".".join(parts) or "submission"


def fix_seed() -> None:
    """Also for a program that asks for a new seed, and for numpy once it is imported."""
    import random

    seed, usual = int(posix.environ[b"JUDGE_SEED"]), random.seed
    usual(seed)
    vars(random)["seed"] = lambda a=None, version=2: usual(seed if a is None else a, version)

    class Numpy:
        def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
            return adapted(name, path) if name == "numpy.random" else None

    sys.meta_path.insert(0, Numpy())


def seed_numpy(random: Any) -> None:
    usual = random.default_rng
    random.seed(int(posix.environ[b"JUDGE_SEED"]))
    random.default_rng = lambda seed=None: usual(random.randint(2**31) if seed is None else seed)


def mark_prompts(read: Any = input) -> None:
    """See grading/marked_prompts.hpp."""
    vars(builtins)["input"] = lambda prompt="": read("\x1e\x02%s\x1e\x03" % (prompt,) if prompt != "" else "")


def report(error: BaseException, ours: str) -> None:
    """Prints an uncaught exception without our own frames."""
    first = last = error.__traceback__
    while last and last.tb_next:
        if last.tb_next.tb_frame.f_code.co_filename == ours:
            last.tb_next = last.tb_next.tb_next
        else:
            last = last.tb_next
    own_frames = first.tb_next if first else None
    sys.excepthook(error.__class__, error.with_traceback(own_frames), own_frames)
