#!/usr/bin/env bash
# `ttt best` on a file of plain boards, beside awk looking each up in an array. Medians of 11 runs.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
cd "$work"

ttt-gen --format csv | awk -F , 'NR > 1 { gsub(/\./, "-", $2); print $2, $3 }' >table

measure() {
  local name=$1 start median
  shift
  median=$(for _ in {1..11}; do
    start=${EPOCHREALTIME/[.,]/}
    "$@" <boards >"$name.out"
    echo $((${EPOCHREALTIME/[.,]/} - start))
  done | sort -n | sed -n 6p)
  command time -o memory -f %M "$@" <boards >/dev/null
  printf '%-4s %8d boards %5d.%d ms %6d KB\n' "$name" "$count" \
    $((median / 1000)) $((median % 1000 / 100)) "$(<memory)"
}

for count in 100000 1000000; do
  awk -v count=$count '{ all[NR] = $1 } END { while (count--) print all[1 + int(rand() * NR)] }' \
    table >boards
  measure ttt ttt best
  # shellcheck disable=SC2016  # The dollars are awk's.
  measure mawk mawk 'BEGIN { while ((getline <"table") > 0) move[$1] = $2 } { print move[$0] }'
  cmp ttt.out mawk.out
done
