"""What the teacher asks for, as read from the command line."""

from __future__ import annotations

import argparse
import ast
import os
import shlex
import shutil
import sys
from pathlib import Path
from typing import Any, NamedTuple

from ttt import Mark

DESCRIPTION = """Says of each tic-tac-toe program whether any opponent can beat it. A Python program
defines get_best_move(board), from nine characters of X, O and - to a cell, or minimax(board), from
three lists of "X", "O" and None to (row, column). In Java, the class Game has getBestMove(String).
A program runs with your rights: this is no sandbox."""


class Assignment(NamedTuple):
    """The options, by their names."""

    path: Path
    layout: str | None
    file: str | None
    function: str | None
    marks: tuple[Any, ...] | None
    rows: bool
    adapter: Path | None
    command: list[str] | None
    side: Mark | None
    first: Mark
    optimal: bool
    tries: int | None
    seconds: float
    jobs: int
    csv: Path | None
    feedback: Path | None

    def python_functions(self) -> list[str]:
        return [self.function] if self.function else ["get_best_move", "minimax"]

    def teachers_part(self) -> str:
        """Name what the teacher has given that could be wrong for every program."""
        if self.adapter or self.command:
            return "the adapter" if self.adapter else "the command"
        given = {"--file": self.file, "--function": self.function, "--marks": self.marks, "--rows": self.rows}
        return " and ".join(name for name, value in given.items() if value)


def marks_from(text: str) -> tuple[Any, ...]:
    def mark_from(word: str) -> Any:
        try:
            mark = ast.literal_eval(word.strip())
        except (SyntaxError, ValueError):
            return word.strip() or word
        return mark if mark is None or isinstance(mark, (str, bytes, int, float)) else word

    marks = tuple(map(mark_from, text.split(",")))
    if len(marks) != 3 or len(set(marks)) != 3:
        raise argparse.ArgumentTypeError(f"give three different marks, such as 1,-1,0, not {text!r}")
    return marks


def command_from(text: str) -> list[str]:
    try:
        words = shlex.split(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from error
    if not words:
        raise argparse.ArgumentTypeError("it is empty")
    if is_students_own(words[0]):
        return words
    program = shutil.which(words[0])
    if not program:
        raise argparse.ArgumentTypeError(f"the program {words[0]} cannot be found")
    return [os.path.abspath(program), *words[1:]]


def is_students_own(program: str) -> bool:
    return program == "{}" or bool(os.path.dirname(program) and not os.path.isabs(program))


def full_path(text: str) -> Path:
    return Path(os.path.realpath(text))


def adapter_from(text: str) -> Path:
    try:
        ast.parse(Path(text).read_bytes(), text)
    except (OSError, SyntaxError, ValueError) as error:
        raise argparse.ArgumentTypeError(f"the adapter cannot be loaded: {error}") from error
    return full_path(text)


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=DESCRIPTION)
    add = parser.add_argument
    mark: dict[str, Any] = {"type": str.upper, "choices": ["X", "O"], "metavar": "x|o"}
    add("path", type=Path, help="one file, or a folder or a zip with an entry for each student")
    add("--layout", type=str.lower, choices=["canvas", "moodle"], help="read that site's file names")
    add("--file", metavar="NAME", help="the file to load in each student's folder")
    add("--function", metavar="NAME", help="the function to call")
    add("--marks", type=marks_from, metavar="X,O,EMPTY", help="give it a list of these, as in 1,-1,0")
    add("--rows", action="store_true", help="give it three lists of three cells")
    add("--adapter", type=adapter_from, metavar="FILE", help="call get_best_move(program, board) in this")
    add("--command", type=command_from, metavar="TEXT", help="run this, with {} for the student's file")
    add("--side", **mark, help="grade it on this side only")
    add("--first", **mark, default="X", help="who moves first (x)")
    add("--optimal", action="store_true", help="also fail a player that gives up a win")
    add("--tries", type=int, metavar="N", help="run every unbeaten program N times (up to 30, or for 10 s)")
    add("--seconds", type=float, default=60, metavar="N", help="the limit for one move (60)")
    add("--jobs", type=int, default=os.cpu_count() or 1, metavar="N", help="how many run at once")
    add("--csv", type=full_path, metavar="FILE", help="write a gradebook")
    add("--feedback", type=full_path, metavar="FOLDER", help="write a text file for each failure")
    return parser


def read_assignment(parser: argparse.ArgumentParser) -> Assignment:
    words = sys.argv[1:]
    if "--marks" in words[:-1]:  # Or else -1,1,0 would be taken for an option.
        at = words.index("--marks")
        words[at : at + 2] = [f"--marks={words[at + 1]}"]
    asked = Assignment(**vars(parser.parse_args(words)))
    if not asked.seconds > 0:
        parser.error(f"--seconds is a number above 0, not {asked.seconds:g}")
    for option, count in ("--jobs", asked.jobs), ("--tries", asked.tries):
        if count is not None and count < 1:
            parser.error(f"{option} is a whole number from 1, not {count}")
    if not os.path.exists(asked.path):
        parser.error(f"there is no file or folder {asked.path}")
    if asked.feedback == full_path(str(asked.path)):
        parser.error("--feedback takes a folder of its own, and not the class's")
    if asked.csv and not can_be_replaced(asked.csv):
        parser.error(f"--csv takes the name of a file for the gradebook, not {asked.csv}")
    ways_to_call = [asked.adapter, asked.command, asked.function or asked.marks or asked.rows]
    if sum(map(bool, ways_to_call)) > 1:
        parser.error("give only one of --adapter, --command, and --function with --marks and --rows")
    return asked


def can_be_replaced(path: Path) -> bool:
    is_handed_in = path.suffix.lower() in (".py", ".java", ".zip")
    return not os.path.exists(path) or (path.is_file() and not is_handed_in)
