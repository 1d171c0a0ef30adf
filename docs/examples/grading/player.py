import csv
import sys


def my_move(board: str) -> int:
    """The program under test: the centre if it is free, or else the first free cell."""
    return 4 if board[4] == "." else board.index(".")


for row in csv.DictReader(sys.stdin):
    print(row["board"], my_move(row["board"]), sep=",")
