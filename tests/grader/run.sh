#!/usr/bin/env bash
# Usage: run.sh [UNITTEST_ARGUMENT...]
# Tests grade.py as a teacher runs it. embed/ready_test.cpp runs the same file as ttt-grade.
set -euo pipefail
cd "$(dirname "$0")"
# Debian installs NumPy for its own Python, which need not be the first on the PATH.
for python in "${TTT_PYTHON:-/usr/bin/python3}" python3; do
  if "$python" -c '' 2>/dev/null; then exec "$python" -B -m unittest ${1+"$@"}; fi
done
echo "Skipped for want of python3"
[[ -n ${TTT_NO_SKIP-} ]] || exit 77
exit 1
