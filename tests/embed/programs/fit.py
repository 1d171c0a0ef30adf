"""The boards and options that a Python program has, against the plain board."""

import random
from itertools import product
from unittest import TestCase

import ttt
from ttt import analyze, best_move, choose_move, judge

refused = TestCase().assertRaisesRegex
EMPTY = "-" * 9


def analysis_of(board, **options):
    try:
        return analyze(board, **options)
    except ValueError:
        return None


for number, cells in enumerate(product("XO-", repeat=9)):
    plain = "".join(cells)
    by_opener = [analysis_of(plain, first=first) for first in "XO"]
    for side in "XO":
        fitting = [found for found in by_opener if found and found.get("to_move", side) == side]
        assert analysis_of(plain, side=side) == (fitting[0] if fitting else None), (plain, side)
        if fitting:
            assert best_move(plain, side=side) in fitting[0].get("best", [None])
        else:
            refused(ValueError, "too many marks|went on", best_move, plain, side=side)
    if number % 23:
        continue
    nones = [None if mark == "-" else mark for mark in plain]
    for board in [
        plain.lower().replace("-", " "),
        plain.replace("-", "_"),
        nones,
        (mark or "" for mark in nones),
        [nones[:3], plain[3:6], tuple(nones[6:])],
        [mark or cell for cell, mark in enumerate(nones)],
        [mark or str(cell + 1) for cell, mark in enumerate(nones)],
    ]:
        assert analysis_of(board) == by_opener[0], board
    numbers = ["O-X".index(mark) - 1 for mark in plain]
    assert analysis_of(numbers, marks=(1, -1, 0)) == by_opener[0], plain
    for option, (letter, own) in product(["side", "first"], [("X", 1), ("O", -1)]):
        by_letter = analysis_of(plain, **{option: letter})
        assert analysis_of(numbers, marks=(1, -1, 0), **{option: own}) == by_letter, plain

assert choose_move("----O----", side="X") in (0, 2, 6, 8)
for function in best_move, analyze, choose_move:
    refused(ValueError, "marks=", function, [0] * 9)
    refused(ValueError, "9 cells, or 3 rows of 3, not 8", function, [None] * 8)
    refused(ValueError, r"got \[\[0, 0, .*of shape \(1, 9\)", function, [[0] * 9])
    refused(ValueError, "or 1, or -1, not 0", function, [0] * 9, marks=(1, -1, 0), side=0)
    refused(ValueError, "a row of 2", function, ["X--", "--", "----"])
    refused(ValueError, "'Z' at 8", function, [None] * 8 + ["Z"])
    for board in "X1-------", "X12XXOOO9", ["X", True, *range(2, 9)], [1, 0, 2, *range(3, 9)]:
        refused(ValueError, "marks=", function, board)
    refused(ValueError, "not 2 at 2", function, list(range(9)), marks=(0, 1, None))
    refused(ValueError, "three different", function, [0] * 9, marks=(1, 1, 0))
    refused(ValueError, "side is", function, EMPTY, side="both")
    refused(ValueError, "first is", function, EMPTY, side="O", first="X")

spoilt = analyze("X--------")
spoilt["moves"][0]["value"] = 99
spoilt["best"].clear()
assert analyze("X--------")["best"] == [4] and analyze("X--------")["moves"][0]["value"] == -1


def games(**options):
    return [choose_move(EMPTY, level="easy", **options) for _ in range(50)]


random.seed(0)
unseeded = games()
random.seed(0)
assert games() == unseeded and len(set(unseeded)) > 5
assert games(rng=random.Random(1)) == games(rng=random.Random(1)) != games(rng=random.Random(2))
refused(ValueError, "rng", choose_move, EMPTY, seed=random.Random(1))
refused(ValueError, "not both", choose_move, EMPTY, seed=1, rng=random)

UNBEATEN = {"verdict": "unbeaten"}
assert judge(lambda board: divmod(best_move(board), 3)) == {"X": UNBEATEN, "O": UNBEATEN}
assert judge(lambda board: best_move(board, first="O"), first="O", side="O") == {"O": UNBEATEN}
for player, error in [
    (lambda board: 0, "0 is taken"),
    (lambda board: (0, 3), "(0, 3) is no cell of the board"),
    (lambda board: None, "None is no cell of the board"),
    (lambda board: 1 // 0, "ZeroDivisionError: integer division or modulo by zero"),
]:
    assert judge(player, side="O") == {"O": {"verdict": "failed", "board": "X--------", "error": error}}


def asked_on_the_empty_board(seconds_each, slips_at=None, **options):
    """Judge a player that is slow on that board, by a clock that nothing else moves."""
    asked = []
    ttt.monotonic = lambda: seconds_each * len(asked)

    def player(board):
        asked.extend([board] * (board == EMPTY))
        return board.index("-") if len(asked) == slips_at else best_move(board)

    return judge(player, side="X", **options)["X"]["verdict"], len(asked)


assert asked_on_the_empty_board(0) == ("unbeaten", 30)
assert asked_on_the_empty_board(0, slips_at=29) == ("beaten", 29)
assert asked_on_the_empty_board(0.3) == ("unbeaten", 5)
assert asked_on_the_empty_board(0, slips_at=2, tries=1) == ("unbeaten", 1)
assert asked_on_the_empty_board(9, tries=40) == ("unbeaten", 40)
refused(TypeError, "retries", judge, best_move, retries=2)

given = []


def spoiler(board, marks):
    given.append(repr(board))
    move = best_move(board, marks=marks)
    board.clear()
    return move


for options, first_board in [
    ({"marks": (0, 1, None), "side": 1}, [0] + [None] * 8),
    ({"marks": (1, -1, 0), "rows": True, "side": -1}, [[1, 0, 0], [0, 0, 0], [0, 0, 0]]),
    ({"rows": True, "side": "O"}, [["X", None, None], [None] * 3, [None] * 3]),
]:
    given.clear()
    found = judge(lambda board: spoiler(board, options.get("marks")), tries=2, **options)
    assert found == {"O": UNBEATEN} and given[:2] == [repr(first_board)] * 2, (found, given[:2])
assert judge(lambda cells: 0, marks=(0, 1, None), side=0)["X"]["board"] == "XO-------"
refused(ValueError, "three different", judge, best_move, marks=(1, 1, 0))
print("fits")
