"""What must never happen: a changed submission, a lost file, or a FAIL for the machine's fault."""

import os
import resource
import shutil
import signal
import subprocess
import sys

from classroom import FIRST_FREE, GRADE, JAVA, QUICK, SEARCH, Classroom, needs

# It fails in any run that finds what an earlier one left.
SAVES = """
import os
for name in 'log.txt', os.path.join(os.path.dirname(__file__), 'table.txt'):
    with open(name, 'x') as file: file.write('mine')
"""
HEADER = "name,result,as X,as O,reason\r\n"


class Copies(Classroom):
    def test_every_run_has_a_new_copy(self):
        changes = "with open('data/moves_2.txt', 'r+') as file: assert file.read() == 'given'; file.write('more')\n"
        self.submit("ann/game.py", QUICK + SAVES + changes + "os.rmdir('logs')")
        self.submit("ann/data/moves_2.txt", "given").chmod(0o444)
        (self.folder / "class/ann/logs").mkdir()
        play = "def get_best_move(board): return search(board)[1]"
        self.submit("bob.py", "from rules import *\n" + changes.replace("data/moves_2.txt'", "moves_%d.txt' % 2") + play)
        self.submit("rules.py", "from engine import *")
        self.submit("engine.py", SEARCH + SAVES)
        self.submit("moves_2.txt", "given")

        def snapshot():
            return {path: path.is_file() and path.read_bytes() for path in (self.folder / "class").rglob("*")}

        before = snapshot()
        self.assertIn("ann: PASS\nbob.py: PASS\n", self.grade("class", "--side", "x", tries=3).stdout)
        self.check_lines(self.grade("class/bob.py", "--side", "x", tries=2), "bob.py: PASS")
        self.grade("class", "--command", "sh -c 'echo >built; echo >\"$0\"' {}", "--file", "game.py", status=2)
        self.assertEqual(snapshot(), before)


class Files(Classroom):
    def stopped_by(self, stop):
        """Stop the grader while b.py runs, and check that no process is left."""
        grader = subprocess.Popen(
            [*GRADE, "class", "--jobs", "1", "--csv", "class/grades.csv"],
            cwd=self.folder,
            env=self.environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL),
        )
        with grader, open(self.folder / "alive") as alive:
            self.assertEqual(alive.readline(), "started\n")
            grader.send_signal(stop)
            self.assertEqual(grader.stdout.read(), "a.py: FAIL as X: on XO-------, 0 is taken\n")
            said = grader.stderr.read()
            self.assertEqual(alive.read(), "")
        self.assertEqual(grader.returncode, 130)
        self.assertIn("0 of 1 passed\nStopped, with 2 not graded\n", said)
        return said

    def test_stopping_keeps_a_row_for_everyone_and_the_earlier_gradebook(self):
        # It starts a process of its own, and holds a pipe open for as long as either lives. Its
        # last line never lets another thread run.
        self.submit(
            "b.py",
            f"import re, subprocess\nalive = open({str(self.folder / 'alive')!r}, 'w')\n"
            "subprocess.Popen(['sleep', '9999'], stdout=alive)\n"
            "print('started', file=alive, flush=True)\nre.match('(a*)*b', 'a' * 99)",
        )
        self.submit("a.py", "def get_best_move(board): return 0")
        self.submit("c.py", QUICK)
        os.mkfifo(self.folder / "alive")
        rows = HEADER + 'a.py,FAIL,failed,failed,"as X: on XO-------, 0 is taken"\r\n'
        rows += "".join(f"{name}.py,NOT GRADED,,,was not reached before the run stopped\r\n" for name in "bc")
        self.stopped_by(signal.SIGHUP)
        self.assertEqual(self.read("class/grades.csv"), rows)
        self.submit("grades.csv", "earlier")
        for stop in signal.SIGINT, signal.SIGTERM:
            self.assertIn("grades.unfinished.csv\n", self.stopped_by(stop))
            self.assertEqual([self.read("class/grades.csv"), self.read("class/grades.unfinished.csv")], ["earlier", rows])

    def test_a_finished_run_keeps_each_gradebook_that_it_replaces(self):
        self.submit("grades.csv", "earlier").chmod(0o600)
        for program in QUICK, FIRST_FREE, FIRST_FREE:
            self.submit("a.py", program)
            self.check_lines(self.grade("class", "--side", "x", "--csv", "class/grades.csv"), "a.py: ")
        books = sorted((self.folder / "class").glob("grades*"))
        self.assertEqual([each.name for each in books], ["grades.csv", "grades.earlier-1.csv", "grades.earlier-2.csv"])
        self.assertEqual([each.read_text().splitlines()[-1][:9] for each in books], ["a.py,FAIL", "earlier", "a.py,PASS"])
        self.assertEqual({each.stat().st_mode & 0o777 for each in books}, {0o600})

    def test_a_write_that_fails_leaves_the_old_file(self):
        self.submit("a.ipynb", "")
        self.submit("b.py", QUICK)
        for option, name in ("--csv=out/grades.csv", "grades.csv"), ("--feedback=out", "a.ipynb.txt"):
            self.write(f"out/{name}", "earlier")
            result = self.grade("class", option, status=1, limit=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (20, 20)))
            self.assertIn("cannot be written, and is as it was: File too large", result.stderr)
            self.assertNotIn("FAIL", result.stdout)
            self.assertEqual({each.name: each.read_text() for each in (self.folder / "out").iterdir()}, {name: "earlier"})
            shutil.rmtree(self.folder / "out")


