"""Runs a script. The arguments are what `check.py` has made of it, the module path, the folder of the
user's source, and the script.

Working that path out can take most of a run's time, so Python is started with `-S`.
"""

import builtins
import marshal
import os
import site
import sys

TYPE_CHECKING = False  # Importing `typing` is slow.
if TYPE_CHECKING:
    from collections.abc import Sequence
    from importlib.machinery import ModuleSpec
    from types import TracebackType

compiled, *sys.path[:], home, script = sys.argv[1:]
folder = os.path.dirname(script)
sys.path.insert(0, folder)
sys.argv = [script]
site.setquit()  # `exit` and `quit`


class CopyingFinder:
    """Imports a copy of a module that is beside the user's source, since it may write beside itself."""

    def find_spec(
        self, name: str, path: "Sequence[str] | None", target: object = None
    ) -> "ModuleSpec | None":
        stem = name.replace(".", os.sep)
        # A path is no module's name, and its copy would land on the file itself.
        if not os.path.abspath(os.path.join(folder, stem)).startswith(folder + os.sep):
            return None
        if os.path.isdir(os.path.join(home, stem)):
            os.makedirs(os.path.join(folder, stem), exist_ok=True)
        for file in stem + ".py", os.path.join(stem, "__init__.py"):
            if os.path.isfile(os.path.join(home, file)):
                with open(os.path.join(home, file), "rb") as own, open(
                    os.path.join(folder, file), "wb"
                ) as copy:
                    copy.write(own.read())
        sys.path_importer_cache.clear()
        return path_finder.find_spec(name, path)


# It is asked last, so that an exercise called `heapq.py` does not hide Python's own.
path_finder = sys.meta_path[-1]
sys.meta_path.append(CopyingFinder())


def report(kind: "type[BaseException]", error: BaseException, frames: "TracebackType | None") -> None:
    """Prints an uncaught error without this file's frame."""
    own_frames = frames and frames.tb_next
    sys.__excepthook__(kind, error.with_traceback(own_frames), own_frames)


sys.excepthook = report
main = sys.modules["__main__"] = type(sys)("__main__")
vars(main).update(__file__=script, __builtins__=builtins)
if "NEWGAME_WATCH" in os.environ:
    with open(compiled + "-watch", "rb") as stored:
        (watch_code, host_code, pickled), watch = marshal.load(stored), type(sys)("watch")
    exec(watch_code, vars(watch))
    adapted = pickled and __import__("_pickle").loads(pickled)
    if os.environ["NEWGAME_WATCH"] == "host":
        exec(host_code, vars(watch))
        watch.serve()
        # The host's `sys.stdin` remembers that it read a pipe, and would refuse to seek in the file.
        sys.stdin = sys.__stdin__ = open(0, closefd=False)  # type: ignore[misc]
    with open(script, "rb") as source:
        text, _, settings = source.read().rpartition(b"#")
    edited_line, numbers = settings.decode().split(" ", 1)
    code = watch.compiled(text, script, adapted, int(edited_line))
    watch.start(numbers, script)
else:
    with open(compiled, "rb") as edited, open(script, "rb") as source:
        code = marshal.load(edited) or compile(source.read(), script, "exec")

# This file's frame must not count against the script's recursion limit. Calling the code as a function
# adds no other level, which `exec` does in some versions.
get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit
sys.getrecursionlimit = lambda: get_limit() - 1
sys.setrecursionlimit = lambda limit: set_limit(limit + (limit != 2**31 - 1))
set_limit(get_limit() + 1)
type(report)(code, vars(main))()  # type: ignore[misc]
