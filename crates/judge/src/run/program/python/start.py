"""Runs the script that is the last argument. The others are the module path.

Working that path out can take most of a run's time, so Python is started with `-S`.
"""
import builtins
import os
import site
import sys

TYPE_CHECKING = False  # Importing `typing` is slow.
if TYPE_CHECKING:
    from types import TracebackType

*sys.path[:], script = sys.argv[1:]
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
with open(script, "rb") as source:
    code = compile(source.read(), script, "exec")
exec(code, vars(main))
