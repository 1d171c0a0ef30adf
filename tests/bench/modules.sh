#!/usr/bin/env bash
# Usage: modules.sh DIRECTORY_OF_RELEASE_1.1
# Sizes and speeds of the Python, JavaScript and Java files, beside release 1.1 and a plain minimax.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
cd "$work"

large=(--rows 4 --columns 4 --in-a-row 4 --layout symmetric)
write_modules() {
  mkdir "$1"
  "$2" --format python --output "$1/ttt.py"
  "$2" --format js --output "$1/ttt.mjs"
  "$2" --format java --output "$1/Ttt.java"
  "$2" --format python "${large[@]}" --output "$1/large.py"
  "$2" --format js "${large[@]}" --output "$1/large.mjs"
}
write_modules now ttt-gen
write_modules 1.1 "$1/ttt-gen"
mkdir minimax
cp "$here/modules/minimax.py" minimax/ttt.py
cp "$here/modules/minimax.mjs" minimax/ttt.mjs
ttt-gen --format boards >boards.txt
: >empty.mjs

# row TITLE COMMAND... runs the command in each folder. A dash is for what a folder lacks.
row() {
  local folder
  printf '%-52s' "$1"
  for folder in now 1.1 minimax; do
    printf ' %9s' "$(cd $folder && "${@:2}" 2>/dev/null || echo -)"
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

printf '%-52s %9s %9s %9s\n' '' now 1.1 minimax
for file in ttt.py ttt.mjs Ttt.java; do row "$file, bytes" size $file; done
row 'chooseMove in a bundle, minified and gzipped, bytes' bundle
row 'JavaScript: import and first move, ms' median 21 first_answer ttt.mjs 9
row 'JavaScript: the same for 4x4, ms' median 5 first_answer large.mjs 16
row 'Python: import, ms' median 11 python import ttt
row 'Python: the same for 4x4, ms' median 5 python import large
for name in best_move analyze choose_move; do row "Python: $name, microseconds" python call $name; done
