"""Puts a result into words: a line for the teacher, and a page for the student."""

from __future__ import annotations

import linecache
import os
from typing import NamedTuple

from ttt import Mark, Verdict, analyze

from ttt_grader.examiner import Answers
from ttt_grader.process import Hung, Trouble
from ttt_grader.submissions import Submission

CURE = 'put it under `if __name__ == "__main__":`'
RESULTS = {1: "a win", 0: "a tie", -1: "a loss"}


class Result(NamedTuple):
    submission: Submission
    verdicts: dict[Mark, Verdict]  # none if it could not be loaded
    boards: dict[str, Answers]
    loading_trouble: Trouble | None = None

    def failure(self) -> str:
        """Return what follows FAIL on its line, or nothing if it has passed."""
        if not self.verdicts:
            return f"on loading, {self.loading_failure()}"
        for side, verdict in self.verdicts.items():
            if verdict["verdict"] != "unbeaten":
                return f"as {side}: {summary_of(verdict)}"
        return ""

    def loading_failure(self) -> str:
        trouble = self.loading_trouble
        if not trouble:
            return self.submission.problem
        what = f"{type(trouble).__name__}: {trouble}"
        if trouble.places and trouble.plays:
            return f"{self.name_place(trouble.places[0])} starts the game: {CURE}"
        if trouble.places and isinstance(trouble, Hung):
            return f"{what}. If {self.name_place(trouble.places[0])} starts the game, {CURE}"
        return what

    def name_place(self, place: tuple[str, int]) -> str:
        return f"line {place[1]} of {os.path.relpath(place[0], self.submission.home)}"

    def page(self) -> list[str]:
        lines = [f"{self.submission.name}: FAIL", ""]
        if not self.verdicts:
            lines += [f"Your program could not be loaded: {self.loading_failure()}"]
            return lines + self.trace(self.loading_trouble)
        lines += [f"As {side}: {summary_of(verdict)}" for side, verdict in self.verdicts.items()]
        for side, verdict in self.verdicts.items():
            if verdict["verdict"] != "unbeaten":
                lines += ["", f"Playing {side}", "---------", *self.explain(side, verdict)]
        return lines

    def explain(self, side: Mark, verdict: Verdict) -> list[str]:
        ending = []
        if verdict["verdict"] == "beaten":
            board, move, last_board = first_losing_move(side, verdict["game"])
            ending = ["", "The game can then end like this:", *drawn(last_board)]
        else:
            board, move = verdict["board"], verdict.get("move", -1)
        lines = ["It was your move on this board. Empty cells show their numbers.", *drawn(board)]
        values = {each["cell"]: each["value"] for each in analyze(board)["moves"]}
        best = max(values.values())
        if verdict["verdict"] == "failed":
            lines += [f"Your program gave no legal move: {verdict['error']}"]
            lines += self.trace(self.boards[board].trouble)
        else:
            lines += [f"You played {name_cell(move)}, which leads to {RESULTS[values[move]]}."]
        if len(self.boards[board].moves) > 1:
            lines += ["Your program does not always give the same answer on this board."]
        right = [f"  {name_cell(cell)}" for cell, value in values.items() if value == best]
        lead_in = "Each of these moves is" if right[1:] else "This move is"
        return [*lines, f"{lead_in} right, and leads to {RESULTS[best]}:", *right, *ending]

    def trace(self, trouble: Trouble | None) -> list[str]:
        if not trouble or not trouble.places:
            return []
        lines = ["", "It stopped here. Each line called the one below it:"]
        # A recursion names the same few lines again and again. The last time counts.
        for file, number in reversed(list(dict.fromkeys(reversed(trouble.places)))):
            lines += [f"  {self.name_place((file, number))}: {source_line(file, number)}"]
        return [*lines, ""]


def source_line(file: str, number: int) -> str:
    try:
        return linecache.getline(file, number).strip()
    except (SyntaxError, ValueError):  # The file is not in the encoding that Python expects.
        return ""


def summary_of(verdict: Verdict) -> str:
    if verdict["verdict"] == "failed":
        return f"on {verdict['board']}, {verdict['error']}"
    if verdict["verdict"] == "imperfect":
        best = " or ".join(map(str, verdict["best"]))
        return f"imperfect on {verdict['board']}, it plays {verdict['move']} where {best} wins"
    if verdict["verdict"] == "beaten":
        return "beaten by " + ", ".join(f"{'XO'[i % 2]} {c}" for i, c in enumerate(verdict["game"]))
    return "unbeaten"


def first_losing_move(side: Mark, game: list[int]) -> tuple[str, int, str]:
    """Return the board on which a lost game was thrown away, the move made, and the last board."""
    boards = ["-" * 9]
    for ply, cell in enumerate(game):
        boards.append(boards[-1][:cell] + "XO"[ply % 2] + boards[-1][cell + 1 :])
    for board, cell in list(zip(boards, game))["XO".index(side) :: 2]:
        if any(move["cell"] == cell and move["value"] < 0 for move in analyze(board)["moves"]):
            break
    return board, cell, boards[-1]


def name_cell(cell: int) -> str:
    return f"{cell} (row {cell // 3}, column {cell % 3})"


def drawn(board: str) -> list[str]:
    cells = [str(cell) if mark == "-" else mark for cell, mark in enumerate(board)]
    top, middle, bottom = ("     " + " | ".join(cells[start : start + 3]) for start in (0, 3, 6))
    rule = "    ---+---+---"
    return ["", top, rule, middle, rule, bottom, ""]
