#!/usr/bin/env bash
# Usage: reader.sh BASELINE_BIN
# `ttt` on a million rows of each kind, beside release 1.1, and beside awk looking each board up in
# an array. The programs take turns, and each time is the median of 5.
set -euo pipefail
baseline=$1/ttt
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
cd "$work"

ttt-gen --format csv | awk -F , 'NR > 1 { gsub(/\./, "-", $2); print $2, $3 }' >table
awk '{ all[NR] = $0 } END { while (count++ < 1000000) print all[1 + int(rand() * NR)] }' table >rows

# once NAME COMMAND...
once() {
  local name=$1 start=${EPOCHREALTIME/[.,]/}
  shift
  command time -o "$name.memory" -f %M "$@" <input >"$name.out" 2>/dev/null
  echo $((${EPOCHREALTIME/[.,]/} - start)) >>"$name.times"
}

# compare TITLE COMMAND [AWK_PROGRAM]
compare() {
  local name run
  rm -f ./*.times
  for ((run = 0; run < 5; run++)); do
    once ttt ttt "$2"
    once 1.1 "$baseline" "$2"
    [[ -z ${3-} ]] || once mawk mawk "BEGIN { while ((getline <\"table\") > 0) move[\$1] = \$2 } $3"
  done
  for name in ttt 1.1 ${3:+mawk}; do
    cmp ttt.out "$name.out"
    printf '%-32s %-4s %6d ms %6d KB\n' "$1" "$name" \
      $(($(sort -n "$name.times" | sed -n 3p) / 1000)) "$(<"$name.memory")"
  done
}

cut -d ' ' -f 1 rows >input
# shellcheck disable=SC2016  # The dollars are awk's.
compare 'best, plain boards' best '{ print move[$0] }'

{ echo board,move; tr ' ' , <rows; } >input
compare 'best, board,move CSV' best
compare 'check, board,move CSV' check

sed -E 's/(.*) (.*)/{"board": "\1", "move": \2}/' rows >input
# shellcheck disable=SC2016
compare 'best, JSON Lines' best 'BEGIN { FS = "\"" } { print move[$4] }'
compare 'check, JSON Lines' check

for keys in 500 5000; do
  awk -v keys=$keys 'BEGIN {
    for (key = 0; key < keys; key++) members = members "\"" key "\":0,"
    for (row = 0; row < 500000 / keys; row++) print "{" members "\"board\":\"X--------\"}" }' >input
  compare "best, 500,000 keys, $keys a line" best
done
