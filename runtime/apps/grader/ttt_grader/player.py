"""A player is a process that answers boards. This one is any command, with a line for each."""

from __future__ import annotations

import re
import shutil
import tempfile
from pathlib import Path
from typing import Any

from ttt_grader.assignment import Assignment, is_students_own
from ttt_grader.download import is_one_file
from ttt_grader.folders import copy
from ttt_grader.process import Process
from ttt_grader.runner import shortened
from ttt_grader.submission import Submission
from ttt_grader.trouble import Hung, NotGraded

# A busy machine can take this long to start a program, which is not the student's doing.
SECONDS_TO_START = 1


class NoMove(str):
    """How an answer is written that is neither a cell nor a pair."""

    __repr__ = str.__str__


class Player:
    """After `stop`, the next question gets a new process and a new copy of the student's files."""

    silence = ". It must print each answer at once, with no buffer"

    def __init__(self, submission: Submission, assignment: Assignment, scratch: Path) -> None:
        self.submission = submission
        self.assignment = assignment
        self.scratch = scratch
        self.process: Process | None = None
        self.functions = [""]  # those that might be the one to call
        self.function = ""
        self.has_broken_adapter = False  # whether an error arose in the adapter's own lines

    def start(self) -> Process:
        if not self.process:
            home, file, contents = self.submission
            runs = self.scratch / "runs"
            shutil.rmtree(runs, ignore_errors=True)
            runs.mkdir(exist_ok=True)
            # On Windows, many a program cannot take a path with other letters.
            new_home = Path(tempfile.mkdtemp(dir=runs), home.name if home.name.isascii() else "work")
            copy(contents, home, new_home)
            self.launch(new_home, new_home / file.relative_to(home))
        assert self.process
        return self.process

    def stop(self) -> None:
        if self.process:
            self.process.end()
        self.process = None

    def launch(self, home: Path, file: Path) -> None:
        """Set `process`, for this copy of the submission. Raise Trouble if it cannot be loaded."""
        words = [str(file) if word == "{}" else word for word in self.assignment.command or []]
        if file != home and words == self.assignment.command and not is_one_file(self.assignment.path):
            raise NotGraded("is a loose file: write {} for it in --command, as a word of its own")
        if is_students_own(words[0]):
            words[0] = str(home / words[0])
        self.process = Process(words, home)

    def ask(self, board: str, times: int) -> list[Any]:
        self.start().send("\n".join([board] * times))
        return [move_in(self.next_line()) for _ in range(times)]

    def next_line(self) -> str:
        line = self.start().receive(self.assignment.seconds + SECONDS_TO_START)
        if line is None:
            raise Hung(f"no answer in {self.assignment.seconds:g} s{self.silence}")
        return line

    def describe(self, board: str) -> list[str]:
        """Say exactly what the program is given for this board."""
        return [f"Your program was given the line {board}"]


def move_in(line: str) -> int | NoMove:
    return int(line) if re.fullmatch(r"-?[0-9]{1,9}", line) else NoMove(shortened(line))
