def move(board):
    return 0
