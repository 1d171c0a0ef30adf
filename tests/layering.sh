#!/usr/bin/env bash
# Usage: layering.sh BUILD_DIRECTORY
# Each part is compiled with the include roots that are listed below, and no other.
# The compiler finds system libraries by itself, so for those the sources are searched.
set -euo pipefail
build=$1
cd "$(dirname "$0")/.."

# A part is known by its target, as under MSYS2 the shell and CMake spell a path differently.
commands_of() { grep "\"command\".*CMakeFiles.\{1,2\}ttt_${1##*/}\.dir" "$build/compile_commands.json"; }

# check DIRECTORY 'PARTS THAT IT SEES' 'LIBRARIES THAT IT INCLUDES'
check() {
  local sees includes
  [[ -d $1 ]]
  sees=$(commands_of "$1" |
    grep -oP '/runtime/(apps/)?\K\w+(?=/include(\\")? )' | sort -u | xargs) || sees="nothing"
  includes=$(grep -rhoP '^#include [<"]\K(boost|Q|\.\.)' "$1" | sort -u | xargs) || :
  echo "$1 sees $sees, and includes ${includes:-no other library}"
  [[ $sees == "$2" && $includes == "${3-}" ]]
}

# Only these know the system. The cube's three guard what they include, and have a standard path.
diff - <(grep -rlE '^# *include <(.*\.h|csignal)>' generator runtime --include '*pp' | sort) <<EOF
runtime/apps/cli/system_posix.cpp
runtime/apps/cli/system_windows.cpp
runtime/cube/search/prover_avx2.cpp
runtime/cube/search/prover_vectors.cpp
runtime/cube/search/transposition_table.cpp
EOF
diff - <(grep -rlE '\b(_WIN32|__APPLE__|__linux__|__unix__)\b' generator runtime | sort) <<EOF
runtime/cube/search/extensions.hpp
runtime/cube/search/transposition_table.cpp
EOF

check runtime/core nothing
check runtime/classic nothing
check runtime/rules 'core rules'
check runtime/grid 'core grid rules'
check runtime/threats 'core rules threats'
check runtime/cube 'core cube'
check runtime/apps/words nothing
check runtime/apps/games 'core games rules words'
check runtime/apps/cli 'cli core games rules words' boost
check runtime/apps/session 'classic core cube games grid rules session threats words'
check runtime/apps/match 'core games match rules session words'
check runtime/apps/web 'core games match rules session web words'
check runtime/apps/spelling 'cli core games rules spelling words'
check runtime/apps/reader 'cli core games reader rules spelling words'
check runtime/apps/settings 'cli core games reader rules session settings spelling words'
check runtime/apps/console 'cli console core games rules session settings words'
check runtime/apps/checking \
  'checking cli console core games reader rules session settings spelling words'
check generator 'cli core games rules words'
# The window is built only where Qt is found.
if commands_of gui >/dev/null; then
  check runtime/apps/gui 'cli core games gui match rules session settings words' Q
fi
