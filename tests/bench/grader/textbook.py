"""The whole tree for every move, on a list of lists."""

PLACES = [(row, column) for row in range(3) for column in range(3)]


def winner(board):
    diagonals = [board[0][0], board[1][1], board[2][2]], [board[0][2], board[1][1], board[2][0]]
    for a, b, c in *board, *zip(*board), *diagonals:
        if a and a == b == c:
            return a


def search(board, mover):
    """The value for the mover, and a move."""
    if winner(board):
        return -1, None
    results = []
    for row, column in PLACES:
        if board[row][column] is None:
            board[row][column] = mover
            results.append((-search(board, "O" if mover == "X" else "X")[0], (row, column)))
            board[row][column] = None
    return max(results, default=(0, None))


def minimax(board):
    return search(board, "X" if sum(row.count(None) for row in board) % 2 else "O")[1]
