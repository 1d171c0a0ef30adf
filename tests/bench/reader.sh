#!/usr/bin/env bash
# Usage: reader.sh, with ttt and ttt-gen on the PATH
# Times ttt on a million rows of each kind, beside mawk looking each board up in an array. mawk
# checks nothing, and cuts the JSON at its quotes. The two take turns, and each time is the median
# of 5 runs.
set -euo pipefail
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

# compare TITLE AWK_SEPARATOR AWK_CONDITION AWK_BOARD [AWK_MOVE]
# With a move, it times `ttt check`, and otherwise `ttt best`.
compare() {
  local name run command=best program="$3 { print move[$4] }"
  if [[ -n ${5-} ]]; then
    command=check
    program="$3 { rows++; best += move[$4] == $5 } END { print best, \"of\", rows, \"moves are best\" }"
  fi
  rm -f ./*.times
  for ((run = 0; run < 5; run++)); do
    once ttt ttt "$command"
    once mawk mawk -F "$2" "BEGIN { while ((getline line <\"table\") > 0) {
      split(line, words, \" \"); move[words[1]] = words[2] } } $program"
  done
  tail -n "$(wc -l <mawk.out)" ttt.out | cmp - mawk.out
  for name in ttt mawk; do
    printf '%-6s %-28s %-4s %6d ms %6d KB\n' "$command" "$1" "$name" \
      $(($(sort -n "$name.times" | sed -n 3p) / 1000)) "$(<"$name.memory")"
  done
}

# shellcheck disable=SC2016  # The dollars are awk's.
{
  cut -d ' ' -f 1 rows >input
  compare 'plain boards' , 1 '$1'

  { echo board,move; tr ' ' , <rows; } >input
  compare 'board,move CSV' , 'NR > 1' '$1'
  compare 'board,move CSV' , 'NR > 1' '$1' '$2'

  sed -E 's/(.*) (.*)/{"board": "\1", "move": \2}/' rows >input
  compare 'JSON Lines' '"' 1 '$4'
  compare 'JSON Lines' '"' 1 '$4' 'substr($7, 3, 1)'

  sed -E 's/(.*) (.*)/{"board": "\1", "move": \2, "by": "Ann"}/' rows >input
  compare 'JSON Lines, a third key' '"' 1 '$4'

  # The time must not grow with the square of the count of keys.
  for keys in 500 5000; do
    awk -v keys=$keys 'BEGIN {
      for (key = 0; key < keys; key++) members = members "\"" key "\":0,"
      for (row = 0; row < 500000 / keys; row++) print "{" members "\"board\":\"X--------\"}" }' >input
    compare "500,000 keys, $keys a line" '"' 1 '$(NF - 1)'
  done
}
