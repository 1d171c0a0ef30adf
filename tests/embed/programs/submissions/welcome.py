import sys

from ttt import best_move

print("Welcome")


def get_best_move(board):
    print("Thinking about", board, file=sys.stderr)
    print(0)
    return best_move(board)
