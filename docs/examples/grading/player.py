import sys


def get_best_move(board: str) -> int:
    """The program under test: the centre if it is free, or else the first free cell."""
    return 4 if board[4] == "-" else board.index("-")


if __name__ == "__main__":
    for board in sys.stdin.read().split():
        print(f"{board},{get_best_move(board)}")
