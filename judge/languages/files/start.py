# Runs a program under `python -S` as if that flag were not there. Most of Python's start goes to looking through
# installed packages, so that waits until an import needs one.
# This file is compiled on every run, so what few programs need is in judge_extras.py and judge_warm.py.


def judge_start(start: str, program: "dict[str, object]") -> None:
    import _sitebuiltins
    import builtins
    import posix
    import sys

    def load(name: str, scope: "dict[str, object]") -> None:
        with open(start.rpartition("/")[0] + name, "rb") as file:
            exec(compile(file.read(), start, "exec"), scope)

    def extra(name: str, *arguments: object, loaded: "dict[str, object]" = {}) -> object:
        if not loaded:
            load("/judge_extras.py", loaded)
        return loaded[name](*arguments)  # type: ignore[operator]

    class AdaptedModules:
        def find_spec(self, name: str, path: None = None, target: None = None) -> object:
            return extra("adapted", name, path) if name in ("pwd", "multiprocessing.pool") else None

    class InstalledPackages:
        def find_spec(self, name: str, path: None = None, target: None = None) -> object:
            sys.meta_path.remove(self)  # type: ignore[arg-type]
            return extra("installed", name, path, target)

    sys.meta_path[:] = [AdaptedModules(), *sys.meta_path, InstalledPackages()]  # type: ignore[list-item]  # No imports.
    vars(builtins).update({name: _sitebuiltins.Quitter(name, "Ctrl-D") for name in ("exit", "quit")})
    vars(builtins)["help"] = _sitebuiltins._Helper()
    vars(posix)["getlogin"] = lambda: "judge"
    statuses: "list[object]" = []
    compiled: "dict[tuple[str, bytes], object]" = {}
    is_warm = b"JUDGE_WARM" in posix.environ
    if is_warm:
        del sys.path[0]
        warm: "dict[str, object]" = {"__builtins__": dict(vars(builtins)), "__name__": "__main__"}  # So an import's warning shows.
        load("/judge_warm.py", warm)
        sys.argv[1:] = warm["start_warm"](start, statuses, compiled, extra)  # type: ignore[operator]
    del sys.argv[0], program["judge_start"]
    program["__file__"] = sys.argv[0]
    sys.path[0] = sys.argv[0].rpartition("/")[0]
    sys.setrecursionlimit(sys.getrecursionlimit() + 3)  # For these frames.
    with open(sys.argv[0], "rb", buffering=0) as source:
        text = source.read()
    is_in_package = b"\nfrom ." in b"\n" + text
    if is_in_package or sys.path[0].startswith(posix.getcwd() + "/"):
        extra("enter_project", is_in_package)
    if b"JUDGE_MARKS_PROMPTS" in posix.environ:
        extra("mark_prompts")
    if b"JUDGE_SEED" in posix.environ and not is_warm:
        extra("fix_seed")
    code = compiled.get((sys.argv[0], text)) or compile(text, sys.argv[0], "exec")
    try:
        exec(code, program)  # type: ignore[arg-type]
        statuses.append(0)
    except SystemExit as leaving:
        statuses.append(leaving.code)
        raise
    except BaseException as error:
        extra("report", error, start)
        sys.exit(1)


# The program gets these globals, and we take new ones. Else our importers would keep its objects alive until stdout is gone.
type(judge_start)(judge_start.__code__, {"__builtins__": __builtins__})(__file__, globals())  # type: ignore[misc]
