"""Puts a result into words: a line for the teacher, and a page for the student."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple, Sequence

from ttt import Mark, Verdict, analyze

from ttt_grader.examiner import Examiner, mover_on
from ttt_grader.trouble import Hung, Trouble

CURE = 'put it under `if __name__ == "__main__":`'
RESULTS = {1: "a win", 0: "a tie", -1: "a loss"}


class Result(NamedTuple):
    name: str
    grade: str  # PASS, FAIL or NOT GRADED
    reason: str = ""
    page: Sequence[str] = ()
    verdicts: dict[Mark, str] = {}
    gets_through: bool | None = False  # the teacher's way of calling it, or None if that is not used
    trace: Sequence[str] = ()


def not_graded(name: str, reason: str) -> Result:
    page = ["Your program was not run, and this is no mark against it.", f"The reason: {reason}"]
    return Result(name, "NOT GRADED", reason, page)


def not_loaded(name: str, trouble: Trouble, home: Path) -> Result:
    what = str(trouble) if type(trouble) is Trouble else f"{type(trouble).__name__}: {trouble}"
    if trouble.places and trouble.plays:
        what = f"{name_place(trouble.places[0])} starts the game: {CURE}"
    elif trouble.places and isinstance(trouble, Hung):
        what += f". If {name_place(trouble.places[0])} starts the game, {CURE}"
    page = [f"Your program could not be loaded: {what}", *trace(trouble, home)]
    return Result(name, "FAIL", f"on loading, {what}", page, trace=trace(trouble, home))


def examined(name: str, examiner: Examiner) -> Result:
    verdicts, first = examiner.verdicts, examiner.assignment.first
    words = {side: str(verdict["verdict"]) for side, verdict in verdicts.items()}
    failed = [side for side in verdicts if words[side] != "unbeaten"]
    if not failed:
        return Result(name, "PASS", "", (), words, examiner.gets_through())
    reason = f"as {failed[0]}: {summary_of(verdicts[failed[0]], first)}"
    page = [f"As {side}: {summary_of(verdict, first)}" for side, verdict in verdicts.items()]
    for side in failed if examiner.assignment.feedback else []:
        page += ["", f"Playing {side}", "---------", *explain(examiner, side)]
    return Result(name, "FAIL", reason, page, words, examiner.gets_through(), trace_on(examiner, failed[0]))


def trace_on(examiner: Examiner, side: Mark) -> list[str]:
    answers = examiner.answers.get(examiner.verdicts[side].get("board", ""), [None])
    return trace(answers[0], examiner.player.submission.home) if isinstance(answers[0], Trouble) else []


def explain(examiner: Examiner, side: Mark) -> list[str]:
    verdict, first = examiner.verdicts[side], examiner.assignment.first
    ending = []
    if verdict["verdict"] == "beaten":
        board, move, last_board = first_losing_move(side, first, verdict["game"])
        ending = ["", "The game can then end like this:", *drawn(last_board)]
    else:
        board, move = verdict["board"], verdict.get("move", -1)
    lines = ["It was your move on this board. Empty cells show their numbers.", *drawn(board)]
    lines += examiner.player.describe(board)
    values = {each["cell"]: each["value"] for each in analyze(board, first=first)["moves"]}
    best = max(values.values())
    if verdict["verdict"] == "failed":
        lines += [f"Your program gave no legal move: {verdict['error']}"]
        lines += trace_on(examiner, side)
    else:
        lines += [f"You played {name_cell(move)}, which leads to {RESULTS[values[move]]}."]
    if len(examiner.answers[board]) > 1:
        lines += ["Your program does not always give the same answer on this board."]
    right = [f"  {name_cell(cell)}" for cell, value in values.items() if value == best]
    lead_in = "Each of these moves is" if right[1:] else "This move is"
    return [*lines, f"{lead_in} right, and leads to {RESULTS[best]}:", *right, *ending]


def trace(trouble: Trouble, home: Path) -> list[str]:
    if trouble.printed:
        return ["", "This was printed:", *(f"  {line.expandtabs(1)}" for line in trouble.printed), ""]
    if trouble.places:
        lines = [f"  {name_place(place)}: {source_line(home / place[0], place[1])}" for place in trouble.places]
        return ["", "It stopped here. Each line called the one below it:", *lines, ""]
    return []


def name_place(place: tuple[str, int]) -> str:
    return f"line {place[1]} of {place[0]}"


def source_line(file: Path, number: int) -> str:
    try:
        return file.read_bytes().splitlines()[number - 1].decode(errors="replace").strip()[:200]
    except (OSError, IndexError):
        return ""


def summary_of(verdict: Verdict, first: Mark) -> str:
    if verdict["verdict"] == "failed":
        return f"on {verdict['board']}, {verdict['error']}"
    if verdict["verdict"] == "imperfect":
        best = " or ".join(map(str, verdict["best"]))
        return f"imperfect on {verdict['board']}, it plays {verdict['move']} where {best} wins"
    if verdict["verdict"] == "beaten":
        movers = "XO" if first == "X" else "OX"
        return "beaten by " + ", ".join(f"{movers[i % 2]} {c}" for i, c in enumerate(verdict["game"]))
    return "unbeaten"


def first_losing_move(side: Mark, first: Mark, game: list[int]) -> tuple[str, int, str]:
    """Return the board on which a lost game was thrown away, the move made, and the last board."""
    boards = ["-" * 9]
    for cell in game:
        boards.append(boards[-1][:cell] + mover_on(boards[-1], first) + boards[-1][cell + 1 :])
    for board, cell in list(zip(boards, game))[side != first :: 2]:
        moves = analyze(board, first=first)["moves"]
        if any(move["cell"] == cell and move["value"] < 0 for move in moves):
            break
    return board, cell, boards[-1]


def name_cell(cell: int) -> str:
    return f"{cell} (row {cell // 3}, column {cell % 3})"


def drawn(board: str) -> list[str]:
    cells = [str(cell) if mark == "-" else mark for cell, mark in enumerate(board)]
    top, middle, bottom = ("     " + " | ".join(cells[start : start + 3]) for start in (0, 3, 6))
    rule = "    ---+---+---"
    return ["", top, rule, middle, rule, bottom, ""]
