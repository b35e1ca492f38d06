"""Checks a script's syntax, and compiles it to the second argument if `adapter` edits it.

Beside that it leaves what a watched run needs: `watch.py` and `host.py` compiled, and the edited tree.

It then prints the interpreter's own path, its module path, and the adapter's note. `python3` may be
a slow wrapper, so each run starts the interpreter itself.
"""
import ast
import json
import marshal
import pickle
import sys
import traceback

import adapter

script, compiled = sys.argv[1:]
try:
    with open(script, "rb") as source:
        text = source.read()
    compile(text, script, "exec")
except (SyntaxError, ValueError) as error:
    sys.exit("".join(traceback.format_exception_only(type(error), error)).rstrip())
tree = ast.parse(text)
found = adapter.adapt(tree)
with open(compiled, "wb") as file:
    marshal.dump(compile(tree, script, "exec") if found else None, file)
with open(compiled + "-watch", "wb") as file, open("watch.py", "rb") as watch, open("host.py", "rb") as host:
    modules = [compile(source.read(), "watch", "exec") for source in (watch, host)]
    marshal.dump((*modules, found and pickle.dumps(tree)), file)
print(json.dumps([sys.executable, sys.path[1:], found]))
