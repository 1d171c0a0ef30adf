"""Any assignment: a teacher's adapter, Java, and a command."""

import re
import shlex
import sys

from classroom import FIRST_FREE, JAVA, QUICK, ROOT, SEARCH, Classroom, needs

PYTHON = shlex.quote(sys.executable)
LOOP = "\nimport sys\nfor line in sys.stdin: print(get_best_move(line.strip()))"

# A student's program for each adapter of the manual, in its order.
PLAIN = "def plain(cells): return ''.join(cell if cell in 'XO' else '-' for cell in cells)\n"
FOR_ADAPTERS = [
    "def best_move(cells, mark):\n    assert mark == 'OX'[cells.count(' ') % 2]\n    return search(plain(cells))[1]",
    "class Game:\n    def best_move(self): return search(plain(self.board))[1]",
    "def minimax(cells, is_x): return search(plain(cells))",
    """
board = [' '] * 9
def computer_move():
    board[search(plain(board))[1]] = 'OX'[board.count(' ') % 2]
    if search(plain(board)) == (-1, None): exit()
    if ' ' not in board: input('A tie. Play again?')
""",
]


class Adapters(Classroom):
    def adapt(self, body, *options, **keywords):
        self.write("adapter.py", f"def get_best_move(program, board):\n    {body}")
        return self.grade("class", "--adapter", "adapter.py", *options, **keywords)

    def test_each_adapter_of_the_manual_works(self):
        manual = (ROOT / "docs/grading.md").read_text()
        adapters = re.findall(r"(?ms)^def get_best_move\(program, board\):.*?(?=^```)", manual)
        self.assertEqual(len(adapters), len(FOR_ADAPTERS))
        for adapter, program in zip(adapters, FOR_ADAPTERS):
            self.submit("ann/ai.py", SEARCH + PLAIN + program)
            self.submit("ann/main.py", "from ai import *\ninput()")
            self.write("adapter.py", adapter)
            self.check_lines(self.grade("class", "--adapter", "adapter.py"), "ann: PASS")

    def test_a_students_fault_is_their_own(self):
        self.submit("crash.py", "def move(cells, mark):\n    return missing")
        self.submit("lacks.py", "def other(): pass")
        self.submit("none.py", "def move(cells, mark): pass")
        self.submit("right.py", SEARCH + "def move(cells, mark): return search(''.join(cells))")
        self.check_lines(
            self.adapt("return program.move(list(board), 'X')[1]", "--feedback", "notes"),
            "crash.py: FAIL as X: on ---------, Crashed: NameError(",
            "lacks.py: FAIL as X: on ---------, Crashed: AttributeError(",
            "none.py: FAIL as X: on ---------, Crashed: TypeError(",
            "right.py: PASS",
        )
        self.assertIn(f"and called:\n  move({['-'] * 9}, 'X')\n", self.read("notes/crash.py.txt"))

    def test_a_wrong_adapter_grades_nobody(self):
        self.submit("ann.py", QUICK)
        self.submit("bob.py", SEARCH + "def get_best_move(board): return search(board)[1] if 'X' in board else 4")
        self.write("shapes.py", "def as_numbers(board): return ['-XO'.index(mark) for mark in board]")
        self.write("grades.csv", "earlier")
        for body, cause in [
            ("return (", "(adapter.py, line 2)"),
            ("pass\nimport no_such_library", "needs no_such_library"),
            ("pass\ndel get_best_move", "get_best_move"),
            ("return program.get_best_move(bord)", "in line 2 of the adapter"),
            ("return program.get_best_mvoe(board)", "AttributeError"),
            ("return program.get_best_move(board if 'O' in board or 'X' not in board else bord)", "NameError"),
            ("return program.get_best_move(shapes.as_numbers(board))\nimport shapes", "For ann.py: as X: on ---------, Crashed"),
            ("program.get_best_move(board)", "None is no cell"),
        ]:
            result = self.adapt(body, "--csv", "grades.csv", "--feedback", "notes", status=2)
            self.assertEqual(result.stdout, "")
            self.assertIn("adapter", result.stderr)
            self.assertIn(cause, result.stderr)
            self.assertEqual([each.read_text() for each in self.folder.glob("grades*")], ["earlier"])
            self.assertEqual(list(self.folder.glob("notes/*")), [])

    @needs("javac")
    def test_a_java_program_says_nothing_for_the_adapter(self):
        self.submit("ann.java", JAVA)
        self.submit("bob.py", QUICK)
        self.adapt("return program.get_best_mvoe(board)", "--side", "x", status=2)


