"""NumPy's boards, moves and generators, against the plain ones."""

from itertools import islice, product
from unittest import TestCase

import numpy
from ttt import analyze, best_move, choose_move, judge

refused = TestCase().assertRaisesRegex


def analysis_of(board, **options):
    try:
        return analyze(board, **options)
    except ValueError:
        return None


for cells in islice(product("XO-", repeat=9), 0, None, 23):
    expected = analysis_of("".join(cells))
    assert analysis_of(numpy.array(cells).reshape(3, 3)) == expected, cells
    numbers = numpy.array(["O-X".index(mark) - 1 for mark in cells])
    for board in numbers, numbers.reshape(3, 3).astype("float32"), list(numbers):
        assert analysis_of(board, marks=(1, -1, 0)) == expected, board

assert best_move(numpy.eye(1, 9)[0], marks=(1, -1, 0), side=numpy.int8(-1)) == 4
refused(ValueError, r"array\(\[\[0.*shape \(1, 9\)", best_move, numpy.zeros((1, 9)), marks=(1, -1, 0))


def games(rng):
    return [choose_move("-" * 9, level="easy", rng=rng) for _ in range(50)]


for generator in numpy.random.default_rng, numpy.random.RandomState:
    assert games(generator(1)) == games(generator(1)) != games(generator(2))
    refused(ValueError, "rng", choose_move, "-" * 9, seed=generator(1))

verdicts = judge(lambda board: numpy.array(divmod(best_move(board), 3)))
assert verdicts == {"X": {"verdict": "unbeaten"}, "O": {"verdict": "unbeaten"}}
print("fits")
