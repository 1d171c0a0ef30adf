"""Python programs: how they are loaded and called, and what is said about them."""

import os
import shutil
import sys
import unittest

from classroom import FIRST_FREE, GRADING, QUICK, SEARCH, SLIP, Classroom, needs

SOLVER = (GRADING / "ttt.py").read_text()
FROM_SEARCH = "def get_best_move(board): return search(board)[1]"
CURE = ' starts the game: put it under `if __name__ == "__main__":`'


class Loading(Classroom):
    def test_a_folder_of_files_gets_a_line_for_each(self):
        self.submit("crash.py", QUICK + "def get_best_move(b): return 1 // 0 if b == '--X------' else search(b)[1]")
        self.submit("exits.py", "import os\ndef get_best_move(board): os._exit(0)")
        self.submit("nameless.py", "def move(board): return 0")
        self.submit("nothing.py", "def get_best_move(board): pass")
        self.submit("taken.py", "def minimax(board): return 0, 0")
        self.submit("typo.py", "def get_best_move(board)")
        chatter = "import os, sys\nprint('Welcome \\u2554')\nos.write(1, b'{}\\n')\n"
        self.submit("welcome.py", SEARCH + chatter + "def get_best_move(b): return print(b, file=sys.stderr) or search(b)[1]")
        for name in "grade.py", "ttt.py":
            shutil.copy(GRADING / name, self.folder / "class")
        result = self.grade("class", command=[sys.executable, "-B", "class/grade.py"])
        self.check_lines(
            result,
            "crash.py: FAIL as O: on --X------, Crashed: ZeroDivisionError(",
            "exits.py: FAIL as X: on ---------, Crashed: its process ended",
            "nameless.py: FAIL on loading, Crashed: NameError('it defines neither",
            "nothing.py: FAIL as X: on ---------, None is no cell of the board",
            "taken.py: FAIL as X: on XO-------, (0, 0) is taken",
            "typo.py: FAIL on loading, Crashed: SyntaxError(",
            "welcome.py: PASS",
        )
        self.assertEqual(result.stderr, "1 of 7 passed\n")
        self.grade("class/taken.py", status=1)
        self.assertEqual({path.suffix for path in (self.folder / "class").iterdir()}, {".py"})

    def test_a_student_imports_only_their_own_files(self):
        self.submit("ann/ttt.py", SEARCH)
        self.submit("ann/main.py", "from ttt import search\n" + FROM_SEARCH)
        self.submit("bob/main.py", "import sys\nsys.path.append('../ann')\nfrom ttt import search\n" + FROM_SEARCH)
        self.submit("cat/main.py", "from answers import best_move as get_best_move")
        self.submit("cat/answers.py", SOLVER)
        self.submit("dan/new.py", QUICK)
        self.submit("dan/old.py", "def get_best_move(board): return 0")
        self.submit("fay/game/__init__.py", "from .ai import get_best_move")
        self.submit("fay/game/ai.py", "from .core import *\n" + FROM_SEARCH)
        self.submit("fay/game/core.py", SEARCH)
        self.submit("gus/main.py", "from ttt import best_move as get_best_move")
        self.check_lines(
            self.grade("class"),
            "ann: PASS",
            "bob: FAIL on loading, Crashed: ImportError(",
            "cat: FAIL on loading, Crashed: ImportError('answers belongs to the grader')",
            "dan: NOT GRADED the file to grade could be new.py or old.py: name it with --file",
            "fay: PASS",
            "gus: FAIL on loading, Crashed: ImportError('ttt belongs to the grader')",
        )
        self.assertIn(
            "cat: FAIL on loading, it has no old.py\ndan: FAIL as X: on XO-------, 0 is taken",
            self.grade("class", "--file", "old.py").stdout,
        )

    def test_loose_files_share_a_helper_but_not_their_work(self):
        self.submit("borrows.py", "from ttt import best_move as get_best_move")
        self.submit("copies.py", "from uses import get_best_move")
        self.submit("helper.py", "def first(board): return board.index('-')")
        self.submit("random.py", "from random import choice\n" + FIRST_FREE)
        self.submit("uses.py", "from random import choice\nfrom helper import first\ndef get_best_move(b): return first(b)")
        self.check_lines(
            self.grade("class", PYTHONPATH=str(self.write("lib/ttt.py", SOLVER).parent)),
            "borrows.py: FAIL on loading, Crashed: ImportError('ttt belongs to the grader')",
            "copies.py: FAIL on loading, Crashed: ImportError(\"uses is another student's",
            "helper.py: FAIL on loading",
            "random.py: FAIL as X: beaten by ",
            "uses.py: FAIL as X: beaten by ",
        )

    def test_a_game_that_starts_on_loading_is_told_the_cure(self):
        self.submit("asks.py", "def main():\n    input('Your move?')\n\nmain()")
        self.submit("insists.py", "while True:\n    try: input()\n    except: pass")
        self.submit("quits.py", "import sys\nsys.exit()")
        self.check_lines(
            self.grade("class"),
            "asks.py: FAIL on loading, line 4 of asks.py" + CURE,
            "insists.py: FAIL on loading, line 2 of insists.py" + CURE,
            "quits.py: FAIL on loading, line 2 of quits.py" + CURE,
        )

    def test_a_program_that_never_answers_is_stopped(self):
        self.submit("sleeps.py", "import time\ndef get_best_move(board): time.sleep(9999)")
        self.submit("waits.py", "import time\ntime.sleep(9999)")
        self.check_lines(
            self.grade("class", "--seconds", "2", "--jobs", "2", "--side", "x"),
            "sleeps.py: FAIL as X: on ---------, Hung: no answer in 2 s",
            "waits.py: FAIL on loading, Hung: no answer in 2 s. If line 2 of waits.py starts",
        )

    def test_processes_can_be_spawned_from_a_file_of_any_name(self):
        pool = """
from multiprocessing import get_context
def opening(board): return search(board)
def get_best_move(board):
    if board == '-' * 9:
        with get_context({!r}).Pool(1) as pool: return pool.apply(opening, ['XO-XO----']) and 0
    return search(board)[1]
"""
        names = "fork.v2.py", "spawn.py", "spawn.v2.py", "spawn2.PY"
        for name in names:
            self.submit(name, SEARCH + pool.format("fork" if "fork" in name else "spawn"))
        self.check_lines(self.grade("class"), *(f"{name}: PASS" for name in names))

    def test_python_may_be_installed_in_the_graded_folder(self):
        library = self.folder / "class/tools/python/lib" / os.path.basename(os.path.dirname(os.__file__))
        library.parent.mkdir(parents=True)
        library.symlink_to(os.path.dirname(os.__file__))
        self.submit("ann.py", QUICK + "import fractions")
        self.submit("bob.py", "import fractions\ndef get_best_move(board): fractions.Fraction(1, 0)")
        result = self.grade("class", "--feedback", "notes", PYTHONHOME=str(library.parents[1]))
        self.check_lines(result, "ann.py: PASS", "bob.py: FAIL as X: on ---------, Crashed: Zero", "tools: NOT GRADED")
        self.assertNotIn("fractions.py", self.read("notes/bob.py.txt"))

    @unittest.skipUnless(sys.platform == "linux", "only Linux enforces the limit")
    def test_a_program_cannot_take_all_the_memory(self):
        self.submit("hog.py", "kept = []\ndef get_best_move(board):\n    for _ in range(24): kept.append(bytes(1 << 27))")
        self.check_lines(self.grade("class"), "hog.py: FAIL as X: on ---------, Crashed: MemoryError(")


