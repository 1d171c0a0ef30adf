"""Takes one student's work from what was handed in to its result."""

from __future__ import annotations

import shutil
import tempfile
from contextlib import contextmanager
from pathlib import Path
from typing import Iterator

from ttt_grader.assignment import Assignment
from ttt_grader.download import HandedIn
from ttt_grader.examiner import Examiner
from ttt_grader.feedback import Result, examined, not_graded, not_loaded
from ttt_grader.java_player import JavaPlayer
from ttt_grader.player import Player
from ttt_grader.process import Process
from ttt_grader.python_player import PythonPlayer
from ttt_grader.submission import find_submission, is_java
from ttt_grader.trouble import NotGraded, Stopped, Trouble


@contextmanager
def scratch_folder() -> Iterator[Path]:
    folder = tempfile.mkdtemp(prefix="ttt-grade-")
    try:
        yield Path(folder).resolve()
    finally:
        shutil.rmtree(folder, ignore_errors=True)  # On Windows, a killed program may still hold it.


def grade(student: HandedIn, assignment: Assignment) -> Result | None:
    """Return None if the teacher has stopped the run."""
    if Process.stopping.is_set():
        return None
    player: Player | None = None
    with scratch_folder() as scratch:
        try:
            submission = find_submission(student, assignment, scratch)
            kind = Player if assignment.command else JavaPlayer if is_java(submission.file) else PythonPlayer
            player = kind(submission, assignment, scratch)
            examiner = Examiner(player)
            examiner.examine()
            result = examined(student.name, examiner)
        except Trouble as trouble:
            result = not_loaded(student.name, trouble, player.submission.home if player else scratch)
        except NotGraded as reason:
            result = not_graded(student.name, str(reason))
        except OSError as error:
            result = not_graded(student.name, f"cannot be read or copied: {error.strerror or error}")
        except Stopped:
            return None
        finally:
            if player:
                player.stop()
    is_for_python = assignment.adapter or assignment.marks or assignment.rows
    return result._replace(gets_through=None) if is_for_python and isinstance(player, JavaPlayer) else result
