# Makes one call. The arguments are the student's file, the setup and the call.
import builtins
import sys

from judge_records import frames_of, load_module, record, summary_of, trace_of


def is_missing(error: BaseException) -> bool:
    """Whether the call itself names something that is not there, or that takes other arguments."""
    words = str(error)
    return all(file == "call" for file, _ in frames_of(error)) and "'NoneType' object" not in words and (
        isinstance(error, (NameError, AttributeError, ImportError))
        or (isinstance(error, TypeError) and ("argument" in words or "not callable" in words)))


def make_call(path: str, setup: str, call: str) -> None:
    getattr(sys, "set_int_max_str_digits", int)(0)
    module = load_module(path)

    class Scope(dict):  # type: ignore[type-arg]
        """The test's variables, in front of the module's."""

        def __missing__(self, name: str) -> object:
            if name not in vars(module) and name == path[:-3].rpartition("/")[2]:
                return module
            # A student's variable may be called `list` or `sum`.
            return vars(module if callable(vars(module)[name]) or name not in vars(builtins) else builtins)[name]

    scope, outcome = Scope(), "setup-failed"
    try:
        exec(compile(setup, "call", "exec"), scope)
        outcome = "raised"
        value = eval(compile(call, "call", "eval"), scope)
    except BaseException as error:
        cannot_call = is_missing(error) or (isinstance(error, SyntaxError) and error.filename == "call")
        record("cannot-call" if cannot_call else outcome, "", summary_of(error), trace_of(error),
               [kind.__name__ for kind in type(error).__mro__])
        if isinstance(error, SystemExit):
            raise
    else:
        record("returned", value=value)


make_call(*sys.argv[1:])
