from subprocess import PIPE, Popen

command = "ttt best --rows 5 --columns 5 --in-a-row 4".split()  # or: ttt best --game cube
with Popen(command, stdin=PIPE, stdout=PIPE, text=True) as ttt:
    assert ttt.stdin and ttt.stdout
    for board in ["-" * 25, "OOO---------X----X--XX---"]:
        print(board, file=ttt.stdin, flush=True)
        print(ttt.stdout.readline().strip())  # a cell, "none" if the game is over, or "error"
