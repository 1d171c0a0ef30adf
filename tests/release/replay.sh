#!/usr/bin/env bash
# Usage: replay.sh DIRECTORY_OF_TTT [TRANSCRIPT...]
# A transcript is a command and what a release printed for it, and is never edited. This runs each
# command again, and compares the facts that a program relies on. tests/wording.sh has the rest.
set -euo pipefail
programs=$1
shift
here=$(dirname "$0")
(($# > 0)) || set -- "$here"/*/transcripts/*.txt

facts() {
  local patterns=(
    '(Do you want to play|Play again|Which \w+|X or O)\? \(.*?\)' # questions
    '(Enter player|Pick a|\S+ move \([XO]\)).*?: '
    '[?:)] $'
    '(The computer plays|Hint: play) .*' # moves
    '^\|[XO ]+\|$'
    '^(\d+|none|error)( \w+)*$'
    '^\{.*' # JSON
    '^exit status:.*')
  # The value of "reason" is a sentence.
  tail -n +2 | grep -oP "$(IFS='|' && echo "${patterns[*]}")" | sed -E 's/("reason":)"[^"]*"/\1/'
}

# A fact may gain something before its closing bracket: a question more choices, an object more fields.
keeps() { [[ $2 == "$1" || ($1 == *[\)\}] && $2 == "${1%?}"[,\;]*) ]]; }

for transcript in "$@"; do
  echo "$transcript"
  released=$(facts <"$transcript")
  today=$("$here/record.sh" "$programs" "$(head -n 1 "$transcript")" | facts)
  # Both lists end with the exit status, so neither can be longer unnoticed.
  while IFS= read -r was; do
    IFS= read -r now <&3 || :
    keeps "$was" "$now" && continue
    printf 'The release: %s\nToday:       %s\n' "$was" "$now"
    exit 1
  done <<<"$released" 3<<<"$today"
done
