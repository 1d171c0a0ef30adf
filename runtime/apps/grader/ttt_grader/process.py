"""A child process that is sent lines and answers with lines, within limits of time and memory."""

from __future__ import annotations

import os
import signal
import subprocess
import sys
import threading
from collections import deque
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import IO, Any, Callable

from ttt_grader.machine import check_machine
from ttt_grader.trouble import Crashed, NotGraded, Stopped

MOST_BYTES = 2 << 30
LONGEST_LINE = 100_000
SECONDS_FOR_TOOLS = 120

# The exit status of a shell that cannot run a program, and of a process that the system has killed.
MACHINES_FAULTS = {126: "cannot be started", 127: "needs a program that is not found", -9: "was killed"}

# A program must behave the same on every teacher's machine, with or without a screen.
ENVIRONMENT = {
    **{name: value for name, value in os.environ.items() if not name.endswith(("JAVA_OPTIONS", "JAVA_TOOL_OPTIONS"))},
    **{"PYTHONHASHSEED": "random", "PYTHONUNBUFFERED": "1", "PYTHONUTF8": "1", "PYTHONWARNINGS": "ignore"},
    **{"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "QT_QPA_PLATFORM": "offscreen", "MPLBACKEND": "Agg"},
    "OPENBLAS_NUM_THREADS": "1",  # NumPy would reserve memory for a thread on every core.
}


def listen(pipe: IO[bytes] | None, take: Callable[[bytes], Any]) -> threading.Thread:
    def read_lines() -> None:
        assert pipe
        with pipe:
            while line := pipe.readline(LONGEST_LINE):
                take(line)
        take(b"")

    reader = threading.Thread(target=read_lines, daemon=True)
    reader.start()
    return reader


class Process:
    stopping = threading.Event()

    def __init__(self, words: list[str], folder: Path, **environment: str) -> None:
        try:
            # In a session or a console of its own, Ctrl-C does not reach it and pass for its crash.
            self.child = subprocess.Popen(
                words,
                cwd=folder,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                env={**ENVIRONMENT, "PWD": str(folder), **environment},
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
        except OSError as error:
            raise NotGraded(f"{Path(words[0]).name} cannot be started: {error.strerror}") from error
        if sys.platform == "linux":
            import resource

            # A limit on addresses would stop Java and Node.js, which reserve far more than they use.
            with suppress(OSError):
                resource.prlimit(self.child.pid, resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))
        self.lines: SimpleQueue[bytes] = SimpleQueue()
        self.errors: deque[bytes] = deque(maxlen=30)
        listen(self.child.stdout, self.lines.put)
        self.error_reader = listen(self.child.stderr, self.errors.append)

    def send(self, line: str) -> None:
        assert self.child.stdin
        with suppress(OSError):  # If it has ended, the end of its lines says so.
            self.child.stdin.write(f"{line}\n".encode())
            self.child.stdin.flush()

    def receive(self, seconds: float) -> str | None:
        """Return its next line, or None if the time runs out. Raise if it has ended."""
        while not self.stopping.is_set():
            try:
                line = self.lines.get(timeout=0.1)
            except Empty:
                seconds -= 0.1  # The clock would also count the time for which a laptop is shut.
                if seconds <= 0:
                    return None
            else:
                if not line:
                    raise self.why_it_ended()
                return line.decode(errors="replace").strip()
        raise Stopped

    def why_it_ended(self) -> BaseException:
        self.error_reader.join(1)
        printed = [line.decode(errors="replace").rstrip()[:200] for line in self.errors.copy() if line]
        check_machine("\n".join(printed))
        with suppress(subprocess.TimeoutExpired):
            if fault := MACHINES_FAULTS.get(self.child.wait(1)):
                return NotGraded(": ".join([fault, *printed[-1:]]))
        return Crashed("its process ended", printed=printed)

    def await_greeting(self, tool: str) -> None:
        """A runner says "ready" before any of the student's code runs. So far, a fault is not theirs."""
        said = []
        try:
            while (line := self.receive(SECONDS_FOR_TOOLS)) is not None:
                if line == "ready":
                    return
                said.append(line)
        except Crashed as trouble:
            said += trouble.printed
        raise NotGraded(f"{tool} does not start: {' '.join(said[-2:])}")

    def end(self) -> None:
        """End it, and every process that it has started."""
        if sys.platform == "win32":
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(self.child.pid)], capture_output=True)
        else:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.child.pid, signal.SIGKILL)
        self.child.kill()
        self.child.wait()
        assert self.child.stdin
        with suppress(OSError):
            self.child.stdin.close()
