"""Run by grader.sh, in a folder that holds the grader and the players."""

import os
import subprocess
import sys
import time
from importlib.util import find_spec
from pathlib import Path

RUNS = 20

STATISTICS = """
import time
calls, silent = 0, minimax
def minimax(board):
    global calls
    calls += 1
    start = time.time()
    move = silent(board)
    print(calls, time.time() - start)
    return move
"""

# It errs on one board, where it also takes as long as the textbook's search does.
SLIP = """
import ctypes, itertools, os, random, time
counter = itertools.count(1)
def get_best_move(board):
    if board == "X--------":
        time.sleep(0.1)
        if {} == 0:
            return 1
    return search(board)[1]
"""
CHANCES = {
    "random.randrange": "random.randrange(9)",
    "random.random": "int(9 * random.random())",
    "SystemRandom": "random.SystemRandom().randrange(9)",
    "os.urandom": "int.from_bytes(os.urandom(4), 'big') % 9",
    "/dev/urandom": "int.from_bytes(open('/dev/urandom', 'rb').read(4), 'big') % 9",
    "a C library": "ctypes.CDLL(None).rand() % 9",
    "an address": "int(str(id(counter))[:-4]) % 9",
    "NumPy": "__import__('numpy').random.randint(9)",
    "the clock": "time.time_ns() // 1000 % 9",
    "a count of calls": "next(counter) % 9",
    "the order of a set": "int(next(iter(set('012345678'))))",
}


def grade(folder: str, source: str, copies: int, *options: str) -> tuple[float, str]:
    """Return the seconds and the lines for a class whose students all hand in the same."""
    Path(folder).mkdir(exist_ok=True)
    for copy in range(copies):
        Path(folder, f"student{copy}.py").write_text(source)
    start = time.perf_counter()
    command = [sys.executable, "-B", "grade.py", folder, *options]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    return time.perf_counter() - start, lines


def seconds_to_pass(folder: str, source: str, copies: int = 1, *options: str) -> float:
    seconds, lines = grade(folder, source, copies, *options)
    assert lines.count(": PASS") == copies, lines
    return seconds


def seconds_in_judge(source: str) -> float:
    from ttt import judge

    names: dict = {"print": lambda *_: None}
    exec(source, names)
    start = time.perf_counter()
    judge(names.get("minimax") or names["get_best_move"], rows="minimax" in names)
    return time.perf_counter() - start


textbook, quick = Path("textbook.py").read_text(), Path("quick.py").read_text()
print(f"{'A steady player, seconds':48} {'grader':>8} {'judge':>8} {'limit':>8}")
for title, source in [
    ("a textbook minimax", textbook),
    ("the same, printing a count and the time", textbook + STATISTICS),
    ("a minimax that remembers its positions", quick),
]:
    alone = seconds_in_judge(source)
    print(f"  {title:46} {seconds_to_pass('one', source):8.2f} {alone:8.2f} {2 * alone + 1:8.2f}")

together, in_turn = (seconds_to_pass("class", textbook, 4, *jobs) for jobs in ([], ["--jobs", "1"]))
print(f"Four textbook players: {together:.1f} s on {os.cpu_count()} cores, {in_turn:.1f} s on one")

print(f"A player that errs one time in nine on one board: runs of {RUNS} that catch it (19 needed)")
for title, chance in CHANCES.items():
    if title != "NumPy" or find_spec("numpy"):
        _, lines = grade("slips", quick + SLIP.format(chance), RUNS, "--jobs", "5")
        print(f"  {title:46} {lines.count('FAIL as O: beaten by X 0, O 1,'):8}", flush=True)
