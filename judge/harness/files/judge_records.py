# Writes the records that harness/records.hpp describes. It imports little, since every call pays for that.
import builtins
import posix
import sys

DEEPEST, MOST_ITEMS = 64, 1000000
PATH = posix.getcwd() + "/.judge-result"


class TooLarge(Exception):
    pass


def field(tag: str, text: str = "") -> bytes:
    data = str.encode(text, "utf-8", "backslashreplace")
    return b"%s%d:%s" % (tag.encode(), len(data), data)


def encode(value: object, out: "list[bytes]", depth: int = 0) -> None:
    if depth > DEEPEST or len(out) > MOST_ITEMS:
        raise TooLarge
    kind = type(value)
    if kind.__module__ == "numpy" and hasattr(value, "tolist"):
        encode(value.tolist(), out, depth + 1)
    elif value is None:
        out.append(field("z"))
    elif kind is bool:
        out.append(field("b", "true" if value else "false"))
    elif isinstance(value, (int, float)):
        out.append(field("n", int.__repr__(value) if isinstance(value, int) else float.__repr__(value)))
    elif kind.__module__ in ("decimal", "fractions"):
        out.append(field("n", repr(float(value))))  # type: ignore[arg-type]
    elif isinstance(value, str):
        out.append(field("s", value))
    elif isinstance(value, (list, tuple, range, set, frozenset, dict)):
        out.append(field("m" if isinstance(value, dict) else "u" if isinstance(value, (set, frozenset)) else "l"))
        for item in (part for pair in value.items() for part in pair) if isinstance(value, dict) else value:
            encode(item, out, depth + 1)
        out.append(field("e"))
    else:
        out.append(field("o", kind.__name__))


def record(kind: str, name: str = "", message: str = "", trace: str = "", value: object = None) -> None:
    out = [field("s", text) for text in (kind, name, message, trace)]
    try:
        encode(value, out)
    except TooLarge:
        return record("too-large")
    file = posix.open(PATH, posix.O_WRONLY | posix.O_CREAT | posix.O_APPEND)
    posix.write(file, b"".join(out))
    posix.close(file)


def frames_of(error: BaseException) -> "list[tuple[str, int]]":
    frames, last = [], error.__traceback__
    while last:
        frames.append((last.tb_frame.f_code.co_filename, last.tb_lineno))
        last = last.tb_next
    return [frame for frame in frames if "/.judge/" not in frame[0]]


def summary_of(error: BaseException) -> str:
    return (type(error).__name__ + (": %s" % error if str(error) else ""))[:4000]


def trace_of(error: BaseException) -> str:
    frames = "".join('  File "%s", line %d\n' % frame for frame in frames_of(error)[-12:])
    return "Traceback (most recent call last):\n%s%s\n" % (frames, summary_of(error))


class Input:
    """Ends a loop that asks again after any exception, since no input will come while the module loads."""
    usual, tries = builtins.input, 0

    @staticmethod
    def read(*prompt: object) -> str:
        Input.tries += Input.tries >= 0
        if Input.tries > 100:
            sys.settrace(lambda *event: None)
            sys._getframe(1).f_trace = Input.stop
        return Input.usual(*prompt)

    @staticmethod
    def stop(frame: object, event: str, value: object) -> None:
        if event == "line":
            raise EOFError("it keeps asking for input")


def load_module(path: str) -> object:
    """Runs the student's file with no input and no output, so that its own program is not in the way."""
    root = __file__.rpartition("/.judge/")[0]
    name = path.rpartition(".")[0].replace("/", ".")
    module = type(sys)(name)
    module.__file__, module.__package__ = root + "/" + path, name.rpartition(".")[0]
    sys.path.insert(0, root)
    sys.argv[:] = [module.__file__]
    record("loading")
    streams, nothing = [posix.dup(stream) for stream in range(3)], posix.open("/dev/null", posix.O_RDWR)
    for stream in range(3):
        posix.dup2(nothing, stream)
    if module.__package__:
        __import__(module.__package__)
        setattr(sys.modules[module.__package__], name.rpartition(".")[2], module)
    sys.modules[name] = module
    with open(module.__file__, "rb") as file:
        source = file.read()
    skipped = ""
    vars(builtins)["input"] = Input.read
    try:
        exec(compile(source, module.__file__, "exec"), vars(module))
    except BaseException as error:
        from judge_top_level import run_the_rest
        skipped = run_the_rest(source, module.__file__, vars(module), error)
    vars(builtins)["input"], Input.tries = Input.usual, -1
    sys.settrace(None)
    for number, printer in ((1, sys.stdout), (2, sys.stderr)):
        printer.flush()
        posix.dup2(streams[number], number)
    posix.dup2(streams[0], 0)
    for spare in (*streams, nothing):
        posix.close(spare)
    if sys.stdin.closed:  # By exit().
        sys.stdin = open(0, closefd=False)
    record("loaded", trace=skipped)
    return module
