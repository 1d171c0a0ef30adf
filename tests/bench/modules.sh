#!/usr/bin/env bash
# Sizes and speeds of the Python, JavaScript and Java files, beside a plain minimax.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
cd "$work"

mkdir ttt minimax
large=(--rows 4 --columns 4 --in-a-row 4 --layout symmetric)
ttt-gen --format python --output ttt/ttt.py
ttt-gen --format js --output ttt/ttt.mjs
ttt-gen --format java --output ttt/Ttt.java
ttt-gen --format python "${large[@]}" --output ttt/large.py
ttt-gen --format js "${large[@]}" --output ttt/large.mjs
cp "$here/modules/minimax.py" minimax/ttt.py
cp "$here/modules/minimax.mjs" minimax/ttt.mjs
ttt-gen --format boards >boards.txt
: >empty.mjs

# row TITLE FOLDERS COMMAND... runs the command in each of the folders.
row() {
  local folder figure
  printf '%-56s' "$1"
  for folder in $2; do
    figure=$(cd "$folder" && "${@:3}")
    printf ' %9s' "$figure"
  done
  echo
}
size() { wc -c <"$1"; }
bundle() {
  echo 'export { chooseMove } from "./ttt.mjs"' | esbuild --bundle --minify --format=esm | gzip -9 | wc -c
}
median() {
  local run times=
  for ((run = 0; run < $1; run++)); do times+=$("${@:2}")$'\n' || return; done
  printf %s "$times" | sort -n | sed -n "$(($1 / 2 + 1))p"
}
# The first import of a process also starts Node's loader, whatever the module.
first_answer() {
  node --input-type=module -e "await import('../empty.mjs');
    const start = performance.now();
    (await import('./$1')).chooseMove('-'.repeat($2));
    console.log((performance.now() - start).toFixed(1))"
}
python() { PYTHONPATH=. python3 -B "$here/modules/time_calls.py" "$@" <../boards.txt; }

both='ttt minimax'
printf '%-56s %9s %9s\n' '' ttt minimax
for file in ttt.py ttt.mjs; do row "$file, bytes" "$both" size $file; done
row 'Ttt.java, bytes' ttt size Ttt.java
row 'chooseMove in a bundle, minified and gzipped, bytes' "$both" bundle
row 'JavaScript: import and first move, ms' "$both" median 21 first_answer ttt.mjs 9
row 'JavaScript: the same for 4x4, ms' ttt median 5 first_answer large.mjs 16
row 'Python: import and first move, ms' "$both" median 7 python start ttt 9
row 'Python: the same for 4x4, ms' ttt median 5 python start large 16
row 'Python: best_move, microseconds' "$both" python first best_move
for name in analyze choose_move; do
  row "Python: $name on a new board, microseconds" ttt median 5 python first $name
  row "Python: $name on the same board again, microseconds" ttt median 5 python again $name
done
