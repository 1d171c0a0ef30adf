"""A Python submission, which the runner calls directly or through the teacher's adapter."""

from __future__ import annotations

import json
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from ttt_grader import GRADERS_FILE
from ttt_grader.download import is_one_file
from ttt_grader.machine import NEW_IN_PYTHON, check_machine, check_release
from ttt_grader.player import NoMove, Player
from ttt_grader.process import Process
from ttt_grader.runner import board_as
from ttt_grader.trouble import Crashed, Hung, NotGraded

START_RUNNER = "import sys; sys.path[0] = sys.argv[1]; from ttt_grader.runner import Runner; Runner().run()"
KINDS_OF_MOVE = {int: int, list: tuple, str: NoMove}  # by the type that JSON gives


class PythonPlayer(Player):
    def launch(self, home: Path, file: Path) -> None:
        asked = self.assignment
        self.process = Process([sys.executable, "-B", "-c", START_RUNNER, GRADERS_FILE], file.parent)
        self.process.await_greeting("Python")
        loaded = self.request(
            "load",
            home=str(home),
            file=str(file),
            is_shared=self.submission.is_loose() and not is_one_file(asked.path),
            adapter=asked.adapter and str(asked.adapter),
            wanted=[] if asked.adapter else asked.python_functions(),
            shape=repr((asked.marks, asked.rows)),
        )
        self.functions = loaded["functions"] or [""]

    def ask(self, board: str, times: int) -> list[Any]:
        moves = self.request("answer", function=self.function, board=board, times=times)["moves"]
        return [KINDS_OF_MOVE[type(move)](move) for move in moves]

    def describe(self, board: str) -> list[str]:
        if not self.assignment.adapter:
            given = board_as(board, self.function, self.assignment.marks, self.assignment.rows)
            return [f"Your program was called as {self.function}({given!r})"]
        calls = []
        with suppress(Crashed, Hung):
            self.stop()
            calls = self.request("watch_adapter", board=board)["calls"]
        lead_in = f"The teacher's adapter was given {board!r}" + (", and called:" if calls else "")
        return [lead_in, *(f"  {call}" for call in calls)]

    def request(self, step: str, **question: Any) -> dict[str, Any]:
        process = self.start()
        process.send(json.dumps({"step": step, **question}))
        line = process.receive(self.assignment.seconds)
        if line is None:
            process.send("{}")
            places = json.loads(process.receive(1) or "{}").get("places", [])
            raise Hung(f"no answer in {self.assignment.seconds:g} s", places)
        reply: dict[str, Any] = json.loads(line)
        if "error" not in reply:
            return reply
        error, library = reply["error"], reply["missing"]
        self.has_broken_adapter |= reply["in_adapter"]
        if library and self.submission.is_loose() and (self.submission.home / f"{library}.py").exists():
            error = repr(ImportError(f"{library} is another student's work"))
        elif library:
            raise NotGraded(f"needs {library}, which is not installed")
        elif reply["in_import"]:
            raise NotGraded(f"needs a library that cannot be loaded here: {error}")
        check_machine(error)
        check_release("Python 3.", sys.version_info.minor, NEW_IN_PYTHON, reply["bad_line"] or error)
        raise Crashed(error, reply["places"], plays=reply["plays"])
