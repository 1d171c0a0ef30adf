"""Answers each board on standard input, after checking that malformed ones raise."""

import sys

from ttt import best_move

boards = sys.stdin.read().split()
for malformed in ["", boards[0] + "-", boards[0] + "\n", "x" + boards[0][1:], list(boards[0]), None]:
    try:
        best_move(malformed)
    except ValueError:
        continue
    sys.exit(f"{malformed!r} was accepted")

for board in boards:
    move = best_move(board)
    assert move != -1
    print(-1 if move is None else move)