class Java(Classroom):
    def submit_changed(self, name, old, new):
        self.assertIn(old, JAVA)
        self.submit(name, JAVA.replace(old, new))

    @needs("javac")
    def test_a_project_is_compiled_and_called_however_it_is_laid_out(self):
        self.submit("bob/src/hw/Game.java", "package hw;\n" + JAVA.replace("moves.get(board)", "tools.Cell.of(moves.get(board))"))
        self.submit("bob/src/hw/GameTest.java", "package hw;\nimport org.junit.Test;\nclass GameTest {}")
        reads = 'new java.io.File("moves.txt").exists() ? cell : -1'
        self.submit("bob/src/tools/Cell.java", f"package tools;\npublic class Cell {{ public static int of(int cell) {{ return {reads}; }} }}")
        self.submit("bob/moves.txt", "")
        self.submit("José/Base.java", JAVA.replace("Game", "Base").replace("return moves", "System.out.println(9); return moves"))
        self.submit("José/Main.java", "public class Main {}\nclass Game extends Base {}")
        self.submit("bob/src/other/Cell.java", "package other;\nclass Cell {}")
        resource = 'Game.class.getResource("moves.txt") == null ? -1 : moves.get(board)'
        self.submit("cat/Game (1).java", "\ufeff" + JAVA.replace("public class", "  public class").replace("moves.get(board)", resource))
        self.submit("cat/Main.java", "/* It uses the\n class Game */ class Main {}")
        self.submit("cat/moves.txt", "")
        self.check_lines(self.grade("class", "--side", "x"), "José: PASS", "bob: PASS", "cat: PASS")

    @needs("javac")
    def test_each_fault_is_named(self):
        self.submit_changed("comma/Game.java", "moves.get(board);", "moves.get(board)")
        self.submit_changed("crash/Game.java", "moves.get(board)", "board.charAt(9)")
        self.submit("library/Game.java", "import processing.core.PApplet;\n" + JAVA)
        self.submit_changed("nameless/Game.java", "getBestMove", "move")
        self.submit("solver/Game.java", "class Game { static int getBestMove(String b) { return Ttt.bestMove(b); } }")
        self.submit("solver/Ttt.java", (ROOT / "generated/java/Ttt.java").read_text())
        self.check_lines(
            self.grade("class", "--side", "x", "--feedback", "notes"),
            "comma: FAIL on loading, line 17 of Game.java does not compile: ';' expected",
            "crash: FAIL as X: on ---------, Crashed: java.lang.StringIndexOutOfBoundsException",
            "library: NOT GRADED needs processing.core, which is not installed",
            "nameless: FAIL on loading, Crashed: java.lang.NoSuchMethodException: Game has no getBestMove(String)",
            "solver: FAIL as X: on ---------, Crashed: java.lang.NoClassDefFoundError: Ttt",
        )
        self.assertIn("  Game.java:17: error: ';' expected\n      return moves.get(board)\n", self.read("notes/comma.txt"))
        self.assertIn('called as getBestMove("---------")\n', self.read("notes/crash.txt"))
        self.assertIn("line 17 of Game.java: return board.charAt(9);\n", self.read("notes/crash.txt"))

    @needs("javac")
    def test_the_teacher_names_the_method(self):
        methods = b"int getBestMove(String b) { return 9; } static int pick(String b) { return First.of(b); }"
        self.submit("ann.java", b"// Andr\xe9\nclass Game { " + methods + b" }")
        self.submit("First.java", "class First { static int of(String b) { return b.indexOf('-'); } }")
        self.check_lines(self.grade("class/ann.java", "--function", "pick", status=1), "ann.java: FAIL as X: beaten by ")

    def test_without_a_compiler_it_is_not_graded(self):
        self.submit("Game.java", JAVA)
        self.check_lines(self.grade("class", PATH=""), "Game.java: NOT GRADED needs javac, which is not installed")


class Commands(Classroom):
    def test_loose_files_stand_for_the_braces(self):
        self.submit("a b; c.txt", QUICK + LOOP)
        self.submit("ends.txt", "raise ValueError('no board today')")
        self.submit("essay.pdf", "")
        self.submit("first.txt", FIRST_FREE + LOOP)
        self.submit("huge.txt", "input(); print('9' * 10 ** 6); input()")
        self.submit("library.txt", "import no_such_library")
        self.submit("talks.txt", "print('Welcome')\n" + QUICK + LOOP)
        self.check_lines(
            self.grade("class", "--command", PYTHON + " {}", "--feedback", "notes"),
            "a b; c.txt: PASS",
            "ends.txt: FAIL as X: on ---------, Crashed: its process ended",
            "essay.pdf: NOT GRADED has no program, only .pdf",
            "first.txt: FAIL as X: beaten by ",
            "huge.txt: FAIL as X: on ---------, '9999",
            "library.txt: NOT GRADED needs a library that is not here: ModuleNotFoundError: No module named",
            "talks.txt: FAIL as X: on ---------, 'Welcome' is no cell of the board",
        )
        self.assertIn("Your program was given the line ---------\n", self.read("notes/ends.txt.txt"))
        self.assertIn("ValueError: no board today", self.read("notes/ends.txt.txt"))
        self.check_refused(["class", "--command", PYTHON], "write {} for it")

    def test_it_runs_in_each_students_folder(self):
        self.submit("ann/play", f"#!{sys.executable}\n" + QUICK + LOOP).chmod(0o755)
        self.submit("bob/notes.txt", "")
        self.check_lines(self.grade("class", "--command", "./play"), "ann: PASS", "bob: NOT GRADED play cannot be started: No such file")
        self.zip("class/bob/hw.zip", {"hw/play": QUICK + LOOP})
        (self.folder / "class/bob/notes.txt").unlink()
        self.check_lines(self.grade("class", "--command", PYTHON + " play"), "ann: PASS", "bob: PASS")
        for command in "no-such-program {}", "./no-such-program", "/no-such-program", "sh -c no-such-program":
            self.check_refused(["class", "--command", command], "no-such-program")
        self.check_refused(["class", "--command", PYTHON + " /wrong/harness.py"], "can't open file '/wrong/harness.py'")
        self.check_refused(["class", "--command", "'open"], "closing quotation")

    def test_a_silent_program_is_told_about_its_buffer(self):
        self.submit("reads_all.txt", "import sys\nsys.stdin.read()")
        words = ["class", "--command", PYTHON + " {}", "--seconds", "0.1", "--side", "x"]
        self.check_refused(words, "Hung: no answer in 0.1 s. It must print each")
