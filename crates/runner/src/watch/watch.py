"""Runs a script under a watch. `watch.rs` describes the settings and the log."""

import os
import sys
from _collections import deque  # type: ignore[import-not-found]

TYPE_CHECKING = False  # Importing `typing` or `ast` takes as long as a short run.
if TYPE_CHECKING:
    from types import CodeType, FrameType
    from typing import Any

AS_A_TREE = 1024  # ast.PyCF_ONLY_AST
STATEMENTS_IN_A_LINE = 100
# What is longer or deeper is no position of a game, and would slow every step.
LONGEST = 400
LONGEST_TEXT = 10
DEEPEST = 7


def compiled(text: "str | bytes", file: str, adapted: "Any", edited_line: int) -> "CodeType":
    """If an adapter has changed the script's tree, only the edited statement comes from the text."""
    if adapted is None:
        return compile(text, file, "exec", dont_inherit=True)
    tree: Any = compile(text, file, "exec", AS_A_TREE, dont_inherit=True)
    edited = {(it.lineno, type(it)): it for it in tree.body if it.lineno <= edited_line <= it.end_lineno}
    tree.body = [edited.get((it.lineno, type(it)), it) for it in adapted.body]
    code: CodeType = compile(tree, file, "exec", dont_inherit=True)
    return code


def parts(value: "Any") -> "list[tuple[str, Any]] | None":
    """What a container or an object of the script's own holds, each with the way to it."""
    if isinstance(value, (list, tuple, deque, str, dict)):
        if len(value) > (LONGEST_TEXT if isinstance(value, str) else LONGEST):
            return []
        if isinstance(value, dict):
            return [(f"[{key!r}]", item) for key, item in value.items()]
        return [("#", len(value)), *[(f"[{index}]", item) for index, item in enumerate(value)]]
    if type(value).__module__ != "__main__" or hasattr(value, "_name_"):
        return None
    names = [*getattr(value, "__dict__", ()), *getattr(value, "__slots__", ())]
    return [(f".{name}", getattr(value, name, 0)) for name in names]


def leaves(value: "Any", path: str, holders: "list[Any]", found: "list[str]") -> None:
    """Adds the path and the text of each number and word in the value."""
    if isinstance(value, str) and len(value) <= LONGEST_TEXT:
        found += path, repr(value)
    held = parts(value)
    if held is None:
        # Adding 0 makes -0 plain. An enum's member has a name.
        is_a_number = isinstance(value, (float, complex)) or getattr(value, "shape", None) == ()
        text = value + 0 if is_a_number else getattr(value, "_name_", None if value is None else "…")
        found += path, str(text)
        return
    # Of a piece that another links to, only the numbers are taken.
    is_linked = hasattr(value, "__dict__") and any(type(it) is type(value) for it in holders)
    for step, item in held:
        if isinstance(item, int):
            if item:
                found += path + step, str(int(item))
        elif isinstance(value, str):
            found += path + step, repr(item)
        elif len(holders) < DEEPEST and not is_linked and all(it is not item for it in holders):
            leaves(item, path + step, [*holders, value], found)


class Watch:
    def __init__(self, numbers: str, file: str) -> None:
        settings = map(int, numbers.split())
        self.edit, self.checkpoint, self.closely_after, self.last_visit, self.statements_left = settings
        self.file = file
        self.visits = 0
        self.latest = 0
        self.frames: list[FrameType] = []
        self.logged: dict[str, list[str]] = {}
        self.entries: list[object] = []

    def on_call(self, frame: "FrameType", event: str, _: object) -> "Any":
        # A comprehension or a lambda counts as a part of its line.
        name = frame.f_code.co_name
        if frame.f_code.co_filename != self.file:
            return None
        if name.startswith("<") and name != "<module>":
            self.count()
            return None
        self.frames.append(frame)
        self.note(">")
        return self.on_step

    def on_step(self, frame: "FrameType", event: str, _: object) -> "Any":
        statement = frame.f_lineno * STATEMENTS_IN_A_LINE
        if event == "return":
            self.look(False)
            self.frames.pop()
            self.note("<")
            self.latest = self.frames[-1].f_lineno * STATEMENTS_IN_A_LINE if self.frames else 0
            self.flush()
        elif event == "line":
            if statement != self.latest:
                self.latest, is_a_visit = statement, statement == self.checkpoint
                self.look(is_a_visit)
                self.visits += is_a_visit
                if is_a_visit or self.edit < 0:
                    self.entries.append(statement)
            self.count()
        return self.on_step

    def count(self) -> None:
        """Counts a statement, and ends the run if it has come far enough."""
        self.statements_left -= 1
        if self.visits == self.last_visit or self.statements_left < 0:
            sys.settrace(None)
            self.entries.append("!")
            self.flush()
            os._exit(0)

    def note(self, entry: str) -> None:
        if self.edit < 0:
            self.entries.append(entry)

    def look(self, is_a_visit: bool) -> None:
        """Logs the variables that have changed, each under the outermost of its names and any it has had."""
        if not is_a_visit and not 0 <= self.closely_after <= self.visits:
            return
        scopes = {f"{frame.f_code.co_name}:": frame for frame in self.frames}
        seen = set()
        for scope, frame in scopes.items():
            for name, value in list(frame.f_locals.items()):
                is_an_alias = id(value) in seen and scope + name not in self.logged
                if not isinstance(value, (int, str)) and not is_an_alias and name[:2] != "__":
                    seen.add(id(value))
                    found = [scope + name]
                    leaves(value, "", [], found)
                    if found[1:2] != [""] and self.logged.get(found[0]) != found:
                        self.logged[found[0]] = found
                        self.entries.append("\t".join(found))
        self.flush()

    def flush(self) -> None:
        """The script may replace `sys.stderr`, or end with no time to write."""
        text = "".join([f"\1{entry}\n" for entry in self.entries]).encode(errors="replace")
        self.entries.clear()
        while text:
            text = text[os.write(2, text) :]


def start(numbers: str, file: str) -> None:
    """Watches the code of this file from its next call on."""
    watch = Watch(numbers, file)
    if watch.statements_left >= 0:
        sys.settrace(watch.on_call)
