"""Runs the script that is the last argument. The first is what `check.py` has made of it, and the others
are the module path.

Working that path out can take most of a run's time, so Python is started with `-S`.
"""
import builtins
import marshal
import os
import site
import sys

TYPE_CHECKING = False  # Importing `typing` is slow.
if TYPE_CHECKING:
    from types import TracebackType

compiled, *sys.path[:], script = sys.argv[1:]
sys.path.insert(0, os.path.dirname(script))
sys.argv = [script]
site.setquit()  # `exit` and `quit`


def report(kind: "type[BaseException]", error: BaseException, frames: "TracebackType | None") -> None:
    """Prints an uncaught error without this file's frame."""
    own_frames = frames and frames.tb_next
    sys.__excepthook__(kind, error.with_traceback(own_frames), own_frames)


sys.excepthook = report
main = sys.modules["__main__"] = type(sys)("__main__")
vars(main).update(__file__=script, __builtins__=builtins)
with open(compiled, "rb") as edited, open(script, "rb") as source:
    code = marshal.load(edited) or compile(source.read(), script, "exec")

# This file's frame must not count against the script's recursion limit. Calling the code as a function
# adds no other level, which `exec` does in some versions.
get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit
sys.getrecursionlimit = lambda: get_limit() - 1
sys.setrecursionlimit = lambda limit: set_limit(limit + (limit != 2**31 - 1))
set_limit(get_limit() + 1)
type(report)(code, vars(main))()
