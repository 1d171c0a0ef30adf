"""Says of each Python file in a folder whether it can be beaten. Keep ttt.py beside this file.

A submission defines get_best_move(board), from nine characters of X, O and - to a cell, or
minimax(board), from three lists of "X", "O" and None to (row, column).
"""

from __future__ import annotations

import argparse
import os
import runpy
import sys
import time
from multiprocessing import Pipe, Process
from pathlib import Path
from typing import Any

from ttt import Mark, Verdict, judge

SIDES: list[Mark] = ["X", "O"]

# A player may go wrong only now and then, so each board is asked again and again. A slow one is
# asked again only for so long, and then its last answer stands.
TRIES = 150
SECONDS_TO_ASK_AGAIN = 0.1


def serve(path: Path, pipe: Any) -> None:
    """In the submission's own process: send (answer, error) for loading it, then for each board."""
    with open(os.devnull, "w", encoding="utf-8") as nowhere:
        os.dup2(nowhere.fileno(), 1)
        os.dup2(nowhere.fileno(), 2)
    sys.path.insert(0, str(path.parent))
    try:
        names = runpy.run_path(str(path))
        if "get_best_move" not in names and "minimax" not in names:
            raise NameError("it defines neither get_best_move nor minimax")
        pipe.send((None, None))
        while board := pipe.recv():
            if "get_best_move" in names:
                answer = names["get_best_move"](board)
            else:
                cells = [None if mark == "-" else mark for mark in board]
                answer = names["minimax"]([cells[:3], cells[3:6], cells[6:]])
            pipe.send((answer, None))
    except BaseException as error:
        pipe.send((None, repr(error)))


class Crashed(Exception):
    pass


class Hung(Exception):
    pass


def grade(path: Path, seconds: float) -> str:
    pipe, far_end = Pipe()
    process = Process(target=serve, args=(path, far_end))
    process.start()
    far_end.close()
    answers: dict[str, Any] = {}
    ask_until: dict[str, float] = {}

    def receive() -> Any:
        if not pipe.poll(seconds):
            raise Hung(f"no answer in {seconds:g} s")
        try:
            answer, error = pipe.recv()
        except EOFError:
            answer, error = None, "its process ended"
        if error:
            raise Crashed(error)
        return answer

    def player(board: str) -> Any:
        if time.monotonic() < ask_until.get(board, float("inf")):
            pipe.send(board)
            answers[board] = receive()
            ask_until.setdefault(board, time.monotonic() + SECONDS_TO_ASK_AGAIN)
        return answers[board]

    try:
        receive()
        for side in SIDES:
            verdict = judge(player, side=side, tries=TRIES)[side]
            if verdict["verdict"] != "unbeaten":
                return f"FAIL as {side}: {describe(verdict)}"
        return "PASS"
    except (Crashed, Hung) as error:
        return f"FAIL on loading, {type(error).__name__}: {error}"
    finally:
        process.kill()
        process.join()


def describe(verdict: Verdict) -> str:
    if verdict["verdict"] == "failed":
        return f"on {verdict['board']}, {verdict['error']}"
    return "beaten by " + ", ".join(f"{'XO'[i % 2]} {c}" for i, c in enumerate(verdict["game"]))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seconds", type=float, default=60, help="the limit for one move")
    options = parser.parse_args()
    paths = sorted(options.folder.glob("*.py"))
    if not paths:
        parser.error(f"there is no .py file in {options.folder}")
    for submission in paths:
        print(f"{submission.name}: {grade(submission, options.seconds)}", flush=True)
