"""The class as it is handed in: odd entries, zips, and the names that Canvas and Moodle give."""

import os
import zipfile

from classroom import FIRST_FREE, QUICK, SEARCH, Classroom

USES_HELPER = "from rules import search\ndef get_best_move(board): return search(board)[1]"


class Rows(Classroom):
    def test_what_cannot_be_graded_has_a_row_with_the_reason(self):
        self.submit("ann.py", QUICK)
        self.submit("bob.ipynb", "{}")
        (self.folder / "class/cat").mkdir()
        self.submit("dan/game.py", "import pygame_of_dan\n" + QUICK)
        self.submit("eve/essay.pdf", "")
        self.submit("fay/game.py", "import os.nothing\n" + QUICK)
        self.submit("gus.py", "def get_best_move(board):\n    import pygame_of_gus")
        self.submit("hal.zip", "no zip")
        for clutter in ".DS_Store", "__MACOSX/._ann.py", "Thumbs.db", "env/pyvenv.cfg":
            self.submit(clutter, "")
        for _ in "its own files", "are not students":
            result = self.grade("class", "--csv", "class/grades.csv", "--feedback", "class/notes")
            self.check_lines(
                result,
                "ann.py: PASS",
                "bob.ipynb: NOT GRADED is a notebook (.ipynb): export it as a .py file",
                "cat: NOT GRADED is empty",
                "dan: NOT GRADED needs pygame_of_dan, which is not installed",
                "eve: NOT GRADED has no Python or Java player, only .pdf: run it with --command",
                "fay: FAIL on loading, Crashed: ModuleNotFoundError(",
                "gus.py: NOT GRADED needs pygame_of_gus, which is not installed",
                "hal.zip: NOT GRADED hal.zip cannot be opened as a zip",
            )
        self.assertEqual(result.stderr, "6 could not be graded here\n1 of 8 passed\n")
        self.assertIn("\r\ncat,NOT GRADED,,,is empty", self.read("class/grades.csv"))
        self.assertIn("no mark against it", self.read("class/notes/dan.txt"))
        self.check_lines(self.grade("class/bob.ipynb", status=1), "bob.ipynb: NOT GRADED")
        self.check_refused(["class/cat"], "there is no .py file in class/cat")

    def test_what_lies_beside_a_program_does_not_hide_it(self):
        self.submit("ann/game.py", QUICK)
        self.submit("ann/pyvenv.cfg", "")
        self.submit("bob/test_game.py", "import game")
        self.zip("class/bob/work.zip", {"game.py": QUICK})
        self.submit("cat/game.py", QUICK)
        self.submit("cat/Game.java", "class Game {}")
        self.submit("dan/game.c", "")
        self.submit("dan/plot.py", "")
        self.submit("eve.py", "try: import pygame_of_eve\nexcept ImportError: raise SystemExit(1)")
        self.check_lines(
            self.grade("class"),
            "ann: PASS",
            "bob: PASS",
            "cat: PASS",
            "dan: NOT GRADED has no Python or Java player, only .c",
            "eve.py: NOT GRADED needs pygame_of_eve",
        )

    def test_one_file_may_have_any_name(self):
        self.write("game.txt", QUICK)
        self.check_lines(self.grade("game.txt"), "game.txt: PASS")

    def test_a_bad_entry_costs_only_its_own_row(self):
        self.submit("ann/game.py", QUICK)
        os.symlink("self.py", self.folder / "class/ann/self.py")
        os.symlink("..", self.folder / "class/ann/up")
        os.symlink("loop.py", self.folder / "class/loop.py")
        os.mkfifo(self.folder / "class/pipe.py")
        long_names = ["x" * 250 + f"{n}.py" for n in range(2)]
        for name in long_names:
            self.submit(name, FIRST_FREE)
        self.check_lines(
            self.grade("class", "--feedback", "notes"),
            "ann: PASS",
            "loop.py: NOT GRADED is a broken link",
            "pipe.py: NOT GRADED is a broken link, or no ordinary file",
            *(f"{name}: FAIL as X: beaten" for name in long_names),
        )
        self.assertEqual(len(os.listdir(self.folder / "notes")), 4)


