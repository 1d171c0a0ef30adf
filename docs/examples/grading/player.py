import sys


def get_best_move(board: str) -> int:
    """The program under test: the centre if it is free, or else the first free cell."""
    return 4 if board[4] == "-" else board.index("-")


for line in sys.stdin:
    print(get_best_move(line.strip()))
