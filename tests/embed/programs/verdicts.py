"""Judges the players of verdicts_test.cpp."""

import sys

from ttt import judge

for line in sys.stdin:
    side, optimal, *rows = line.split()
    moves = {board: list(cells) for board, cells in zip(rows[::2], rows[1::2])}
    options = {"optimal": True} if optimal == "optimal" else {}
    found = judge(lambda board: int(moves[board].pop()), side=side, tries=2, **options)[side]
    asked = sum(not cells for cells in moves.values())
    mistake = [found["board"], " ", found["move"], " ", *found["best"]] if "move" in found else []
    print(found["verdict"], asked, "".join(map(str, found.get("game", mistake))))