class Zips(Classroom):
    def test_a_class_and_a_student_may_be_zips_with_or_without_a_folder(self):
        work = {"game.py": USES_HELPER, "rules.py": SEARCH}
        students = {
            "ann.zip": self.zip("flat.zip", work),
            "bob.ZIP": self.zip("wrapped.zip", {f"hw/{name}": text for name, text in work.items()}),
            "cat/project.zip": self.zip("windows.zip", {f"hw\\{name}": text for name, text in work.items()}),
            "dan/game.py": FIRST_FREE,
        }
        for around in "", "class/":
            self.zip("all.zip", {"__MACOSX/._class": "", **{around + name: text for name, text in students.items()}})
            self.check_lines(self.grade("all.zip"), "ann.zip: PASS", "bob.ZIP: PASS", "cat: PASS", "dan: FAIL")

    def test_a_zipped_class_is_not_taken_for_one_file(self):
        self.zip("all.zip", {"ann.txt": QUICK})
        self.check_lines(self.grade("all.zip"), "ann.txt: NOT GRADED has no Python or Java player")
        self.check_refused(["all.zip", "--command", "true"], "write {} for it")

    def test_nothing_is_written_outside_the_temporary_folder(self):
        self.zip("all.zip", {"../../ann.py": QUICK, f"{self.folder}/bob.py": QUICK})
        self.assertIn("ann.py: PASS", self.grade("all.zip").stdout)
        self.assertEqual(sorted(os.listdir(self.folder)), ["all.zip", "class", "temporary"])

    def test_a_member_that_cannot_be_unpacked_costs_only_its_own_row(self):
        with zipfile.ZipFile(self.folder / "all.zip", "w") as archive:
            for name, text in ("ann.py", QUICK), ("bob/game.py", "# intact"), ("x" * 300 + ".py", QUICK):
                archive.writestr(name, text)
        self.write("all.zip", (self.folder / "all.zip").read_bytes().replace(b"# intact", b"# broken"))
        result = self.grade("all.zip")
        self.check_lines(result, "ann.py: PASS", "bob: NOT GRADED game.py cannot be unpacked", "x" * 300 + ".py: NOT GRADED")

    def test_a_zip_past_the_limit_is_refused_by_its_list_of_sizes(self):
        small = self.zip("small.zip", {"game.py": "#" * 12345})
        large = small.replace((12345).to_bytes(4, "little"), (500_000_001).to_bytes(4, "little"))
        self.submit("ann.zip", large)
        self.check_lines(self.grade("class"), "ann.zip: NOT GRADED ann.zip holds more than 500 MB")
        self.assertIn("more than 500 MB", self.grade("class/ann.zip", status=1).stderr)

    def test_a_virtual_environment_stays_in_its_zip(self):
        ballast = {"hw/.venv/lib/x.py": "#" * 12345, "hw/env/pyvenv.cfg": "", "hw/env/bin/x": "#" * 12345}
        small = self.zip("small.zip", {"hw/game.py": QUICK, **ballast})
        self.submit("ann.zip", small.replace((12345).to_bytes(4, "little"), (500_000_001).to_bytes(4, "little")))
        self.check_lines(self.grade("class"), "ann.zip: PASS")

    def test_a_zip_from_a_mac_keeps_its_letters(self):
        self.write("all.zip", self.zip("all.zip", {"Jos??.py": QUICK}).replace(b"Jos??", "José".encode()))
        self.check_lines(self.grade("all.zip"), "José.py: PASS")


class Layouts(Classroom):
    def test_canvas(self):
        files = {
            "doejane_LATE_1234_56789_game-1.py": USES_HELPER,
            "doejane_1234_10000_rules-2.py": SEARCH,
            "doejane_77_5_tic_tac-toe.py": FIRST_FREE,
            "de_la_cruzana_late_8_6_hw-2.zip": self.zip("hw.zip", {"hw/game.py": QUICK}),
            "LATE_anon_a1B2c_7_game-123e4567-e89b-12d3-a456-426614174000.py": QUICK,
            "roeann_3_10_game.py": QUICK,
            "roeann_3_11_work.zip": self.zip("later.zip", {"game.py": FIRST_FREE}),
            "roebob_4_12_part-1.py": QUICK,
            "roebob_4_13_part-2.py": "print('Part two')",
            "roecat_5_14_game.py": QUICK + "open('table-1.txt')",
            "roecat_5_15_table-1.txt": "",
            "roecat_5_16_game.zip": self.zip("same.zip", {"game.py": QUICK + "open('table-1.txt')"}),
            "roedan_6000_17000_20231234_game.py": QUICK,
            "roeeve_7_18_GAME.py": "",
            "roeeve_7_19_game.py": QUICK,
            "roeeve_7_20_game.py": "",
            "roerick_9_text.html": "",
            "team_2024_21_22_game.py": USES_HELPER,
            "team_2024_21_23_rules.py": SEARCH,
            "team_3_1234_5678_game.py": QUICK,
            "team_4_LATE_1235_5679_game.py": QUICK,
            "team_5_1236_link.html": "",
            "stray.py": QUICK,
        }
        self.zip("submissions.zip", files)
        result = self.grade("submissions.zip", "--layout", "canvas", "--side", "x")
        self.check_lines(
            result,
            "anon_a1B2c: PASS",
            "de_la_cruzana_8: PASS",
            "doejane_1234: PASS",
            "doejane_77: FAIL",
            "roeann_3: NOT GRADED the file to grade could be game.py or roeann_3_11_work/game.py",
            "roebob_4: PASS",
            "roecat_5: PASS",
            "roedan_6000: PASS",
            "roeeve_7: PASS",
            "roerick_9: NOT GRADED has no Python or Java player, only .html",
            "stray.py: PASS",
            "team_2024_21: PASS",
            "team_3_1234: PASS",
            "team_4_1235: PASS",
            "team_5_1236: NOT GRADED",
        )
        self.assertNotIn("--layout", result.stderr)
        self.submit("doejane_77_5_game.pdf", "")
        self.assertIn("add --layout canvas\n", self.grade("class").stderr)

    def test_moodle(self):
        self.submit("Jane Doe_1234_assignsubmission_file_game.py", USES_HELPER)
        self.submit("Jane Doe_1234_assignsubmission_file_rules.py", SEARCH)
        self.submit("Jane Doe_1234_assignsubmission_onlinetext_onlinetext.html", "")
        self.submit("José Pérez_5_assignsubmission_file/src/game.py", QUICK)
        self.submit("José Pérez_5_assignsubmission_onlinetext/onlinetext.html", "")
        self.zip("class/Rick Roe_6_assignsubmission_file_/hw.zip", {"game.py": FIRST_FREE})
        result = self.grade("class", "--layout", "Moodle")
        self.check_lines(result, "Jane Doe_1234: PASS", "José Pérez_5: PASS", "Rick Roe_6: FAIL as X: beaten")
        self.assertIn("add --layout moodle\n", self.grade("class").stderr)

    def test_a_class_of_one_keeps_its_folder(self):
        self.zip("all.zip", {"Jane Doe_1_assignsubmission_file/game.py": QUICK})
        self.check_lines(self.grade("all.zip", "--layout", "moodle"), "Jane Doe_1: PASS")
