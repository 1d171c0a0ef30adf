import random

from ttt import best_move

generator = random.Random(1)


def get_best_move(board):
    """Wrong on one board, one time in nine."""
    return 1 if board == "X--------" and generator.randrange(9) == 0 else best_move(board)
