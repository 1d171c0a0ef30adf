# shellcheck shell=bash
# What the scripts share: installing packages and building. All chatter goes to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build_dir=${TTT_BUILD_DIR:-$root/build}
jobs=$(getconf _NPROCESSORS_ONLN)

# Debian's names, by purpose.
packages_for() {
  case $1 in
    build) echo g++ cmake make libboost-program-options-dev nlohmann-json3-dev ;;
    gui) echo qt6-base-dev qt6-qpa-plugins libgl-dev fonts-dejavu-core ;;
    test) echo libboost-test-dev ;;
    toolchains)
      echo git python3 nodejs clang lld gcc-avr avr-libc simavr arduino-core-avr dpkg-dev file \
        g++-aarch64-linux-gnu qemu-user libc++-dev libc++abi-dev bsdutils arduino-builder \
        libsimavr-dev default-jdk-headless node-typescript chromium fonts-dejavu-core mypy \
        python3-pip python3-setuptools python3-wheel
      # Other builds of Node.js bring their own npm, and conflict with Debian's.
      command -v npm >/dev/null || echo npm ;;
    lint) echo clang-format clang-tidy shellcheck mypy node-typescript desktop-file-utils ;;
    sanitizers) echo clang libclang-rt-dev ;;
    bench) echo mawk time xvfb xauth x11-utils ;;
  esac
}

# install_packages PURPOSE...
install_packages() {
  local purpose package wanted=() missing=() as_root=()
  for purpose in "$@"; do
    for package in $(packages_for "$purpose"); do wanted+=("$package"); done
  done
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "ttt needs your system's versions of these Debian packages: ${wanted[*]}" >&2
    return
  fi
  for package in "${wanted[@]}"; do
    dpkg-query --show --showformat '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  echo "Installing with apt: ${missing[*]}" >&2
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "That needs root, and there is no sudo. Trying to build without them." >&2
      return
    fi
    as_root=(sudo)
  fi
  # Standard input belongs to the game.
  {
    "${as_root[@]}" apt-get update || echo "apt-get update failed; trying the lists at hand."
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
      apt-get install --yes --no-install-recommends "${missing[@]}"
  } </dev/null >&2
}

# configure [CMAKE_OPTION...]
configure() {
  cmake -S "$root" -B "$build_dir" --log-level=NOTICE "$@" </dev/null >&2
}

# build TARGET...
build() {
  cmake --build "$build_dir" --parallel "$jobs" --target "$@" </dev/null >&2
}
