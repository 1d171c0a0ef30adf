"""Answers the questions of judge.hpp, after checking what those cannot ask."""

import gc
import json
import sys

import ttt
from ttt import analyze, best_move, choose_move

gc.disable()  # It would walk the remembered positions again and again.
LEVELS = "easy", "hard", "very-hard"
as_json = json.JSONEncoder(separators=(",", ":")).encode


def refused(kind, cause, function, *arguments, **options):
    """unittest has this too, but takes longer to import than a small game takes to answer."""
    try:
        function(*arguments, **options)
    except kind as error:
        assert cause in str(error), error
    else:
        raise AssertionError(f"{arguments} {options} was accepted")


questions = [line.split() for line in sys.stdin]
empty = "-" * len(questions[0][0])
assert f'>>> best_move("{empty}")\n{best_move(empty)}\n' in ttt.__doc__
for function in best_move, analyze, choose_move:
    for malformed in ["", empty + "-", empty + "\n", "q" + empty[1:], empty[1:] + "1", None]:
        refused(ValueError, "a board is", function, malformed)
    refused(ValueError, "first is", function, empty, first="o")
    refused(TypeError, "difficulty", function, empty, difficulty="easy")
refused(ValueError, "level is", choose_move, empty, level="medium")
assert len(empty) == 1 or len({choose_move(empty, level="easy") for _ in range(40)}) > 1
assert choose_move(empty) in analyze(empty)["best"]

answers = []
for board, first, seed in questions:
    if int(seed) % 5 == 0:
        board = board.replace("-", ".")
    opener = {"first": "O"} if first == "O" else {}
    moves = [best_move(board, **opener)]
    if moves == [None]:  # Most boards have no move, and the levels take those in turn.
        moves += [choose_move(board, level=LEVELS[int(seed) % 3], seed=int(seed), **opener)] * 3
    else:
        moves += [choose_move(board, level=level, seed=int(seed), **opener) for level in LEVELS]
    try:
        analysis = as_json(analyze(board, **opener))
    except ValueError:
        analysis = "unreachable"
    assert -1 not in moves
    answers.append(" ".join([*(str(-1 if move is None else move) for move in moves), analysis]))
print("\n".join(answers))
