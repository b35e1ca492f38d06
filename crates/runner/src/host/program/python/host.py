"""Forks for each watched run, which is four times as quick as a new Python. `warm.rs` is the other end."""

import contextlib
import os
import resource
import signal

# A run that is ended for its time gets no reply, and so a process of its own with the usual limits.
MOST_SECONDS = 2
MOST_BYTES = 1 << 30


def serve() -> None:
    """Returns in each child, whose standard streams are then those of its run."""
    names = [os.path.join(os.environ["TMPDIR"], f"stream-{number}") for number in range(3)]
    with open(0, "rb", closefd=False) as requests, open(1, "wb", closefd=False) as replies:
        # The first request is an empty greeting, and runs nothing.
        is_greeted = False
        while length := requests.read(2):
            game, status = requests.read(int.from_bytes(length, "big")), 0
            for name, text in zip(names, [game, b"", b""]):
                with open(name, "wb") as file:
                    file.write(text)
            if is_greeted and (child := os.fork()) == 0:
                os.setpgid(0, 0)
                for number, name in enumerate(names):
                    os.dup2(os.open(name, os.O_RDWR), number)
                # These end the run even if the host has been killed.
                signal.alarm(MOST_SECONDS)
                resource.setrlimit(resource.RLIMIT_CPU, (MOST_SECONDS, MOST_SECONDS))
                # macOS takes no limit on memory.
                if os.uname().sysname == "Linux":
                    resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))
                return
            if is_greeted:
                status = os.wait()[1]
                with contextlib.suppress(OSError):
                    os.killpg(child, signal.SIGKILL)
            is_greeted = True
            if not os.WIFEXITED(status):
                break
            with open(names[1], "rb") as output, open(names[2], "rb") as errors:
                printed, logged = output.read(), errors.read()
            head = f"{os.WEXITSTATUS(status)} {len(game)} {len(printed)} {len(logged)}\n"
            replies.write(head.encode() + printed + logged)
            replies.flush()
    os._exit(0)
