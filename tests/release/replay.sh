#!/usr/bin/env bash
# Usage: replay.sh DIRECTORY_OF_TTT [TRANSCRIPT_TO_RECORD...]
# The first line of a transcript is a command. The rest is what a release printed for it, and the
# exit status of each program that it ran. A patch beside a transcript is a change that a later
# release made on purpose; one that touches a question is an upgrade step in docs/development.md.
set -euo pipefail
PATH=$1:$PATH
shift
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

noting_status() {
  local status=0
  command "$@" || status=$?
  echo -n " $status" >>statuses
  return $status
}

run() (
  local script
  script=$(head -n 1 "$1")
  cd "$work"
  : >statuses
  export -f noting_status
  printed=$(bash -c 'ttt() { noting_status ttt "$@"; }; ttt-gen() { noting_status ttt-gen "$@"; }
    '"$script" </dev/null 2>/dev/null) || :
  printf '%s\nexit status:%s\n' "$printed" "$(<statuses)"
)

pinned() {
  if [[ -e ${1%.txt}.patch ]]; then
    patch --silent --fuzz 0 --output - "$1" "${1%.txt}.patch"
  else
    cat "$1"
  fi | tail -n +2
}

# What a program that drives ours can feel: the questions, the moves, the JSON and the statuses.
# It is compared before any filter.
essentials() {
  local patterns=(
    '(Do you want to play|Play again|Which \w+|X or O)\? \(.*?\) '
    '(Enter player|Pick a|\S+ move \([XO]\)).*?: '
    '[?:)] $'
    '(The computer plays|Hint: play) .*'
    '^(\d+|none|error)( \w+)*$'
    '^\{.*'
    '^exit status:.*')
  grep -oP "$(IFS='|' && echo "${patterns[*]}")"
}

# The sentences that releases after $1 say besides. The rest must be the same to the letter.
without_additions() {
  local since_1_1='
    s/The numbered marks show [^\n]*\n\n(  [^\n]*\n)+\n//g
    s/Nobody can win [^\n]*\n//g
    s/(Score for [^\n]*\n)Score for [^\n]*\n/\1/g'
  local since_1_0='
    s/(Hint: play [0-9]+\.\n)It [^.]*\.\n/\1/g
    s/  redo   [^\n]*\n//g
    s/Move [0-9]+, [^.]*\.[^.]*\.\nType back [^\n]*\n//g
    s/, undo or back/ or undo/g
    s/For a row you may also [^\n]*\n//g
    s/positions answered: [^\n]*\n//g'
  [[ $1 == 1.0 ]] || since_1_0=
  sed -zE "$since_1_1$since_1_0"
}

for transcript in "$@"; do
  { head -n 1 "$transcript" && run "$transcript"; } >"$work/recorded"
  cp "$work/recorded" "$transcript"
done
(($# == 0)) || exit 0

for transcript in "$(dirname "$0")"/*/transcripts/*.txt; do
  echo "$transcript"
  release=$(basename "${transcript%/transcripts/*}")
  expected=$(pinned "$transcript")
  printed=$(run "$transcript")
  diff <(essentials <<<"$expected") <(essentials <<<"$printed")
  diff - <(without_additions "$release" <<<"$printed") <<<"$expected"
done
