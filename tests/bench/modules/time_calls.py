"""Times `import MODULE` in milliseconds, or `call FUNCTION` on each board read, in microseconds."""

import sys
from importlib import import_module
from timeit import repeat

action, name = sys.argv[1:]
if action == "import":
    print(f"{1e3 * repeat(lambda: import_module(name), number=1, repeat=1)[0]:.1f}")
else:
    function = getattr(import_module("ttt"), name)
    boards = sys.stdin.read().split()
    passes = sorted(repeat(lambda: [function(board) for board in boards], number=1, repeat=5))
    print(f"{1e6 * passes[2] / len(boards):.1f}")
