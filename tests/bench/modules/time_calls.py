"""Times one thing, in a process that has not used the module before.

start MODULE CELLS   the import and the first move, in milliseconds
first FUNCTION       a call on each board that is read, in microseconds
again FUNCTION       the same, after it has seen each board once
"""

import sys
from importlib import import_module
from timeit import timeit

action, name, *cells = sys.argv[1:]
if action == "start":
    empty = "-" * int(cells[0])
    print(f"{1e3 * timeit(lambda: import_module(name).best_move(empty), number=1):.1f}")
else:
    function = getattr(import_module("ttt"), name)
    boards = sys.stdin.read().split()
    for _ in range(2 if action == "again" else 1):
        seconds = timeit(lambda: [function(board) for board in boards], number=1)
    print(f"{1e6 * seconds / len(boards):.1f}")
