# A statement at the top level of a student's file may fail, mostly because it reads input. What follows it is
# still run, since that may define the functions under test.
import ast

from judge_records import frames_of, summary_of

MOST_NOTES = 3


def run_the_rest(source: bytes, path: str, scope: "dict[str, object]", first: BaseException) -> str:
    """Returns a note on the first few statements that failed."""
    failed_at = frames_of(first)[0][1] if frames_of(first) else 0
    failures = [(failed_at, first)]
    for statement in ast.parse(source, path).body:
        if statement.lineno > failed_at:
            try:
                exec(compile(ast.Module([statement], []), path, "exec"), scope)
            except BaseException as error:
                failures.append((statement.lineno, error))
    return "".join("Line %d of %s is outside any function, and was skipped because it failed (%s).\n"
                   % (line, path, summary_of(error)) for line, error in failures[:MOST_NOTES])
