#!/usr/bin/env bash
# Usage: build.sh [COMMIT...]
# How long a newcomer waits in a fresh clone, with the packages installed. By default it times the
# last commit, beside release 1.4.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
unset TTT_BUILD_DIR
(($# > 0)) || set -- HEAD ecbe0ce

for commit in "$@"; do
  for script in play test; do
    git clone -q --no-checkout "$root" "$work/clone"
    git -C "$work/clone" checkout -q "$(git -C "$root" rev-parse "$commit")"
    command time -o "$work/time" -f '%e %U %S' "$work/clone/scripts/$script" </dev/null &>"$work/log" ||
      { tail -n 40 "$work/log" >&2 && false; }
    awk -v name="$commit, scripts/$script" \
      '{ printf "%s: %.0f s, and %.0f s of processor time\n", name, $1, $2 + $3 }' "$work/time"
    rm -rf "$work/clone"
  done
done
