"""The command, which grades a class on all cores."""

from __future__ import annotations

import io
import os
import re
import signal
import sys
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path

from ttt_grader import GRADERS_FILE
from ttt_grader.assignment import Assignment, make_parser, read_assignment
from ttt_grader.download import HandedIn, is_one_file, list_class
from ttt_grader.feedback import Result
from ttt_grader.files import Gradebook, printable, write_feedback
from ttt_grader.grading import grade, scratch_folder
from ttt_grader.isolation import is_solver
from ttt_grader.process import Process
from ttt_grader.sites import LAYOUTS
from ttt_grader.trouble import NotGraded


def find_students(assignment: Assignment, scratch: Path) -> list[HandedIn]:
    ours = [assignment.csv, assignment.feedback, assignment.adapter, Path(GRADERS_FILE).resolve()]

    def is_teachers(entry: Path) -> bool:
        gradebook = entry.with_name(re.sub(r"\.(unfinished|earlier-\d+)", "", entry.name))
        return gradebook in ours or (entry.name == "ttt.py" and os.path.isfile(entry) and is_solver(entry))

    students = list_class(assignment.path, assignment.layout, scratch)
    if not is_one_file(assignment.path):
        students = [each for each in students if not any(map(is_teachers, each.entries))]
    for layout, pattern in LAYOUTS.items():
        if assignment.layout != layout and any(pattern.fullmatch(each.name) for each in students):
            say(f"Note: some names look like {layout.title()}'s. If they are, add --layout {layout}")
    return students


def doubt_about(results: list[Result], assignment: Assignment) -> list[str]:
    """Say why nobody can be graded, if no program has got through to a legal move."""
    stuck = [result for result in results if result.gets_through is False]
    is_plain_check = is_one_file(assignment.path) and not assignment.adapter and not assignment.command
    if not stuck or is_plain_check or not assignment.teachers_part() or any(each.gets_through for each in results):
        return []
    example = min(stuck, key=lambda result: (result.grade, result.name))
    lead_in = f"Nobody is graded, as no program gets through {assignment.teachers_part()} to a legal move."
    return [lead_in, f"For {example.name}: {example.reason}", *filter(None, example.trace)]


def grade_class(students: list[HandedIn], assignment: Assignment) -> list[Result]:
    """Save and print each result in the order of the names, once there is no doubt about them."""
    gradebook = assignment.csv and Gradebook(assignment.csv, [student.name for student in students])
    results: list[Result] = []
    reported = 0
    with ThreadPoolExecutor(assignment.jobs) as pool:
        try:
            for job in [pool.submit(grade, student, assignment) for student in students]:
                while not job.done():
                    wait([job], 0.2)  # On Windows, Ctrl-C is noticed only between waits.
                results += filter(None, [job.result()])
                if doubt_about(results, assignment):
                    continue
                if gradebook:
                    gradebook.save(results)
                for result in results[reported:]:
                    if assignment.feedback:
                        write_feedback(assignment.feedback, result)
                    print(printable(f"{result.name}: {result.grade} {result.reason}".rstrip()), flush=True)
                reported = len(results)
        finally:
            Process.stopping.set()
    if gradebook and reported == len(students):
        gradebook.finish()
    elif gradebook and reported:
        say(f"The results so far are in {gradebook.so_far}")
    return results


def say(*lines: str) -> None:
    print(*map(printable, lines), sep="\n", file=sys.stderr)


def stop_on_signals() -> None:
    stops = [signal.SIGINT, signal.SIGTERM]
    # Closing the terminal ends the run, unless nohup has said otherwise.
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        stops.append(signal.SIGHUP)
    for stop in stops:
        signal.signal(stop, lambda *_: Process.stopping.set())


def main() -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    parser = make_parser()
    assignment = read_assignment(parser)
    stop_on_signals()
    try:
        with scratch_folder() as scratch:
            students = find_students(assignment, scratch)
            if not students:
                parser.error(f"there is no .py file in {assignment.path}, and nothing else to grade")
            if assignment.feedback:
                assignment.feedback.mkdir(parents=True, exist_ok=True)
            results = grade_class(students, assignment)
    except (OSError, NotGraded) as error:
        say(f"{parser.prog}: {error}")
        return 1
    if doubt := doubt_about(results, assignment):
        say(*doubt)
        return 130 if len(results) < len(students) else 2

    grades = [result.grade for result in results]
    if "NOT GRADED" in grades:
        say(f"{grades.count('NOT GRADED')} could not be graded here")
    say(f"{grades.count('PASS')} of {len(results)} passed")
    if len(results) < len(students):
        say(f"Stopped, with {len(students) - len(results)} not graded")
        return 130
    return 1 if is_one_file(assignment.path) and "PASS" not in grades else 0
