"""Starts the runner for a submission, puts questions to it, and ends it."""

from __future__ import annotations

import json
import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any

from ttt_grader.runner import RUNNER_FILE, RUNNER_FLAG, SECONDS_PER_QUESTION
from ttt_grader.submissions import Submission

# A busy machine can take this long to start Python, which is not the student's doing.
SECONDS_TO_START = 1


class Trouble(Exception):
    """The submission gave no answer."""

    def __init__(self, what: str, reply: dict[str, Any]) -> None:
        super().__init__(what)
        # The lines that were running, the outermost first.
        self.places = [(str(file), int(line)) for file, line in reply.get("places", [])]
        self.plays: bool = reply.get("plays", False)  # it read the keyboard, or it quit


class Crashed(Trouble):
    pass


class Hung(Trouble):
    pass


class Stopped(BaseException):
    """The teacher has pressed Ctrl-C."""


class Process:
    """A new Python for each run, on every system, so that it inherits nothing from the grader."""

    stopping = threading.Event()

    def __init__(self, submission: Submission, seconds: float) -> None:
        self.submission = submission
        self.seconds = seconds
        # In a session or a console of its own, Ctrl-C does not reach it and pass for its crash.
        self.child = subprocess.Popen(
            [sys.executable, "-B", RUNNER_FILE, RUNNER_FLAG],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env={**os.environ, "PYTHONHASHSEED": "random"},
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        self.replies: SimpleQueue[bytes] = SimpleQueue()
        threading.Thread(target=self.listen, daemon=True).start()

    def listen(self) -> None:
        assert self.child.stdout
        with self.child.stdout as lines:
            for line in lines:
                self.replies.put(line)
        self.replies.put(b"")

    def load(self, functions: list[str]) -> dict[str, Any]:
        setup = {
            "path": str(self.submission.file),
            "home": str(self.submission.home),
            "others": list(map(str, self.submission.others)),
            "functions": functions,
        }
        return self.ask(setup, SECONDS_TO_START)

    def ask(self, question: dict[str, Any], grace: float = SECONDS_PER_QUESTION) -> dict[str, Any]:
        reply = self.exchange(question, self.seconds + grace)
        if reply is None:
            raise Hung(f"no answer in {self.seconds:g} s", self.exchange({}, 1) or {})
        if "error" in reply:
            raise Crashed(reply["error"], reply)
        return reply

    def exchange(self, question: dict[str, Any], seconds: float) -> dict[str, Any] | None:
        assert self.child.stdin
        with suppress(OSError):  # If it has ended, the end of its replies says so.
            self.child.stdin.write(json.dumps(question).encode() + b"\n")
            self.child.stdin.flush()
        while seconds > 0:
            if self.stopping.is_set():
                raise Stopped
            with suppress(Empty):
                line = self.replies.get(timeout=min(seconds, 0.1))
                return dict(json.loads(line)) if line else {"error": "its process ended"}
            seconds -= 0.1
        return None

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
