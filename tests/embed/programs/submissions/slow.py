import time

from ttt import best_move


def get_best_move(board):
    """Asked every time about its openings, it would take minutes."""
    time.sleep(0.2 if board.count("-") > 7 else 0)
    return best_move(board)
