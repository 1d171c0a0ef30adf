"""The ways in which grading can go wrong, by whose fault each is."""

from __future__ import annotations

from typing import Sequence


class Trouble(Exception):
    """The student's program gave no answer."""

    def __init__(
        self,
        what: str,
        places: Sequence[tuple[str, int]] = (),
        printed: Sequence[str] = (),
        plays: bool = False,
    ) -> None:
        super().__init__(what)
        self.places = places  # the lines that were running, the outermost first, by paths within the work
        self.printed = printed  # what the program or its compiler said about it
        self.plays = plays  # whether it read the keyboard, or quit


class Crashed(Trouble):
    pass


class Hung(Trouble):
    pass


# The rest are not the student's doing. They are no Exception, which `judge` would take for a crash.


class NotGraded(BaseException):
    """This submission cannot be graded here."""


class Stopped(BaseException):
    """The teacher has pressed Ctrl-C, or closed the terminal."""
