#!/usr/bin/env bash
# Usage: wording.sh DIRECTORY_OF_TTT [--record]
# Runs the commands of the newest release's transcripts, and compares all that they print with
# today's text. Unlike a release's transcript, that text is recorded again after a rewording.
set -euo pipefail
tests=$(dirname "$0")
today=$tests/data/wording.txt
newest=$(printf '%s\n' "$tests"/release/[0-9]* | sort -V | tail -n 1)

printed=$(for transcript in "$newest"/transcripts/*.txt; do
  "$tests/release/record.sh" "$1" "$(head -n 1 "$transcript")"
done)
if [[ ${2-} == --record ]]; then
  printf '%s\n' "$printed" >"$today"
else
  diff -u "$today" - <<<"$printed"
fi
