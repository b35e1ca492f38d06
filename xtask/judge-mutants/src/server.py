"""Runs a Python solution afresh for each request. `server.rs` describes the requests and the replies."""

import io
import resource
import signal
import sys
from types import FrameType


def stall(number: int, frame: FrameType | None) -> None:
    raise TimeoutError


signal.signal(signal.SIGPROF, stall)
resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))
with open(sys.argv[1]) as source:
    code = compile(source.read(), "solution.py", "exec")
for request in sys.stdin:
    microseconds, *lines = request.split("\t")
    sys.stdin, end = io.StringIO("\n".join(lines)), "0"
    try:
        signal.setitimer(signal.ITIMER_PROF, int(microseconds) / 1e6)
        try:
            exec(code, {})
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)
    except (TimeoutError, MemoryError):
        end = "stall"
    except Exception:
        end = "crash"
    print(f"\0{end}", flush=True)
