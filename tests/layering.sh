#!/usr/bin/env bash
# Usage: layering.sh BUILD_DIRECTORY
# Each part is compiled with the include roots that docs/development.md allows it, and no other.
# The compiler finds system libraries by itself, so for those the sources are searched.
set -euo pipefail
build=$1
cd "$(dirname "$0")/.."

# check DIRECTORY 'PARTS THAT IT SEES' 'LIBRARIES THAT IT INCLUDES'
check() {
  local sees includes
  sees=$(grep -h "\"command\".* -c \"\?$PWD/$1/" "$build/compile_commands.json" |
    grep -oP '/runtime/(apps/)?\K\w+(?=/include )' | sort -u | xargs) || sees="nothing"
  includes=$(grep -rhoP '^#include [<"]\K(boost|nlohmann|Q|\.\.)' "$1" | sort -u | xargs) || :
  echo "$1 sees $sees, and includes ${includes:-no other library}"
  [[ $sees == "$2" && $includes == "${3-}" ]]
}

# Only these know the system. The cube's two guard what they include, and have a standard path.
diff - <(grep -rlE '^# *include <(.*\.h|csignal)>' generator runtime --include '*pp' | sort) <<EOF
runtime/apps/cli/system_posix.cpp
runtime/apps/cli/system_windows.cpp
runtime/cube/search/prover_avx2.cpp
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
check runtime/cube 'core cube'
check runtime/apps/words nothing
check runtime/apps/cli 'cli core rules words' boost
check runtime/apps/session 'classic core cube grid rules session words'
check runtime/apps/settings 'cli core reader rules session settings words'
check runtime/apps/reader 'cli core reader rules words' nlohmann
check runtime/apps/console 'cli console core reader rules session settings words' nlohmann
check generator 'cli core rules words'
[[ ! -d $build/runtime/apps/gui ]] || check runtime/apps/gui 'cli core gui rules session settings words' Q
