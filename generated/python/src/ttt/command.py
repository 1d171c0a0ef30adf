"""The command ttt-grade, which runs the zip application beside this file."""

import sys
from importlib import import_module
from pathlib import Path


def main() -> int:
    sys.path.insert(0, str(Path(__file__).with_name("grade.pyz")))
    return int(import_module("ttt_grader.command").main())
