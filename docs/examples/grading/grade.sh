#!/usr/bin/env bash
# Usage: grade.sh PROGRAM.py...
ttt-gen --format boards --output boards.txt
for program in "$@"; do
  echo "== $program"
  # The boards after a crash have no move. Without those rows, they count as not answered.
  timeout 60 python3 "$program" <boards.txt | paste -d, boards.txt - | grep -v ',$' |
    ttt check --summary --complete
done
