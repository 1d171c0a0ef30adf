#!/usr/bin/env bash
# Usage: replay.sh DIRECTORY_OF_TTT
# The first line of a transcript is a command, and the rest is what release 1.0 printed for it.
set -euo pipefail
PATH=$1:$PATH
for transcript in "$(dirname "$0")"/transcripts/*.txt; do
  echo "$transcript"
  printed=$(bash -c "$(head -n 1 "$transcript")")
  diff <(tail -n +2 "$transcript") - <<<"$printed"
done
