#!/usr/bin/env bash
# Usage: windows.sh DIRECTORY_OF_LINUX_PROGRAMS ZIP
# The programs of the zip that scripts/cross leaves, under Wine.
set -euo pipefail
linux=$1 zip=$2
source_dir=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
export WINEPREFIX=$work/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' LC_ALL=C.UTF-8
unset NO_COLOR DISPLAY
console() { tmux -u -S "$work/tmux" -f /dev/null "$@"; }
trap 'console kill-server 2>/dev/null || :; wineserver -k || :; wineserver -w; rm -r "$work"' EXIT
trap 'echo "windows.sh: line $LINENO failed: $BASH_COMMAND" >&2' ERR
set -E

mkdir "$work"/{bin,files,wine}
unzip -q "$zip" -d "$work/bin"
for program in ttt ttt-gen; do
  printf '#!/bin/sh\nexec wine "%s" "$@"\n' "$work/bin/$program.exe" >"$work/bin/$program"
  chmod +x "$work/bin/$program"
done
PATH=$work/bin:$PATH
cd "$work/files"
wineserver --persistent=120
wineboot --init >/dev/null 2>&1

fails() { if "$@"; then false; fi; }

# grep exits with 1 when nothing matches, and with 2 when it cannot read.
finds_nothing() { [[ $(grep "$@" >&2 || echo $?) == 1 ]]; }

# eventually COMMAND...: within a minute.
eventually() {
  for _ in {1..600}; do
    if "$@"; then return; fi
    sleep 0.1
  done
  console capture-pane -p >&2
  false
}

shows() { console capture-pane -p -e -S - | grep -E "$1" >/dev/null; }

# Wine gives a program a Windows console where it finds a terminal.
start_in_console() {
  console kill-session 2>/dev/null || :
  eventually console new-session -d -x 80 -y 24 "trap : INT; $1; echo ended \$?; sleep 600"
}

are_small_and_need_only_the_system() {
  for program in "$work"/bin/{ttt,ttt-gen}.exe; do
    (($(stat -c %s "$program") <= 3000000))
    x86_64-w64-mingw32-objdump -p "$program" | grep -oP 'DLL Name: \K.*' >../libraries
    finds_nothing -viE '^(kernel32|msvcrt|shell32|advapi32)\.dll$' ../libraries
  done
}

# GCC aligns the stack to only 16 bytes there, so an aligned move of 32 could crash.
the_cube_has_avx2_but_no_aligned_move() {
  x86_64-w64-mingw32-objdump -d "$work/bin/ttt.exe" | grep ymm >vectors
  grep -q vmovdqu vectors
  finds_nothing -E 'vmov(dqa|aps|apd|nt)' vectors
}

the_runtime_compiles_against_the_table() {
  mkdir ttt
  ttt-gen --output 'ttt\table.hpp'
  echo '#include <ttt/game.hpp>
    int main(int, char** words) { return ttt::Game{}.getBestMove(words[1]); }' >main.cpp
  x86_64-w64-mingw32-g++-posix -std=c++17 -static -I. -I"$source_dir"/runtime/{core,classic}/include main.cpp
  [[ $(wine a.exe X--XXOOO- || echo $?) == 8 ]]
}

output_is_replaced_whole_or_not_at_all() {
  ttt-gen --output table
  touch -d @1000 table
  ttt-gen --output table
  [[ $(stat -c %Y table) == 1000 ]]
  ln table old
  ttt-gen --format csv --output table
  "$linux/ttt-gen" --check old
  for path in missing/table table/table .; do
    fails ttt-gen --output $path 2>../said
    grep -q "cannot write $path: " ../said
  done
  ttt-gen --output NUL
  start_in_console 'ttt-gen --rows 2 --columns 7 --in-a-row 7 --format json --output table'
  eventually compgen -G '.ttt-gen-*' >/dev/null
  console send-keys C-c
  eventually shows 'ended [1-9]'
  "$linux/ttt-gen" --format csv --check table
  [[ $(ls -A) == $'old\ntable' ]]
}

names_may_be_outside_ascii() {
  mkdir Zoë
  ttt-gen --format csv --output 'Zoë/井 😀.csv'
  "$linux/ttt-gen" --format csv --check 'Zoë/井 😀.csv'
  ttt check --complete 'Zoë/井 😀.csv' >/dev/null
  [[ $(ttt best --marks ❌,⭕,⬜ ❌⬜⬜❌❌⭕⭕⭕⬜) == 8 ]]
  [[ $(ttt check 井 2>&1 || :) == 'ttt: cannot read 井: No such file or directory' ]]
  start_in_console 'ttt referee'
  eventually shows "one's name"
  console send-keys Zoë Enter Жанна Enter
  eventually shows 'Zoë plays X and moves first; Жанна plays O'
}

colour_is_for_a_console_alone() {
  start_in_console 'ttt analyze X--------; NO_COLOR=1 ttt analyze X-O------'
  eventually shows 'ended 0'
  console capture-pane -p -e >../screen
  [[ $(grep -cP '33m|93m' ../screen) == 1 ]]
  ttt analyze X-------- >../piped
  finds_nothing $'\e' ../piped
}

control_c_ends_a_search() {
  start_in_console "ttt review --json --game cube $(echo {0..26})"
  eventually shows Thinking
  console send-keys C-c
  eventually shows 'ended [1-9]'
  console capture-pane -p -S - >../screen
  finds_nothing '"ply":27' ../screen
}

a_program_drives_it_through_pipes() {
  coproc ttt best
  for question in X--XXOOO-:8 --OXXO--X:0; do
    printf '%s\r\n' "${question%:*}" >&"${COPROC[1]}"
    read -rt 60 answer <&"${COPROC[0]}"
    [[ $answer == "${question#*:}" ]]
  done
  kill "$COPROC_PID"
  [[ $(ttt-gen --format json 2>../said | head -n 1 || :) == '{' && ! -s ../said ]]
}

for check in are_small_and_need_only_the_system the_cube_has_avx2_but_no_aligned_move \
  the_runtime_compiles_against_the_table \
  output_is_replaced_whole_or_not_at_all names_may_be_outside_ascii colour_is_for_a_console_alone \
  control_c_ends_a_search a_program_drives_it_through_pipes; do
  echo "Windows: ${check//_/ }"
  $check
  find . -mindepth 1 -delete
done
"$source_dir/tests/cross/same_as_linux.sh" "$linux" "$work/bin"
