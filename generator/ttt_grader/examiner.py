"""Judges one submission, and decides how often to ask it about each board.

A player that goes wrong only now and then must be asked many times, but a slow one cannot be. So
each board is asked once. Then, while the player still passes:

1. A board is asked many times if its answer drew a random number or changed a value that counts.
   If it only chose among a few things, it is asked once for each of them.
2. The other boards are too, the quickest first, in a second run, for as long as time allows.
3. The whole program is run many times if its runs may differ: it reads the clock, depends on the
   order of hashes, draws a random number as it loads, or gave a new answer in step 2.
"""

from __future__ import annotations

import ast
import time
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ttt import Mark, Verdict, judge

from ttt_grader.chance import RANDOM_DRAW
from ttt_grader.process import Process, Trouble
from ttt_grader.reading import CLOCK, HASH_ORDER
from ttt_grader.submissions import Submission

# A mistake made one time in nine escapes 50 tries once in 360 runs, and 30 tries once in 34.
TRIES = 50
TRIES_IF_SLOW = 30
SLOW_SECONDS = 0.5

# Runs go on for at least this long if the player reads the clock, as it may do in whole seconds.
CLOCK_SECONDS = 10

# Step 2 may take this long, and this share of the time that the first answers took.
SPARE_SECONDS = 0.35
SPARE_SHARE = 0.2

SIDES: list[Mark] = ["X", "O"]

# A helper can give a move for the empty board by accident, but hardly the only move on this one.
NEARLY_FULL = "XOXXO-OXO"


class Assignment(NamedTuple):
    functions: list[str]
    marks: tuple[Any, ...] | None
    rows: bool
    optimal: bool
    seconds: float
    both_sides: bool  # whether to go on with one side after the other has failed


def tries_for(seconds_each: float) -> int:
    return TRIES if seconds_each < SLOW_SECONDS else TRIES_IF_SLOW


class NoMove(str):
    """How an answer is written that is neither a cell nor a pair."""

    __repr__ = str.__str__


@dataclass
class Answers:
    """All that is known of one board."""

    moves: list[Any] = field(default_factory=list)
    trouble: Trouble | None = None
    times: int = 0
    seconds: float = 0  # for one answer, when it was last asked
    choices: int = 0  # how many outcomes its first random choice has
    changes: set[str] = field(default_factory=set)  # made by that answer

    def tries_left(self) -> int:
        return tries_for(self.seconds) - self.times


