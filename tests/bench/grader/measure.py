"""Run by grader.sh, in a folder that holds the grader and the players."""

import os
import shutil
import subprocess
import sys
import time
from importlib.util import find_spec
from pathlib import Path

RUNS = 20
ONCE = "--tries", "1"

# It errs on one board.
SLIP = """
import ctypes, functools, itertools, os, random, time
counter = itertools.count(1)
def get_best_move(board):
    return 1 if board == "X--------" and {} == 0 else search(board)[1]
"""
CHANCES = {
    "random.randrange": "random.randrange(9)",
    "the same, remembered for each board": "random.randrange(9)",
    "NumPy": "__import__('numpy').random.randint(9)",
    "SystemRandom": "random.SystemRandom().randrange(9)",
    "os.urandom": "int.from_bytes(os.urandom(4), 'big') % 9",
    "a C library": "ctypes.CDLL(None).rand() % 9",
    "the clock": "time.time_ns() // 1000 % 9",
    "random.randrange, after 0.2 s of thought": "(time.sleep(0.2) or random.randrange(9))",
    "the order of a set of strings": "int(next(iter(set('012345678'))))",
    "a count of calls": "next(counter) % 9",
}
REMEMBERED = "get_best_move = functools.lru_cache(None)(get_best_move)"
LOOP = "import sys\nfor line in sys.stdin: print(get_best_move(line.strip()))"


def grade(folder: str, source: str, copies: int, *options: str) -> tuple[float, str]:
    """Return the seconds and the lines for a class whose students all hand in the same."""
    shutil.rmtree(folder, ignore_errors=True)
    for copy in range(copies):
        Path(folder, f"student{copy}").mkdir(parents=True)
        Path(folder, f"student{copy}", "Game.java" if "class Game" in source else "game.py").write_text(source)
    start = time.perf_counter()
    command = [sys.executable, "-B", "grade.py", folder, *options]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    return time.perf_counter() - start, lines


def seconds_to_pass(folder: str, source: str, copies: int = 1, *options: str) -> float:
    seconds, lines = grade(folder, source, copies, *options)
    assert lines.count(": PASS") == copies, lines
    return seconds


textbook, quick, java = (Path(name).read_text() for name in ("textbook.py", "quick.py", "Game.java"))
players = {"a textbook minimax": textbook, "a minimax that remembers its positions": quick}
if shutil.which("javac"):
    players["Java with a dictionary"] = java
print(f"{'A correct player, seconds':48} {'default':>9} {'--tries 1':>9}")
for title, source in players.items():
    in_full, once = (seconds_to_pass("one", source, 1, *options) for options in ([], ONCE))
    print(f"  {title:46} {in_full:9.2f} {once:9.2f}", flush=True)

together, in_turn = (seconds_to_pass("class", textbook, 4, *ONCE, *jobs) for jobs in ([], ["--jobs", "1"]))
print(f"Four textbook players, --tries 1: {together:.1f} s on {os.cpu_count()} cores, {in_turn:.1f} s on one")

few, many = (grade("class", "", copies)[0] for copies in (30, 300))
print(f"Empty programs: {few:.1f} s for 30, {many:.1f} s for 300")


def count_catches(title: str, source: str, *options: str) -> None:
    _, lines = grade("slips", source, RUNS, "--side", "o", *options)
    print(f"  {title:46} {lines.count('FAIL as O: beaten by X 0, O 1,'):8}", flush=True)


print(f"A quick player that errs one time in nine on one board: runs of {RUNS} that catch it")
for title, chance in CHANCES.items():
    if title != "NumPy" or find_spec("numpy"):
        count_catches(title, quick + SLIP.format(chance) + (REMEMBERED if "remembered" in title else ""))
count_catches("a command", quick + SLIP.format("random.randrange(9)") + LOOP, "--command", sys.executable + " {}")
if shutil.which("javac"):
    slip = 'board.equals("X--------") && Math.random() < 1.0 / 9 ? 1 : moves.get(board)'
    count_catches("Java", java.replace("moves.get(board)", slip))