class Machine(Classroom):
    def test_what_the_machine_lacks_is_not_graded(self):
        self.write("lib/broken.py", "raise OSError('DLL load failed')")
        self.submit("dll.py", "import broken\n" + QUICK)
        self.submit("full.py", "import errno, os\nraise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))")
        self.submit("killed.py", "import os\nos.kill(os.getpid(), 9)")
        self.submit("letters.py", QUICK + "with open('log', 'w') as log: log.write('\\u2554')")
        self.submit("size.py", "import os\nos.get_terminal_size()")
        self.submit("title.py", "import ctypes\nctypes.windll.kernel32.SetConsoleTitleW('Game')")
        self.submit("windows.py", "open('data\\\\Moves.txt')")
        self.check_lines(
            self.grade("class", PYTHONPATH=str(self.folder / "lib"), LC_ALL="C", PYTHONUTF8="0"),
            "dll.py: NOT GRADED needs a library that cannot be loaded here: OSError('DLL load failed')",
            "full.py: NOT GRADED needs more room on the disk",
            "killed.py: NOT GRADED was killed",
            "letters.py: PASS",
            "size.py: NOT GRADED needs a terminal",
            "title.py: NOT GRADED needs Windows",
            "windows.py: NOT GRADED needs a file that is not here: FileNotFoundError(",
        )

    @needs("_tkinter")
    def test_a_window_needs_a_display(self):
        self.submit("window.py", "import tkinter\nroot = tkinter.Tk()\n" + QUICK)
        self.check_lines(self.grade("class", DISPLAY=""), "window.py: NOT GRADED needs a display")

    def test_a_program_for_a_newer_python_is_not_failed(self):
        newer = {
            "a.py": (8, "def typed(cells: list[int]) -> int | None: pass"),
            "b.py": (9, "from functools import cache"),
            "c.py": (9, "Board = list[str]"),
            "d.py": (10, "match 1:\n    case 1: pass"),
            "e.py": (10, "Move = int | None"),
            "f.py": (11, "from typing import Self"),
            "g.py": (12, 'print(f"{" | ".join("XO")}")'),
            "h.py": (12, "type Board = str"),
        }
        ours, lines = sys.version_info.minor, []
        for name, (release, line) in newer.items():
            self.submit(name, f"{QUICK}\n{line}\n")
            needs_newer = f"NOT GRADED needs Python 3.{release} or later, and this is Python 3.{ours}"
            lines.append(f"{name}: {needs_newer if release > ours else 'PASS'}")
        self.submit("typo.py", "match = (1\nprint(f'{match')")
        self.check_lines(self.grade("class", "--side", "x"), *lines, "typo.py: FAIL on loading, Crashed: SyntaxError(")

    def tool(self, name, script):
        self.write(name, f"#!/bin/sh\n{script}\n").chmod(0o755)
        return f"{(self.folder / name).parent}:{os.environ['PATH']}"

    @needs("javac")
    def test_java_runs_whatever_the_machine_says_or_loses(self):
        self.submit("Nguyễn/Bài tập/src/Nguyễn.java", JAVA.replace("public class", "class"))
        for name in "java", "javac":  # These warn, and lose letters as they do on Windows.
            lossy = 'for word; do shift; set -- "$@" "$(printf %s "$word" | tr -c " -~" "?")"; done'
            self.tool(f"jdk/{name}", f'echo "[warning][pagesize] Disabled"\n{lossy}\nexec "{shutil.which(name)}" "$@"')
        path = self.tool("old/java", "exit 1").replace(":", f":{self.folder}/jdk:", 1)
        result = self.grade("class", "--side", "x", tries=2, PATH=path, JAVA_TOOL_OPTIONS="-XX:+UseG1GC", LC_ALL="C")
        self.check_lines(result, "Nguyễn: PASS")

        self.tool("jdk/java", "echo Could not reserve enough space >&2; exit 1")
        self.check_lines(self.grade("class", PATH=path), "Nguyễn: NOT GRADED java does not start: Could not reserve")

    def test_a_program_for_a_newer_java_is_not_failed(self):
        self.submit("Game.java", JAVA)
        for line, start in ("var cell = 4;", "NOT GRADED needs Java 11 or later, and this is Java 8"), ("cell = 4;", "FAIL"):
            error = f"printf 'Game.java:3: error: cannot find symbol\\n  {line}\\n' >javac.txt; exit 1"
            path = self.tool("jdk/javac", f'[ "$1" = -version ] && echo javac 1.8.0_402 >&2 && exit\n{error}')
            self.check_lines(self.grade("class", PATH=path), f"Game.java: {start}")
