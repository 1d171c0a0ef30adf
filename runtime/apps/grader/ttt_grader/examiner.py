"""Judges one player. While it is unbeaten it runs again, and every answer so far is followed."""

from __future__ import annotations

import time
from collections import deque
from typing import Any

from ttt import Mark, Verdict, judge

from ttt_grader.player import Player
from ttt_grader.trouble import Trouble

MOST_RUNS = 30
SECONDS_FOR_RUNS = 10

# A mistake may need many calls in one process. So the second run asks about each board again, in
# these batches, until one is slow.
BATCHES = 1, 8, 40
SLOW_SECONDS = 0.003

# With X first, the opening board and one with few moves, for each side. A helper can give a move
# for the opening board by accident, but hardly for both.
PROBES = {"X": ("---------", "XOXXO-OXO"), "O": ("X--------", "XOXXO-OX-")}


def mover_on(board: str, first: Mark) -> Mark:
    return "X" if (board.count("-") % 2 == 1) == (first == "X") else "O"


def is_legal(move: Any, board: str) -> bool:
    return any(move in (cell, divmod(cell, 3)) for cell, mark in enumerate(board) if mark == "-")


class Examiner:
    def __init__(self, player: Player) -> None:
        self.player = player
        self.assignment = player.assignment
        self.answers: dict[str, deque[Any]] = {}  # each different move or Trouble, for each board
        self.verdicts: dict[Mark, Verdict] = {}

    def examine(self) -> None:
        """Raise Trouble if it cannot be loaded."""
        side, tries = self.assignment.side, self.assignment.tries
        self.player.start()
        self.choose_function()
        self.judge_sides([side] if side else ["X", "O"])
        deadline = time.monotonic() + (float("inf") if tries else SECONDS_FOR_RUNS)
        for run in range(1, tries or MOST_RUNS):
            sides = [side for side, found in self.verdicts.items() if found["verdict"] == "unbeaten"]
            if not sides or time.monotonic() > deadline:
                break
            self.run_again(sides, deadline, BATCHES if run == 1 else ())
            self.judge_sides(sides)

    def run_again(self, sides: list[Mark], deadline: float, batches: tuple[int, ...]) -> None:
        self.player.stop()
        for board in [each for each in self.answers if mover_on(each, self.assignment.first) in sides]:
            if time.monotonic() > deadline or not self.ask(board):
                return
            for times in batches:
                began = time.monotonic()
                if not self.ask(board, times):
                    return
                if time.monotonic() - began > SLOW_SECONDS:
                    break

    def choose_function(self) -> None:
        """Of two that take one argument, take the first that answers as a player would."""
        functions, first = self.player.functions, self.assignment.first
        swap = str.maketrans("XO", "OX" if first == "O" else "XO")
        probes = [each.translate(swap) for each in PROBES["X" if self.assignment.side in (None, first) else "O"]]

        def legal_moves(function: str) -> list[bool]:
            self.player.function = function
            for board in probes:
                self.ask(board)
            return [is_legal(self.answers.pop(board)[0], board) for board in probes]

        self.player.function = max(functions, key=legal_moves) if functions[1:] else functions[0]

    def ask(self, board: str, times: int = 1) -> bool:
        """Return whether it gave an answer."""
        answers = self.answers.setdefault(board, deque())
        try:
            answers += [move for move in dict.fromkeys(self.player.ask(board, times)) if move not in answers]
            return True
        except Trouble as trouble:
            self.player.stop()
            answers.append(trouble)
            return False

    def judge_sides(self, sides: list[Mark]) -> None:
        """Follow every answer that it has given, and ask once about each board that is new."""

        def replay(board: str) -> Any:
            if board not in self.answers:
                self.ask(board)
            answers = self.answers[board]
            answers.rotate()
            if isinstance(answers[0], Trouble):
                raise answers[0]
            return answers[0]

        first, optimal = self.assignment.first, self.assignment.optimal
        tries = max(map(len, self.answers.values()), default=1)
        for side in sides:
            self.verdicts.update(judge(replay, side=side, first=first, tries=tries, optimal=optimal))

    def gets_through(self) -> bool:
        """Whether it made a legal move. Only a board with both marks shows that they suit it."""
        asked = self.assignment
        marks = set("XO" if asked.adapter or asked.function or asked.marks or asked.rows else "")
        boards = [board for board in self.answers if marks <= set(board)]
        has_moved = any(is_legal(move, board) for board in boards for move in self.answers[board])
        return has_moved and not self.player.has_broken_adapter
