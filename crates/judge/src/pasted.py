"""Makes a solution that has its game pasted in play the game on standard input instead.

Courses set the puzzle as a function over zero-based lists. The file assigns `k`, a board and the
pieces, and prints the function's result. `adapt` edits the syntax tree of such a file, so comments do
not matter and an error still names the user's own line. The reader of `newgame solve` says which lists could
be a game's. `pasted.rs` has the shape of that, and of what `adapt` returns.
"""

from __future__ import annotations

import ast
import json
import re
from typing import Any

# This runs before the user's code. The result is written past `sys.stdout`, which the program may have
# wrapped or replaced, and nothing can be printed after it. `pasted.rs` drops the lines before it.
PRELUDE = """
import os, sys
size, count, *numbers = map(int, open(0, "rb", closefd=False).read().split())
def rows(numbers, width, outer, inner):
    starts = range(0, len(numbers), width)
    return eval(outer)(eval(inner)(numbers[start : start + width]) for start in starts)
board = lambda *types: rows(numbers[: size * size], size, *types)
pieces = lambda *types: rows([number - 1 for number in numbers[size * size :]], 3, *types)
def result(value):
    for stream in sys.__stdout__, sys.stdout:
        try:
            stream.flush()
        except Exception:
            pass
    os.write(1, f"\\n{value}\\n".encode())
    os.dup2(2, 1)
    os._exit(0)
"""
# The contest's least number of rows, and of pieces.
FEWEST = 4
# The calls that show a result.
SHOWING = ("print", "write", "assertEqual")
# How people name the number of pieces, the board's size, and a 4 that is neither.
COUNT_NAME = re.compile(r"(?i)^k_?\d*$|horse|piece|mal|count|cnt")
SIZE_NAME = re.compile(r"(?i)^n_?\d*$|size|len|width|board|map")
CONSTANT_NAME = re.compile(r"(?i)dir|stack|height|max|limit|goal|target|end|over|win|expect|answer")


class Unclear(Exception):
    """Its arguments are a `Doubt` of `pasted.rs`, and the node that it is about."""


def grid(node: ast.AST) -> list[list[int]]:
    """The rows of a literal such as `[[0, 1], [2, 0]]`. Anything else has none."""
    sequences = (ast.List, ast.Tuple)
    if not isinstance(node, sequences) or not all(isinstance(row, sequences) for row in node.elts):
        return []
    rows: list[list[Any]] = [[integer(item) for item in getattr(row, "elts")] for row in node.elts]  # noqa: B009
    return rows if len(rows) >= FEWEST and all(None not in row for row in rows) else []


def integer(node: ast.AST) -> int | None:
    return node.value if isinstance(node, ast.Constant) and type(node.value) is int else None


def name_of(node: ast.AST) -> str:
    """`x` for both `x` and `y.x`."""
    return str(getattr(node, "id", None) or getattr(node, "attr", ""))


def is_read(node: ast.AST) -> bool:
    return isinstance(getattr(node, "ctx", None), ast.Load)


def is_text(node: ast.AST) -> bool:
    return isinstance(node, ast.JoinedStr) or isinstance(getattr(node, "value", None), str)


def opens_to_write(call: ast.Call) -> bool:
    modes = [*call.args[1:2], *(it.value for it in call.keywords if it.arg == "mode")]
    return name_of(call.func) == "open" and any(
        str(getattr(it, "value", ""))[:1] in ("w", "a") for it in modes
    )


