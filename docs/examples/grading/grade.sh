#!/usr/bin/env bash
# Usage: grade.sh PROGRAM.py...
boards() { ttt-gen --format boards; }
for program in "$@"; do
  echo "== $program"
  # The boards after a crash have no move. Without those rows, they count as not answered.
  boards | timeout 60 python3 "$program" | paste -d, <(boards) - | grep -v ',$' |
    ttt check --summary --complete
done
