#!/usr/bin/env bash
# Usage: same_as_linux.sh DIRECTORY_OF_LINUX_PROGRAMS DIRECTORY_OF_OTHERS
# Another build of ttt and ttt-gen must give the same bytes and statuses as the one under test.
set -euo pipefail
linux=$1 other=$2
tests=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
cd "$work"
compared=0

# same INPUT PROGRAM ARGUMENT...
same() {
  local build status
  for build in linux other; do
    status=0
    "${!build}/$2" "${@:3}" <"$1" >$build.out 2>$build.err || status=$?
    echo "status $status" >>$build.err
  done
  [[ -s linux.out ]] && cmp linux.out other.out && cmp linux.err other.err && ((++compared)) && return
  echo "These differ, or print nothing: ${*:2}" >&2
  return 1
}

formats=$("$linux/ttt-gen" --format '?' 2>&1 | grep -oP 'takes \K.*(?=, not)' | sed 's/,\| or//g') || :
for format in ${formats:?}; do
  same /dev/null ttt-gen --format "$format"
  "$other/ttt-gen" --format "$format" --output written
  cmp linux.out written
  [[ $format == cpp ]] || same /dev/null ttt-gen --format "$format" --layout symmetric --columns 4 --misere
done
same /dev/null ttt-gen --format c --layout minimal
same /dev/null ttt-gen --stats --columns 4

printf '%s\n' {-,X,O}{-,X,O}{-,X,O}{-,X,O}{-,X,O}{-,X,O}{-,X,O}{-,X,O}{-,X,O} >boards
same boards ttt analyze --json
for level in easy hard very-hard; do same boards ttt best --level $level --seed 1; done

# Every move of an early cube takes seconds, so those get their best move alone.
cut -d, -f1 "$tests"/data/cube-{values,hard}.csv | grep -v board >cubes
same cubes ttt best --seed 1
grep -E '([XO]-*){8}' cubes >later
same later ttt analyze --json

tail -q -n +2 "$tests"/data/grid-{values,hard}.csv >grids
mapfile -t rule_sets < <(cut -d, -f1-4 grids | sort -u)
for rules in "${rule_sets[@]}"; do
  IFS=, read -r rows columns length misere <<<"$rules"
  grep "^$rules," grids | cut -d, -f5 >some
  options=(--rows "$rows" --columns "$columns" --in-a-row "$length")
  ((misere == 0)) || options+=(--misere)
  same some ttt analyze --json "${options[@]}"
done

# The search for threats counts nodes and not time, so a seed gives one game everywhere.
printf '%s\n' hint {0..63} {1..4}{1..4}{1..4} next review >moves
for game in 4x4x4 6x6 8x8; do same moves ttt play --game $game --seed 1; done

"$tests/release/replay.sh" "$other" >replayed || { tail -n 20 replayed >&2 && false; }
echo "$compared commands gave Linux's bytes, and $(wc -l <replayed) seeded transcripts are the same"
