#!/usr/bin/env bash
# Usage: replay.sh DIRECTORY_OF_TTT
# The first line of a transcript is a command, and the rest is what release 1.0 printed for it.
set -euo pipefail
PATH=$1:$PATH

# All that later releases say besides. The rest must be the same to the letter.
without_additions() {
  sed -zE '
    s/(2 3-D), [^)]*/\1/g
    s/; A alternates the opener//g
    s/(Hint: play [0-9]+\.\n)It [^.]*\.\n/\1/g
    s/  redo   [^\n]*\n//g
    s/Move [0-9]+, [^.]*\.[^.]*\.\nType back [^\n]*\n//g
    s/, undo or back/ or undo/g
    s/For a row you may also [^\n]*\n//g
    s/Score for [^\n]*\nPlay again\? \(yes\/no\) //g
    s/positions answered: [^\n]*\n//g'
}

for transcript in "$(dirname "$0")"/transcripts/*.txt; do
  echo "$transcript"
  printed=$(bash -c "$(head -n 1 "$transcript")" | without_additions)
  diff <(tail -n +2 "$transcript") - <<<"$printed"
done