class Examiner:
    def __init__(self, submission: Submission, assignment: Assignment) -> None:
        self.submission = submission
        self.assignment = assignment
        self.process: Process | None = None
        self.function = ""
        self.boards: dict[str, Answers] = {}
        self.verdicts: dict[Mark, Verdict] = {}
        self.findings = 0  # how many different answers it has given
        self.judged_findings = 0
        self.caches: set[str] = set()  # values that stop changing when a board is asked again
        self.seconds_used = 0.0
        self.seconds_to_load = 0.0

    def examine(self) -> dict[Mark, Verdict]:
        """Raise Trouble if it cannot be loaded."""
        try:
            loaded = self.start()
            self.choose_function(loaded["functions"])
            for side in SIDES:
                self.verdicts[side] = self.judge_side(side)
                if not self.assignment.both_sides and not self.sides_in_question():
                    return self.verdicts
            deadline = time.monotonic() + SPARE_SECONDS + SPARE_SHARE * self.seconds_used
            self.ask_where_chance_was_seen()
            is_steady = self.agrees_in_a_second_run(deadline)
            depends_on = set(loaded["depends_on"])
            if not is_steady or depends_on & {CLOCK, HASH_ORDER, RANDOM_DRAW}:
                self.run_many_times(CLOCK in depends_on)
            self.ask_where_chance_was_seen()
            return self.verdicts
        finally:
            self.stop()

    def start(self) -> dict[str, Any]:
        self.stop()
        began = time.monotonic()
        self.process = Process(self.submission, self.assignment.seconds)
        loaded = self.process.load(self.assignment.functions)
        self.seconds_to_load = time.monotonic() - began
        return loaded

    def stop(self) -> None:
        if self.process:
            self.process.end()
        self.process = None

    def choose_function(self, functions: list[str]) -> None:
        """Of two that take one argument, take the first that answers as a player would."""
        tried = []
        for function in functions:
            self.function, self.boards = function, {}
            opens = self.has_move_for("-" * 9)
            if opens and (len(functions) == 1 or self.has_move_for(NEARLY_FULL)):
                return
            self.boards.pop(NEARLY_FULL, None)
            tried.append((opens, function, self.boards))
        _, self.function, self.boards = max(tried, key=lambda each: each[0])

    def has_move_for(self, board: str) -> bool:
        cells = [cell for cell, mark in enumerate(board) if mark == "-"]
        legal = [form for cell in cells for form in (cell, divmod(cell, 3), [*divmod(cell, 3)])]
        return any(move in legal for move in self.ask(board, 1).moves)

    def ask(self, board: str, times: int) -> Answers:
        answers = self.boards.setdefault(board, Answers())
        marks, rows = self.assignment.marks, self.assignment.rows
        if marks is None and (rows or self.function == "minimax"):
            marks, rows = ("X", "O", None), True
        shape: dict[str, Any] = {"marks": marks and repr(marks), "rows": rows}
        question = dict(shape, function=self.function, board=board, asked=answers.times, times=times)
        try:
            if not self.process:
                self.start()
            assert self.process
            reply = self.process.ask(question)
        except Trouble as trouble:
            self.stop()
            answers.trouble = trouble
            self.findings += 1
            return answers
        for is_move, text in reply["moves"]:
            move = ast.literal_eval(text) if is_move else NoMove(text)
            if move not in answers.moves:
                answers.moves.append(move)
                self.findings += 1
        answers.times += reply["times"]
        answers.seconds = reply["seconds"] / reply["times"]
        answers.choices = reply["choices"]
        answers.changes = set(reply["changes"])
        self.seconds_used += reply["seconds"]
        return answers

    def judge_side(self, side: Mark) -> Verdict:
        """Follow every answer that it has given, and ask once about each board that is new."""

        def replay(board: str) -> Any:
            answers = self.boards.get(board) or self.ask(board, 1)
            if answers.trouble:
                raise answers.trouble
            answers.moves.append(answers.moves.pop(0))
            return answers.moves[-1]

        tries = max(1, *(len(answers.moves) for answers in self.boards.values()))
        return judge(replay, side=side, tries=tries, optimal=self.assignment.optimal)[side]

    def sides_in_question(self) -> list[Mark]:
        passing = [side for side, found in self.verdicts.items() if found["verdict"] == "unbeaten"]
        return passing if self.assignment.both_sides or passing == list(self.verdicts) else []

    def boards_to_ask(self) -> list[tuple[str, Answers]]:
        """Judge any new answers, and return the boards of the sides that pass, the quickest first."""
        if self.findings > self.judged_findings:
            for side in self.sides_in_question():
                self.verdicts[side] = self.judge_side(side)
            self.judged_findings = self.findings
        sides = self.sides_in_question()
        boards = [item for item in self.boards.items() if "OX"[item[0].count("-") % 2] in sides]
        return sorted(boards, key=lambda item: item[1].seconds)

    def ask_where_chance_was_seen(self) -> None:
        def tries_owed(answers: Answers) -> int:
            is_in_doubt = answers.changes - self.caches
            owed = answers.tries_left() if is_in_doubt else answers.choices - answers.times
            return 0 if answers.trouble else max(owed, 0)

        while boards := [item for item in self.boards_to_ask() if tries_owed(item[1])]:
            for board, answers in boards:
                if tries_owed(answers) and answers.times == 1:
                    first_changes = answers.changes - {RANDOM_DRAW}
                    self.caches |= first_changes - self.ask(board, 1).changes
                elif tries_owed(answers):
                    self.ask(board, tries_owed(answers))

    def agrees_in_a_second_run(self, deadline: float) -> bool:
        boards = [item for item in self.boards_to_ask() if item[1].tries_left() > 0]
        if boards and time.monotonic() + 2 * self.seconds_to_load < deadline:
            self.stop()
        findings = self.findings
        for board, answers in boards:
            while answers.tries_left() > 0 and time.monotonic() + answers.seconds < deadline:
                self.ask(board, answers.tries_left())
                if self.findings > findings:
                    return False
        return True

    def run_many_times(self, reads_clock: bool) -> None:
        began = time.monotonic()
        least_seconds = CLOCK_SECONDS if reads_clock else 0
        runs = 0
        while boards := self.boards_to_ask():
            seconds = time.monotonic() - began
            if runs and runs >= tries_for(seconds / runs) and seconds >= least_seconds:
                return
            self.stop()
            for board, _ in boards:
                if self.ask(board, 1).trouble:
                    break
            runs += 1