class Calling(Classroom):
    def test_the_function_that_takes_a_board_is_called(self):
        minimax = """
from collections import namedtuple
Place = namedtuple('Place', 'row column')
def minimax(rows): return Place(*divmod(search(''.join(m or '-' for r in rows for m in r))[1], 3))
"""
        self.submit("one.py", SEARCH + minimax + "def get_best_move(scores): return max(scores.items())")
        self.submit("two.py", SEARCH + minimax + "def get_best_move(board, depth): return 0")
        self.submit("zero.py", SEARCH + minimax + "def get_best_move(scores): return scores.index(max(scores))")
        for options in [], ["--side", "o"]:
            self.check_lines(self.grade("class", *options), "one.py: PASS", "two.py: PASS", "zero.py: PASS")

    def test_a_teacher_names_the_function_and_the_board(self):
        flat = "def flat(cells): return search(''.join('-OX'[mark] for mark in cells))[1]\n"
        self.submit("own.py", SEARCH + flat + "def nested(rows): raise ValueError(rows)")
        self.check_lines(self.grade("class/own.py", "--function", "flat", "--marks", "-1,1,0"), "own.py: PASS")
        result = self.grade("class/own.py", "--function", "nested", "--rows", "--marks", "x,o, ", "--feedback", "notes", status=1)
        given = [[" "] * 3] * 3
        self.assertIn(f"ValueError({given})", result.stdout)
        self.assertIn(f"Your program was called as nested({given})\n", self.read("notes/own.py.txt"))

    def test_an_option_that_suits_no_program_grades_nobody(self):
        self.submit("ann/game.py", SEARCH + "def move(cells): return cells.index(' ')")
        self.submit("bob/game.py", "def move(cells): return 4 if cells[4] not in 'XO' else cells.index(' ')")
        self.check_refused(["class", "--function", "mvoe"], "it defines no mvoe")
        self.check_refused(["class", "--file", "gmae.py"], "it has no gmae.py")
        self.check_refused(["class", "--function", "move", "--marks", "1,-1,0"], "through --function and --marks to")

    def test_other_parameters_get_a_pointer_to_the_adapter(self):
        self.submit("none.py", "def get_best_move(): return 4")
        self.submit("three.py", "def minimax(board, depth, is_max): return 0")
        self.submit("two.py", "def get_best_move(board, *, mark): return 0")
        self.submit("unfit.py", "def get_best_move(board): return len()")
        lines = self.grade("class").stdout.splitlines()
        self.assertEqual([line.endswith("see --adapter") for line in lines], [True, True, True, False])

    def test_wrong_options_are_refused(self):
        self.submit("own.py", QUICK)
        for options in "--marks 1,1,0", "--jobs 0", "--tries 0", "--seconds nan", "--csv class", "--side z", "--feedback class":
            self.check_refused(["class", *options.split()], options.split()[0])
        self.check_refused(["class", "--adapter", "none.py"], "none.py")
        self.check_refused(["class", "--adapter", "class/own.py", "--rows"], "only one of")

    def test_a_program_may_play_one_side_and_either_may_open(self):
        self.submit("first.py", FIRST_FREE)
        swapped = "search(board.translate(str.maketrans('XO', 'OX')))[1]"
        self.submit("opens.py", SEARCH + f"def get_best_move(board):\n    assert board.count('-') % 2\n    return {swapped}")
        self.submit("replies.py", SEARCH + "def get_best_move(b): return None if b.count('-') % 2 else search(b)[1]")
        result = self.grade("class", "--side", "o", "--csv", "grades.csv")
        self.check_lines(result, "first.py: FAIL as O: beaten by X ", "opens.py: FAIL as O", "replies.py: PASS")
        self.assertIn("\r\nreplies.py,PASS,,unbeaten,\r\n", self.read("grades.csv"))
        result = self.grade("class", "--side", "O", "--first", "O", "--feedback", "notes")
        self.check_lines(result, "first.py: FAIL as O: beaten by O 0, X ", "opens.py: PASS", "replies.py: FAIL as O")
        self.assertIn("which leads to a loss", self.read("notes/first.py.txt"))

    @needs("numpy")
    def test_a_move_may_be_an_array(self):
        self.submit("array.py", SEARCH + "import numpy\ndef get_best_move(b): return numpy.array(divmod(search(b)[1], 3))")
        self.check_lines(self.grade("class"), "array.py: PASS")


