"""A class in a temporary folder, and the grader to run on it."""

import os
import shutil
import subprocess
import sys
import tempfile
import unittest
import zipfile
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
GRADING = ROOT / "docs/examples/grading"
GRADE = [sys.executable, "-B", str(GRADING / "grade.py")]

# Correct players. The Python one has search(board), which gives the value and a move.
QUICK = (ROOT / "tests/embed/programs/submissions/quick.py").read_text()
SEARCH = QUICK[: QUICK.index("def get_best_move")]
JAVA = (Path(__file__).parent / "Game.java").read_text()

FIRST_FREE = "def get_best_move(board): return board.index('-')"

# Only 4 holds on this board. After 1, X wins with 3.
SLIP = "def get_best_move(board):\n    return 1 if board == 'X--------' and slips() else search(board)[1]\n"
SLIPPED = "FAIL as O: beaten by X 0, O 1, X 3, O "


def needs(name):
    """Skip a case if a program or a module is missing, unless TTT_NO_SKIP is set."""
    is_there = os.environ.get("TTT_NO_SKIP") or shutil.which(name) or find_spec(name)
    if not is_there:
        print(f"Skipped for want of {name}")
    return unittest.skipUnless(is_there, name)


class Classroom(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name).resolve()
        for name in "class", "temporary":
            (self.folder / name).mkdir()
        self.environment = {**os.environ, "TMPDIR": str(self.folder / "temporary")}

    def tearDown(self):
        self.assertEqual(os.listdir(self.folder / "temporary"), [])

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def read(self, name):
        return (self.folder / name).read_bytes().decode()

    def submit(self, name, content):
        return self.write(f"class/{name}", content)

    def zip(self, name, files):
        with zipfile.ZipFile(self.write(name, ""), "w", zipfile.ZIP_DEFLATED) as archive:
            for inner, content in files.items():
                archive.writestr(inner, content)
        return (self.folder / name).read_bytes()

    def grade(self, *words, status=0, command=GRADE, tries=1, limit=None, **environment):
        result = subprocess.run(
            [*command, *words, *(["--tries", str(tries)] if tries else [])],
            cwd=self.folder,
            env={**self.environment, **environment},
            capture_output=True,
            encoding="utf-8",
            preexec_fn=limit,
        )
        self.assertEqual(result.returncode, status, result.stdout + result.stderr)
        self.assertNotIn("Traceback", result.stderr)
        return result

    def check_lines(self, result, *starts):
        """Each line of the output starts with the one that is expected."""
        lines = result.stdout.splitlines()
        cut = [line[: len(start)] for line, start in zip(lines, starts)] + lines[len(starts) :]
        self.assertEqual(cut, list(starts), result.stdout)

    def check_refused(self, words, cause):
        result = self.grade(*words, status=2, tries=None)
        self.assertEqual(result.stdout, "")
        self.assertIn(cause, result.stderr.split(": error: ")[-1])
