#!/usr/bin/env bash
# `ttt best` on plain boards and on JSON Lines, beside awk looking each board up in an array.
# Medians of 11 runs, or of 3 for JSON Lines.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
cd "$work"

ttt-gen --format csv | awk -F , 'NR > 1 { gsub(/\./, "-", $2); print $2, $3 }' >table

measure() {
  local name=$1 start median
  shift
  median=$(for ((run = 0; run < runs; run++)); do
    start=${EPOCHREALTIME/[.,]/}
    "$@" <boards >"$name.out"
    echo $((${EPOCHREALTIME/[.,]/} - start))
  done | sort -n | sed -n "$((runs / 2 + 1))p")
  command time -o memory -f %M "$@" <boards >/dev/null
  printf '%-4s %8d %-10s %5d.%d ms %6d KB\n' "$name" "$count" "$kind" \
    $((median / 1000)) $((median % 1000 / 100)) "$(<memory)"
}

kind=boards runs=11
for count in 100000 1000000; do
  awk -v count=$count '{ all[NR] = $1 } END { while (count--) print all[1 + int(rand() * NR)] }' \
    table >boards
  measure ttt ttt best
  # shellcheck disable=SC2016  # The dollars are awk's.
  measure mawk mawk 'BEGIN { while ((getline <"table") > 0) move[$1] = $2 } { print move[$0] }'
  cmp ttt.out mawk.out
done

kind='JSON Lines' runs=3
sed -i 's/.*/{"board": "&", "move": 4}/' boards
measure ttt ttt best
# shellcheck disable=SC2016
measure mawk mawk 'BEGIN { while ((getline <"table") > 0) move[$1] = $2; FS = "\"" } { print move[$4] }'
cmp ttt.out mawk.out
