"""How often a program is run. Runs are counted and the clock is a model, so luck and speed play no part."""

import sys
import unittest
from types import SimpleNamespace
from unittest.mock import patch

from classroom import GRADING, QUICK, SEARCH, SLIP, SLIPPED, Classroom

sys.path.insert(0, str(GRADING / "grade.py"))
from ttt_grader import examiner  # noqa: E402

PERFECT = {}
exec(QUICK, PERFECT)


class ModelPlayer:
    """Plays O. Its answer on X-------- takes `seconds`, and loses if `slips(run, call)`."""

    functions = [""]

    def __init__(self, seconds, slips, tries):
        self.assignment = SimpleNamespace(side="O", first="X", optimal=False, tries=tries)
        self.seconds, self.slips = seconds, slips
        self.clock = self.runs = self.calls = 0
        self.is_running = False

    def start(self):
        if not self.is_running:
            self.runs, self.calls, self.is_running = self.runs + 1, 0, True

    def stop(self):
        self.is_running = False

    def ask(self, board, times):
        self.start()
        return [self.move_on(board) for _ in range(times)]

    def move_on(self, board):
        if board == "X--------":
            self.clock += self.seconds
            self.calls += 1
            if self.slips(self.runs, self.calls):
                return 1
        return PERFECT["get_best_move"](board)


class Rule(unittest.TestCase):
    def outcome(self, seconds=0, slips=lambda run, call: False, tries=None):
        player = ModelPlayer(seconds, slips, tries)
        judged = examiner.Examiner(player)
        with patch.object(examiner, "time", SimpleNamespace(monotonic=lambda: player.clock)):
            judged.examine()
        return judged.verdicts["O"]["verdict"], player.runs

    def test_an_unbeaten_program_runs_30_times(self):
        self.assertEqual(self.outcome(), ("unbeaten", 30))
        self.assertEqual(self.outcome(0.25, lambda run, call: run == 30), ("beaten", 30))

    def test_a_slow_one_runs_again_for_10_seconds(self):
        self.assertEqual(self.outcome(3), ("unbeaten", 4))
        self.assertEqual(self.outcome(50), ("unbeaten", 2))

    def test_a_beaten_one_is_not_run_again(self):
        self.assertEqual(self.outcome(0, lambda run, call: run == 4), ("beaten", 4))

    def test_a_quick_board_is_asked_about_often_in_one_process(self):
        self.assertEqual(self.outcome(0, lambda run, call: call == 50), ("beaten", 2))

    def test_tries_sets_the_number_of_runs_whatever_they_take(self):
        self.assertEqual(self.outcome(0, lambda run, call: run > 1 or call > 1, tries=1), ("unbeaten", 1))
        self.assertEqual(self.outcome(50, tries=40), ("unbeaten", 40))


class Runs(Classroom):
    def counting(self, name):
        return SEARCH + f"with open({str(self.folder / name)!r}, 'a') as log: log.write('.'); run = log.tell()\n"

    def test_by_default_a_program_runs_again_in_a_new_process(self):
        self.submit("late.py", self.counting("runs") + "def slips(): return run == 2\n" + SLIP)
        self.check_lines(self.grade("class", "--side", "o", tries=None), f"late.py: {SLIPPED}")

    def test_each_process_has_its_own_order_for_a_set(self):
        self.submit("set.py", QUICK + f"print(hash('X'), file=open({str(self.folder / 'hashes')!r}, 'a'), flush=True)")
        self.check_lines(self.grade("class", "--side", "x", tries=3, PYTHONHASHSEED="0"), "set.py: PASS")
        self.assertEqual(len(set(self.read("hashes").split())), 3)

    def test_a_board_that_one_run_has_led_to_is_asked_about_in_the_rest(self):
        play = """
def get_best_move(board):
    if board == '-' * 9: return 8 if run == 2 else 0
    return 8 if board == '----O---X' and run == 3 else search(board)[1]
"""
        self.submit("rare.py", self.counting("runs") + play)
        self.check_lines(self.grade("class", "--side", "x", tries=3), "rare.py: FAIL as X: on ----O---X, 8 is taken")
