"""The command: its options, and the loop that grades a class on all cores."""

from __future__ import annotations

import argparse
import ast
import io
import os
import signal
import sys
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from pathlib import Path
from typing import Any

from ttt_grader.examiner import Assignment, Examiner
from ttt_grader.feedback import Result
from ttt_grader.files import check_writable, printable, write_feedback, write_gradebook
from ttt_grader.process import Process, Stopped, Trouble
from ttt_grader.submissions import Submission, find_submissions

DESCRIPTION = """Says of each tic-tac-toe program whether any opponent can beat it. A program defines
get_best_move(board), from nine characters of X, O and - to a cell, or minimax(board), from three
lists of "X", "O" and None to (row, column). It runs with your rights: this is no sandbox."""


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


def can_be_replaced(path: Path) -> bool:
    return not path.exists() or (path.is_file() and path.suffix != ".py")


def read_options() -> tuple[argparse.ArgumentParser, argparse.Namespace]:
    parser = argparse.ArgumentParser(description=DESCRIPTION)
    add = parser.add_argument
    add("path", type=Path, help="one file, a folder of files, or a folder of students' folders")
    add("--optimal", action="store_true", help="also fail a player that gives up a win")
    add("--function", metavar="NAME", help="the function to call")
    add("--marks", type=marks_from, metavar="X,O,EMPTY", help="give it a list of these, as in 1,-1,0")
    add("--rows", action="store_true", help="give it three lists of three cells")
    add("--file", metavar="NAME", help="the file to load in each student's folder")
    add("--seconds", type=float, default=60, metavar="N", help="the limit for one move (60)")
    add("--jobs", type=int, default=os.cpu_count() or 1, metavar="N", help="how many run at once")
    add("--csv", type=Path, metavar="FILE", help="write a gradebook")
    add("--feedback", type=Path, metavar="FOLDER", help="write a text file for each failure")
    words = sys.argv[1:]
    if "--marks" in words[:-1]:  # Or else -1,1,0 would be taken for an option.
        at = words.index("--marks")
        words[at : at + 2] = [f"--marks={words[at + 1]}"]
    options = parser.parse_args(words)
    if not options.seconds > 0:
        parser.error(f"--seconds is a number above 0, not {options.seconds:g}")
    if options.jobs < 1:
        parser.error(f"--jobs is a whole number from 1, not {options.jobs}")
    if not options.path.exists():
        parser.error(f"there is no file or folder {options.path}")
    options.csv = options.csv and options.csv.resolve()
    options.feedback = options.feedback and options.feedback.resolve()
    if options.csv and not can_be_replaced(options.csv):
        parser.error(f"--csv takes the name of a file for the gradebook, not {options.csv}")
    return parser, options


def grade(submission: Submission, assignment: Assignment) -> Result | None:
    """Return None if the teacher has stopped the run."""
    if Process.stopping.is_set():
        return None
    if not submission.file:
        return Result(submission, {}, {})
    examiner = Examiner(submission, assignment)
    try:
        return Result(submission, examiner.examine(), examiner.boards)
    except Trouble as trouble:
        return Result(submission, {}, {}, trouble)
    except Stopped:
        return None


def grade_class(
    submissions: list[Submission], assignment: Assignment, options: argparse.Namespace
) -> list[Result]:
    """Save each result as it comes, and print them in the order of the names."""
    results: list[Result] = []
    with ThreadPoolExecutor(options.jobs) as pool:
        jobs = [pool.submit(grade, each, assignment) for each in submissions]
        running, unprinted = set(jobs), list(jobs)
        try:
            while running:
                # On Windows, Ctrl-C is noticed only between waits.
                done, running = wait(running, 0.2, FIRST_COMPLETED)
                new = [result for job in done if (result := job.result())]
                results = sorted(results + new, key=lambda each: each.submission.name)
                while unprinted and unprinted[0] not in running:
                    print_line(unprinted.pop(0).result())
                for result in new if options.feedback else []:
                    write_feedback(options.feedback, result)
                if new and options.csv:
                    write_gradebook(options.csv, results)
        except BaseException:
            Process.stopping.set()
            raise
    return results


def print_line(result: Result | None) -> None:
    if result:
        verdict = f"FAIL {result.failure()}" if result.failure() else "PASS"
        print(printable(f"{result.submission.name}: {verdict}"), flush=True)


def main() -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    parser, options = read_options()
    functions = [options.function] if options.function else ["get_best_move", "minimax"]
    both_sides = bool(options.csv or options.feedback)
    assignment = Assignment(
        functions, options.marks, options.rows, options.optimal, options.seconds, both_sides
    )
    for stop in signal.SIGINT, signal.SIGTERM:
        signal.signal(stop, lambda *_: Process.stopping.set())
    try:
        submissions = find_submissions(options.path, functions, options.file, options.feedback)
        if not submissions:
            parser.error(f"there is no .py file in {options.path}")
        if options.feedback:
            options.feedback.mkdir(parents=True, exist_ok=True)
        if options.csv:
            check_writable(options.csv)
        results = grade_class(submissions, assignment, options)
    except OSError as error:
        print(f"{parser.prog}: {error}", file=sys.stderr)
        return 1

    passed = sum(not result.failure() for result in results)
    print(f"{passed} of {len(results)} passed", file=sys.stderr)
    if len(results) < len(submissions):
        print(f"Stopped, with {len(submissions) - len(results)} not graded", file=sys.stderr)
        return 130
    return 1 if options.path.is_file() and not passed else 0


if __name__ == "__main__":
    sys.exit(main())
