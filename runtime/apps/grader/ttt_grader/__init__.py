"""The command ttt-grade."""

import os

GRADERS_FILE = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))  # the zip application
