"""Plays the sketch through ./terminal, always taking the lowest empty cell, and follows the board."""

import re
import subprocess

LINES = ["012", "345", "678", "036", "147", "258", "048", "246"]
sketch = subprocess.Popen(
    ["./terminal", "sketch.elf"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1
)


def hear():
    """All that the sketch says, up to its next question."""
    said = ""
    while not said.endswith("?\n"):
        line = sketch.stdout.readline()
        assert line, said
        said += line
    return said


def say(text):
    print(text, file=sketch.stdin)
    return hear()


def play(level):
    """Prints who opened, the cells taken, and the sketch's last word."""
    board, moves = list("012345678"), ""
    said = say(level)
    opener = "O" if "I take" in said else "X"
    while True:
        for cell in re.findall(r"I take (\d)", said):
            assert cell in board
            board[int(cell)], moves = "O", moves + cell
        won = [line for line in LINES if len({board[int(cell)] for cell in line}) == 1]
        shown = [f"[{m}]" if str(i) in "".join(won) else f" {m} " for i, m in enumerate(board)]
        assert "\n".join("".join(shown[i : i + 3]) for i in (0, 3, 6)) in said, said
        if "Level" in said:
            return print(opener, moves, said.splitlines()[-2])
        assert say("9") == say("x") == "Your move, 0 to 8?\n"
        assert not moves or "taken" in say(moves[0])
        cell = min(board)
        board[int(cell)], moves = "X", moves + cell
        said = say(cell + "\r")


assert "Level" in hear() and "Level" in say("4")
for level in "3322111111":
    play(level)
sketch.stdin.close()