class File:
    def __init__(self, tree: ast.Module, lists: dict[str, Any]) -> None:
        nodes = [node for node in ast.walk(tree) if isinstance(node, (ast.expr, ast.stmt))]
        self.nodes = sorted(nodes, key=lambda node: (node.lineno, node.col_offset))
        self.boards = [node for node in self.nodes if grid(node) in lists["boards"]]
        self.pieces = [node for node in self.nodes if grid(node) in lists["pieces"]]
        self.unpaired = lists["unpaired"]
        self.functions = {node.name: node for node in self.nodes if isinstance(node, ast.FunctionDef)}
        self.in_functions = {node for function in self.functions.values() for node in ast.walk(function)}
        self.calls = [node for node in self.nodes if isinstance(node, ast.Call)]
        # The name that each assigned value gets, also in `n, k = 4, 5`.
        self.names: dict[ast.AST, str] = {}
        for node in self.nodes:
            if isinstance(node, (ast.Assign, ast.AnnAssign)) and node.value:
                target = node.targets[0] if isinstance(node, ast.Assign) else node.target
                pairs = zip(getattr(target, "elts", []), getattr(node.value, "elts", []))
                self.names.update(
                    (it, name_of(to)) for to, it in [(target, node.value), *pairs] if name_of(to)
                )

    def reads_input(self) -> bool:
        """A template's `input = sys.stdin.readline` reads nothing, nor does setting a stream up."""
        idle = [value for value, name in self.names.items() if name in ("input", "stdin", "stdout")]
        idle += [it for it in self.calls if name_of(it.func) == "reconfigure" or opens_to_write(it)]
        unused = {node for value in idle for node in ast.walk(value)}
        used = (it for it in self.nodes if is_read(it) and it not in unused)
        return any(name_of(node) in ("input", "stdin", "open", "fileinput") for node in used)

    def values(self, node: ast.AST) -> list[ast.AST]:
        """The node itself, and all that is assigned to its name."""
        return [node, *(value for value, name in self.names.items() if name == name_of(node))]

    def own_call(self, node: ast.AST) -> ast.Call | None:
        """The call of one of the file's functions that gives this expression its value."""
        calls = (value for value in self.values(node) if isinstance(value, ast.Call))
        # A function that takes the board alone draws it.
        calls = (it for it in calls if len(it.args) != 1 or not self.holds(it.args[0], self.boards))
        return next((call for call in calls if name_of(call.func) in self.functions), None)

    def results_in(self, node: ast.AST) -> list[ast.AST]:
        """The results that this shows, inside any label or comparison: `f()` in `"got " + str(f())`."""
        if self.own_call(node):
            return [node]
        parts = list(ast.iter_child_nodes(node))
        is_wrapping = (
            isinstance(node, (ast.JoinedStr, ast.FormattedValue, ast.Compare, ast.Tuple, ast.Assert))
            or isinstance(node, ast.Call) and name_of(node.func) in (*SHOWING, "str", "format")
            or isinstance(node, ast.BinOp) and any(map(is_text, ast.walk(node)))
            or isinstance(node, ast.IfExp) and is_text(node.body) and is_text(node.orelse)
        )  # fmt: skip
        return [result for part in parts for result in self.results_in(part)] if is_wrapping else []

    def results(self) -> list[ast.AST]:
        """Those that are printed or asserted outside all functions, or else those inside."""
        prints = [call for call in self.calls if name_of(call.func) in SHOWING]
        shows = [node for node in self.nodes if node in prints or isinstance(node, ast.Assert)]
        # What a loop inside a function shows is a step of the game, such as `is_blocked(r, c)`.
        loops = [node for node in self.in_functions if isinstance(node, (ast.For, ast.While))]
        steps = {part for loop in loops for part in ast.walk(loop)}
        results = [result for node in shows if node not in steps for result in self.results_in(node)]
        results = [it for it in results if it not in self.in_functions] or results
        called = [name_of(call.func) for call in map(self.own_call, results) if call]
        for result, function in zip(results, called):
            if function != called[0]:
                raise Unclear("several-functions", result)
        return results

    def parameters(self, call: ast.Call) -> list[tuple[ast.AST, str]]:
        """Each argument of a call of the file's own, with the name of its parameter."""
        function = self.functions.get(name_of(call.func))
        names = [it.arg for it in function.args.args if it.arg != "self"] if function else []
        named = [(it.value, it.arg or "") for it in call.keywords if function]
        return [*zip(call.args, names), *named]

    def holds(self, node: ast.AST, lists: list[Any]) -> bool:
        return any(value in lists for value in self.values(node))

    def numbers(self, results: list[ast.AST]) -> dict[ast.AST, str]:
        """The nodes that give the number of pieces or the board's size, each with `count` or `size`."""
        with_a_board = [it for it in self.calls if any(self.holds(one, self.boards) for one in it.args)]
        calls = [call for call in [*map(self.own_call, results), *with_a_board] if call]
        passed = [pair for call in calls for pair in self.parameters(call)]
        hints = {value: [name] for value, name in self.names.items() if integer(value)}
        for argument, parameter in passed:
            for value in filter(integer, self.values(argument)):
                hints.setdefault(value, []).append(parameter)
        roles = {value: self.roles(value, names) for value, names in hints.items()}
        # In `for k, board, pieces in games`, the number is known only where it is passed on.
        for argument, parameter in passed:
            if isinstance(argument, ast.Name) and len(self.values(argument)) == 1:
                if re.search(r"(?i)^k$|count|cnt|num", parameter):
                    roles[argument] = ["count"]
                elif re.search(r"(?i)^n$|size", parameter):
                    roles[argument] = ["size"]

        board_names = {self.names.get(it) for it in self.boards}
        board_names |= {parameter for argument, parameter in passed if self.holds(argument, self.boards)}
        measured = {name_of(it) for call in self.calls if name_of(call.func) == "len" for it in call.args}
        has_the_size = ["size"] in roles.values() or bool(board_names & measured)
        # A number whose names say nothing takes a role only if no other number has that role.
        for value, names in hints.items():
            is_named = any(COUNT_NAME.search(name) or SIZE_NAME.search(name) for name in names)
            if roles[value] and not is_named:
                others = [roles[it] for it in roles if self.names.get(it) != self.names.get(value)]
                is_shared = any(roles[value][0] in role for role in others)
                if is_shared or len(roles[value]) == 2 and not has_the_size:
                    raise Unclear("count-or-size", value)
        return {value: roles[value][0] for value in roles if roles[value]}

    def roles(self, number: ast.AST, names: list[str]) -> list[str]:
        """What a number may be, by its value and then by its names. On 4×4, a 4 may be both."""
        kinds = [("count", self.pieces, COUNT_NAME), ("size", self.boards, SIZE_NAME)]
        fitting = [kind for kind in kinds if integer(number) in [len(grid(it)) for it in kind[1]]]
        named = [kind for kind in fitting if any(map(kind[2].search, names))]
        if all(map(CONSTANT_NAME.search, names)) or self.is_a_height(self.names.get(number)):
            return []
        return [kind[0] for kind in named or fitting]

    def is_a_height(self, name: str | None) -> bool:
        """Whether the name is used only as in `len(stack) >= name`."""
        tests = [it for it in self.nodes if isinstance(it, ast.Compare) and isinstance(it.left, ast.Call)]
        heights = [it.comparators[0] for it in tests if name_of(getattr(it.left, "func", it)) == "len"]
        uses = [it for it in self.nodes if name_of(it) == name and is_read(it)]
        return bool(uses) and all(use in heights for use in uses)

    def sources(self, node: ast.AST) -> set[ast.AST]:
        """All that an argument is made of, through assignments and the loops that it stands in."""
        loops = [it for it in self.nodes if isinstance(it, ast.For) and node in ast.walk(it)]
        given: list[tuple[str, ast.AST]]
        given = [(name_of(part), loop.iter) for loop in loops for part in ast.walk(loop.target)]
        functions = (set(ast.walk(it)) for it in self.functions.values())
        elsewhere = {part for parts in functions if node not in parts for part in parts}
        given += [(name, value) for value, name in self.names.items() if value not in elsewhere]
        found = list(ast.walk(node))
        for part in found:
            values = [value for name, value in given if name and name == name_of(part)]
            found += [it for value in values if value not in found for it in ast.walk(value)]
        return set(found)

    def played(self, lists: list[Any], results: list[ast.AST]) -> list[Any]:
        """Those of the boards, or of the pieces, that are the game's.

        The call that is printed says which. If it does not, the lists must all have one name, or pair up
        as they must for `newgame solve`.
        """
        passed = []
        for call in filter(None, map(self.own_call, results)):
            arguments = [*call.args, *(it.value for it in call.keywords)]
            passed.append(
                {frozenset(self.sources(it).intersection(lists)) for it in arguments} - {frozenset()}
            )
        if passed and all(len(choices) == 1 for choices in passed):
            return [it for it in lists if any(it in one for (one,) in passed)]
        if self.unpaired and len({self.names.get(it, it) for it in lists}) > 1:
            raise Unclear({"unpaired": self.unpaired}, lists[1])
        return lists

    def check(self, results: list[ast.AST]) -> None:
        """Refuses a file whose lists cannot be told, or are not those of the course."""
        if not self.boards or not self.pieces:
            raise Unclear("lone-list", (self.boards + self.pieces)[0])
        self.boards, self.pieces = self.played(self.boards, results), self.played(self.pieces, results)
        rows = [row for pieces in self.pieces for row in grid(pieces)]
        if all(0 not in row for row in rows) or any(row[2] == 4 for row in rows):
            raise Unclear("counts-from-one", self.pieces[0])
        if not results and len(self.pieces) > 1:
            raise Unclear("several-games", self.pieces[1])


