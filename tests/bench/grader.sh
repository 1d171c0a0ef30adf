#!/usr/bin/env bash
# The grader's time, and how often it catches a rare mistake.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
cd "$work"

cp "$here"/../../docs/examples/grading/grade.py "$here"/grader/*.py \
  "$here"/../embed/programs/submissions/quick.py "$here"/../grader/Game.java .
# Debian installs NumPy for its own Python, which need not be the first on the PATH.
python=python3
if /usr/bin/python3 -c 'import numpy' 2>/dev/null; then python=/usr/bin/python3; fi
$python -B measure.py
