"""Checks a script's syntax, then prints the interpreter's own path and its module path.

`python3` may be a slow wrapper, so the games are run on the interpreter itself.
"""
import json
import sys
import traceback

try:
    with open(sys.argv[1], "rb") as source:
        compile(source.read(), sys.argv[1], "exec")
except (SyntaxError, ValueError) as error:
    sys.exit("".join(traceback.format_exception_only(type(error), error)).rstrip())
print(json.dumps([sys.executable, sys.path[1:]]))
