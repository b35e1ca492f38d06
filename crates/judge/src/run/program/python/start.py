"""Runs the script that is the last argument. The others are the module path.

Working that path out can take most of a run's time, so Python is started with `-S`.
"""
import builtins
import site
import sys

*sys.path[:], script = sys.argv[1:]
sys.argv = [script]
site.setquit()  # `exit` and `quit`

main = sys.modules["__main__"] = type(sys)("__main__")
vars(main).update(__file__=script, __builtins__=builtins)
with open(script, "rb") as source:
    code = compile(source.read(), script, "exec")
exec(code, vars(main))