class Replacer(ast.NodeTransformer):
    """Puts code in place of some nodes. Code that is a call with no arguments gets the node as one."""

    def __init__(self, codes: dict[ast.AST, str]) -> None:
        self.codes = codes

    def visit(self, node: ast.AST) -> ast.AST:
        self.generic_visit(node)
        if node not in self.codes:
            return node
        new = ast.parse(self.codes[node], mode="eval").body
        for part in ast.walk(new):
            ast.copy_location(part, node)
        if isinstance(new, ast.Call) and not new.args and isinstance(node, ast.expr):
            new.args = [node]
        return new


def adapt(tree: ast.Module, lists: str) -> dict[str, Any] | None:
    """Edits the tree, and returns the names that the file gives its game, or why it cannot be edited.

    It returns nothing for an ordinary solution.
    """
    file = File(tree, json.loads(lists))
    if not file.boards + file.pieces or file.reads_input():
        return None
    try:
        results = file.results()
        file.check(results)
        roles = file.numbers(results)
    except Unclear as unclear:
        doubt, node = unclear.args
        return {"unclear": {"doubt": doubt, "line": node.lineno}}

    codes = {node: f"__game__['{role}']" for node, role in roles.items()}
    for role, nodes in [("board", file.boards), ("pieces", file.pieces)]:
        for node in nodes:
            types = [type(it).__name__.lower() for it in [node, next(ast.iter_child_nodes(node))]]
            roles[node], codes[node] = role, f"__game__['{role}'](*{types})"
    codes.update((node, "__game__['result']()") for node in results)
    Replacer(codes).visit(tree)

    prelude = f"__game__ = {{}}; exec({PRELUDE!r}, __game__)"
    is_future = [getattr(statement, "module", "") == "__future__" for statement in tree.body]
    start = max((index + 1 for index, is_it in enumerate(is_future) if is_it), default=0)
    tree.body[start:start] = ast.parse(prelude).body
    named = [(role, file.names[node]) for node, role in roles.items() if node in file.names]
    return {"names": dict(reversed(named))}
