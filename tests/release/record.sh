#!/usr/bin/env bash
# Usage: record.sh DIRECTORY_OF_TTT COMMAND
# Prints a transcript: the command, all that it printed, and the exit status of each program.
set -euo pipefail
PATH=$(cd "$1" && pwd):$PATH
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
cd "$work"

noting_status() {
  local status=0
  command "$@" || status=$?
  echo -n " $status" >>statuses
  return $status
}
export -f noting_status

: >statuses
printed=$(bash -c 'ttt() { noting_status ttt "$@"; }; ttt-gen() { noting_status ttt-gen "$@"; }
  '"$2" </dev/null 2>/dev/null) || :
printf '%s\n%s\nexit status:%s\n' "$2" "$printed" "$(<statuses)"
