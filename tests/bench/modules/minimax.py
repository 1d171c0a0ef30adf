"""What a program would have in place of ttt.py."""

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


def search(board):
    if any(board[a] == board[b] == board[c] != "-" for a, b, c in LINES):
        return -1, None
    mover = "X" if board.count("-") % 2 else "O"
    empty = [cell for cell in range(9) if board[cell] == "-"]
    moves = ((-search(board[:cell] + mover + board[cell + 1 :])[0], cell) for cell in empty)
    return max(moves, default=(0, None))


def best_move(board):
    return search(board)[1]
