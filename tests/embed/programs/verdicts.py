"""Judges the players of verdicts_test.cpp."""

import sys

from ttt import judge

for line in sys.stdin:
    side, *rows = line.split()
    moves = {board: list(cells) for board, cells in zip(rows[::2], rows[1::2])}
    found = judge(lambda board: int(moves[board].pop()), side=side, tries=2)[side]
    asked = sum(not cells for cells in moves.values())
    print(found["verdict"], asked, "".join(map(str, found.get("game", []))))
