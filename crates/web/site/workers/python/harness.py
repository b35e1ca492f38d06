"""Runs scripts many times in one interpreter, each time as if it had just started."""

import ast
import atexit
import builtins
import errno
import gc
import io
import json
import linecache
import os
import shutil
import sys
import threading
import traceback
from functools import cache
from types import CodeType, FunctionType, ModuleType
from typing import Any, Callable

HOME = "/home/game"
# These import, and then need processes or threads.
UNAVAILABLE = {"asyncio", "concurrent", "multiprocessing", "subprocess"}
# These keep no state that `reset` misses. Others do, such as `logging` with its handlers.
STATELESS = set(
    "__future__ array bisect collections copy functools heapq io itertools math pprint sys typing".split()
)

script: CodeType
# The script's tree, if `pasted.py` has edited it.
adapted: ast.Module | None = None
# What the next game runs in place of the script, if that is watched.
start_watched: Callable[[], CodeType] | None = None
imported: set[str] = set()
game: Any = None
# What each module held before any script could change it.
pristine: dict[str, dict[str, Any]] = {}


def load(code: str, file_name: str) -> str | None:
    """Returns the syntax error, if there is one."""
    global script, adapted
    reset()
    adapted = None
    try:
        script = compile(code, file_name, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        return "".join(traceback.format_exception_only(error)).rstrip()
    linecache.cache[file_name] = (len(code), None, code.splitlines(True), file_name)
    note_new_modules()
    return None


def adapt(pasted_code: str, code: str, lists: str) -> str | None:
    """Has a script with its game pasted in play each game. Returns what was found in it, as JSON."""
    global script, adapted
    tree = ast.parse(code)
    found = module_of(pasted_code).adapt(tree, lists)
    if found:
        script, adapted = compile(tree, script.co_filename, "exec", dont_inherit=True), tree
    return json.dumps(found) if found else None


def watch(watch_code: str, numbers: str, code: str, edited_line: int) -> None:
    global start_watched

    def start() -> CodeType:
        watcher = module_of(watch_code)
        edited: CodeType = watcher.compiled(code, script.co_filename, adapted, edited_line)
        watcher.start(numbers, script.co_filename)
        return edited

    start_watched = start


@cache
def module_of(code: str) -> ModuleType:
    module = ModuleType("ours")
    exec(code, vars(module))
    return module


def note_new_modules() -> None:
    for name in sys.modules.keys() - pristine.keys() - {"__main__"}:
        module = sys.modules[name]
        pristine[name] = dict(vars(module)) if type(module) is ModuleType else {}


def import_and_note(name: str, globals: Any = None, *rest: Any, **named: Any) -> ModuleType:
    """A module is imported once for all the games, so it is noted before the script can touch it."""
    module = plain_import(name, globals, *rest, **named)
    if globals and globals.get("__name__") == "__main__":
        imported.add(name)
        note_new_modules()
    return module


def leaves_traces() -> bool:
    """Whether the next script needs an interpreter of its own."""
    return not imported <= STATELESS


def on_event(event: str, details: tuple[Any, ...]) -> None:
    """Writes the game into a file that is about to be opened for it."""
    global game
    if event != "open" or game is None or isinstance(details[0], int):
        return
    path, is_written = os.fsdecode(details[0]), details[2] & os.O_CREAT
    if is_written:
        game.wroteAFile = game.wroteAFile or not path.startswith("/dev/")
    elif not os.path.exists(path) and game.supplies(path.removeprefix(HOME + "/")):
        current, game = game, None
        try:
            os.makedirs(os.path.dirname(path) or ".", exist_ok=True)
            with open(path, "w") as file:
                file.write(current.input)
        finally:
            game = current


def open_streams(is_live: bool) -> None:
    """A script may have closed the last ones. In a live run, a hang must not lose its prints."""
    for number, name in enumerate(["stdin", "stdout", "stderr"]):
        opened = os.open(f"/dev/{name}", os.O_WRONLY if number else os.O_RDONLY)
        if opened != number:
            os.dup2(opened, number)
            os.close(opened)
        buffering = 0 if is_live and number else -1
        binary: Any = open(number, "wb" if number else "rb", buffering, closefd=False)
        stream = io.TextIOWrapper(binary, "utf-8", newline="\n", write_through=is_live)
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)


def reset() -> None:
    for name, contents in pristine.items():
        held = vars(sys.modules[name]) if contents and name in sys.modules else {}
        for added in held.keys() - contents.keys():
            # Importing a submodule later adds it to its package.
            if type(held[added]) is not ModuleType:
                del held[added]
        held.update(contents)
    sys.setrecursionlimit(1000)
    os.chdir("/")
    shutil.rmtree("/home", ignore_errors=True)
    os.makedirs(HOME)
    os.chdir(HOME)


def lack(error: BaseException) -> str | None:
    """The error's words, if it would not have come at the contest."""
    name = (getattr(error, "name", None) or "").partition(".")[0]
    is_missing = (
        isinstance(error, ImportError) and name in sys.stdlib_module_names and name not in sys.modules
    )
    is_refused = isinstance(error, OSError) and error.errno in (errno.ENOSYS, errno.ENOTSUP)
    modules = {
        frame.f_globals.get("__name__", "").partition(".")[0]
        for frame, _ in traceback.walk_tb(error.__traceback__)
    }
    if is_missing or is_refused or modules & UNAVAILABLE:
        return traceback.format_exception_only(error)[0]
    return None


def execute(main: ModuleType) -> int | str:
    global game
    try:
        FunctionType(start_watched() if start_watched else script, vars(main))()
    except SystemExit as stop:
        if stop.code is None or isinstance(stop.code, int):
            return (stop.code or 0) & 255
        print(stop.code, file=sys.stderr)
        return 1
    except BaseException as error:
        # Showing the error looks for files too.
        game = None
        shown = traceback.TracebackException.from_exception(error)
        shown.stack[:] = [frame for frame in shown.stack if frame.filename != "harness"]
        os.write(2, "".join(shown.format()).encode(errors="replace"))
        return lack(error) or 1
    return 0


def play(given: Any) -> int | str:
    """Returns the exit status, or what this Python lacks."""
    global game, start_watched
    reset()
    open_streams(given.isLive)
    main = sys.modules["__main__"] = ModuleType("__main__")
    vars(main).update(__file__=f"{HOME}/{script.co_filename}", __builtins__=builtins)
    sys.argv = [script.co_filename]
    game = given
    status = execute(main)
    sys.settrace(None)
    start_watched = None
    atexit._run_exitfuncs()
    for stream in sys.stdout, sys.__stdout__, sys.__stderr__:
        if stream and not getattr(stream, "closed", True):
            stream.flush()
    # Files that the script has left open are flushed as they are freed.
    vars(main).clear()
    gc.collect()
    game = None
    return status


# There are no threads here. Solutions start one only for a larger stack, so it may as well run at once.
threading.Thread.start = lambda self: self.run()  # type: ignore[method-assign]
threading.Thread.join = lambda self, timeout=None: None  # type: ignore[method-assign]
threading.stack_size = lambda size=0: 0
os._exit = lambda status: sys.exit(status)
# The frames of `play` and `execute` must not count against the script's recursion limit.
get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit
sys.getrecursionlimit = lambda: get_limit() - 2
sys.setrecursionlimit = lambda limit: set_limit(min(limit + 2, 2**31 - 1))
plain_import, builtins.__import__ = builtins.__import__, import_and_note
sys.addaudithook(on_event)
gc.freeze()
