# Runs a program under `python -S` as if that flag were not there. Most of Python's start goes to looking through
# installed packages, so that waits until an import needs one. The program shares these globals, and may rebind any name.


def judge_start() -> None:
    import _sitebuiltins
    import builtins
    import sys

    class InstalledPackages:
        def find_spec(self, name: str, path: None = None, target: None = None) -> object:
            sys.meta_path.remove(self)  # type: ignore[arg-type]
            import site

            site.main()
            for finder in sys.meta_path:
                spec = finder.find_spec(name, path, target)
                if spec:
                    return spec
            return None

    sys.meta_path.append(InstalledPackages())  # type: ignore[arg-type]  # Its true types would take imports.
    vars(builtins).update({name: _sitebuiltins.Quitter(name, "Ctrl-D") for name in ("exit", "quit")})
    vars(builtins)["help"] = _sitebuiltins._Helper()
    del sys.argv[0], globals()["judge_start"]
    globals()["__file__"] = sys.argv[0]
    sys.path[0] = sys.argv[0].rpartition("/")[0]
    sys.setrecursionlimit(sys.getrecursionlimit() + 3)  # For these frames.
    with open(sys.argv[0], "rb") as source:
        code = compile(source.read(), sys.argv[0], "exec")
    try:
        exec(code, globals())
    except builtins.SystemExit:
        raise
    except builtins.BaseException as error:
        own_frames = error.__traceback__.tb_next if error.__traceback__ else None
        sys.excepthook(error.__class__, error.with_traceback(own_frames), own_frames)
        sys.exit(1)


judge_start()
