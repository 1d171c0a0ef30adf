"""A minimax that remembers its positions, on a plain board."""

from functools import lru_cache

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


@lru_cache(None)
def search(board):
    """The value for the mover, and a move."""
    for a, b, c in LINES:
        if board[a] == board[b] == board[c] != "-":
            return -1, None
    mover = "X" if board.count("-") % 2 else "O"
    best = (-2 if "-" in board else 0), None
    for cell in range(9):
        if board[cell] == "-" and best[0] < 1:
            value = -search(board[:cell] + mover + board[cell + 1 :])[0]
            if value > best[0]:
                best = value, cell
    return best


def get_best_move(board):
    return search(board)[1]