class Reporting(Classroom):
    def test_feedback_shows_what_went_wrong(self):
        self.submit("beaten.py", SEARCH + "def slips(): return True\n" + SLIP)
        self.submit("crash.py", "def get_best_move(board):\n    return board[9]")
        self.submit("timid.py", SEARCH + "def get_best_move(b): return 2 if b == 'XO-------' else search(b)[1]")
        self.write("notes/timid.py.txt", "old")
        self.check_lines(self.grade("class/timid.py", "--feedback", "notes"), "timid.py: PASS")
        self.assertEqual(os.listdir(self.folder / "notes"), [])

        result = self.grade("class", "--optimal", "--feedback", "notes")
        self.assertIn("timid.py: FAIL as X: imperfect on XO-------, it plays 2 where 3 or 4 or 6 wins\n", result.stdout)
        for name, part in [
            ("beaten", "As X: unbeaten\nAs O: beaten by X 0, O 1, "),
            ("beaten", "X | 1 | 2\n"),
            ("beaten", "Your program was called as get_best_move('X--------')\n"),
            ("beaten", "You played 1 (row 0, column 1), which leads to a loss.\n"),
            ("beaten", "This move is right, and leads to a tie:\n  4 (row 1, column 1)\n"),
            ("crash", "IndexError"),
            ("crash", "line 2 of crash.py: return board[9]\n"),
            ("timid", "You played 2 (row 0, column 2), which leads to a tie"),
        ]:
            self.assertIn(part, self.read(f"notes/{name}.py.txt"))

    def test_names_and_messages_stay_text(self):
        self.submit("=1+1.py", "class Odd(Exception):\n    def __repr__(self): return 'a;=2\\nb.py: PASS'\nraise Odd")
        self.submit("李.py", "print('李')\nraise ValueError('λ')")
        self.assertEqual(
            self.grade("class", "--csv", "grades.csv", PYTHONIOENCODING="cp1252").stdout,
            "=1+1.py: FAIL on loading, Crashed: a;=2\\nb.py: PASS\n"
            "\\u674e.py: FAIL on loading, Crashed: ValueError('\\u03bb')\n",
        )
        self.assertEqual(
            self.read("grades.csv"),
            "\ufeffname,result,as X,as O,reason\r\n"
            "'=1+1.py,FAIL,,,\"on loading, Crashed: a;'=2\\nb.py: PASS\"\r\n"
            "李.py,FAIL,,,\"on loading, Crashed: ValueError('λ')\"\r\n",
        )
        result = self.grade("class", "--csv", "nowhere/grades.csv", status=1)
        self.assertEqual(result.stdout, "")
        self.assertIn("nowhere/grades.csv", result.stderr)

    def test_a_huge_answer_is_cut_short(self):
        for name, answer in enumerate(["10 ** 400", "-(10 ** 9999)", "(1, 10 ** 4000)", "'a' * 10 ** 6"]):
            self.submit(f"{name}.py", f"def get_best_move(board): return {answer}")
        lines = self.grade("class").stdout.splitlines()
        self.assertEqual(lines[0], "0.py: FAIL as X: on ---------, a huge number is no cell of the board")
        self.assertEqual([len(line) < 300 and line.endswith("no cell of the board") for line in lines], [True] * 4)
