#!/usr/bin/env bash
# A compiler launcher for projects that build ttt from source. An embedded library asks for -O3, which
# takes three times as long to compile as $LEVEL. With $SHARES, it takes the object that $BUILD made of
# the same source with the same macros and standard, once the preprocessor has found every header.
set -euo pipefail

meaning_of() {
  grep -oP ' (-D(?!NDEBUG|CMAKE_INTDIR)\w+|-std=\w+\K\+\+\w+)' <<<"$1" | sort
}

if [[ -n ${SHARES-} && $* =~ \ -o\ ([^ ]*(CMakeFiles/[^/]*\.dir/)(Debug/)?([^ ]*)) ]]; then
  object=${BASH_REMATCH[1]} name=${BASH_REMATCH[2]}${BASH_REMATCH[4]}
  built=$(find "$BUILD" -path "*/$name" -print -quit)
  if [[ -n $built && $(meaning_of "$(grep -F "$name -c" "$BUILD"/compile_commands.json)") == "$(meaning_of "$*")" ]]; then
    "$@" -E
    exec cp "$built" "$object"
  fi
fi
exec "$@" -g0 "${LEVEL:--Og}"
