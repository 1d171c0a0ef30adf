# shellcheck shell=bash
# What the scripts share: installing packages and building. All chatter goes to standard error.
# It must run under a Mac's bash 3.2, where `set -u` takes an empty array for an unset one. So lists
# of packages are plain words.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build_dir=${TTT_BUILD_DIR:-$root/build}
tools_dir=${XDG_CACHE_HOME:-${HOME:-/tmp}/.cache}/ttt-tools # For what no system package has.
jobs=$(getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)

has() { command -v "$1" >/dev/null; }

# Each package manager has three functions: its names for a purpose, whether it has installed a
# package, and how it installs some.

apt_packages() {
  case $1 in
    build) echo g++ cmake make libboost-program-options-dev ;;
    gui) echo qt6-base-dev qt6-qpa-plugins libgl-dev fonts-dejavu-core ;;
    test) echo libboost-test-dev ;;
    toolchains)
      echo git python3 nodejs clang lld gcc-avr avr-libc simavr arduino-core-avr dpkg-dev file \
        g++-aarch64-linux-gnu qemu-user libc++-dev libc++abi-dev bsdutils arduino-builder \
        libsimavr-dev qt6-base-private-dev default-jdk-headless node-typescript chromium fonts-dejavu-core mypy \
        python3-pip python3-setuptools python3-wheel python3-numpy ninja-build esbuild
      # Other builds of Node.js bring their own npm, and conflict with Debian's.
      has npm || echo npm ;;
    lint)
      echo clang-format clang-tidy shellcheck mypy node-typescript pyflakes3 desktop-file-utils qt6-base-private-dev
      has npm || echo npm ;;
    browsers) echo python3-selenium chromium chromium-driver firefox-esr webkit2gtk-driver xvfb xauth \
      fonts-dejavu-core ;;
    python) has python3 || echo python3 ;;
    page) echo emscripten ;;
    sanitizers) echo clang libclang-rt-dev ;;
    bench) echo git mawk time xvfb xauth x11-utils python3 nodejs esbuild ;;
    rival) echo fairy-stockfish ;;
    sources) echo xz-utils bzip2 ;;
    windows) echo g++-mingw-w64-x86-64-posix ;;
    wine) echo wine wine64 tmux unzip ;;
    libc++) echo clang-16 ;;
  esac
}

apt_has() {
  dpkg-query --show --showformat '${Status}\n' "$1" 2>/dev/null | grep -q 'ok installed'
}

# apt_patiently COMMAND...
# A new machine updates itself in its first minutes, and holds apt's locks meanwhile. apt's own
# DPkg::Lock::Timeout waits for only one of them.
apt_patiently() {
  local errors status waited=0 patience=600
  while :; do
    status=0
    { errors=$("$@" 2>&1 >&3); } 3>&1 || status=$?
    [[ $status != 0 && $errors == *'Could not get lock'* && $waited -lt $patience ]] || break
    ((waited > 0)) || echo "Another program is using apt. Waiting up to $((patience / 60)) minutes for it."
    sleep 2
    waited=$((waited + 2))
  done
  [[ -z $errors ]] || echo "$errors"
  return $status
}

apt_install() {
  local as_root=env
  if ((EUID != 0)); then
    if ! has sudo; then
      echo "That needs root, and there is no sudo. Trying to build without them."
      return
    fi
    as_root=sudo
  fi
  # In English, so that a lock can be told from other failures.
  apt_patiently $as_root env LC_ALL=C apt-get update ||
    echo "apt-get update failed; trying the lists at hand."
  apt_patiently $as_root env LC_ALL=C DEBIAN_FRONTEND=noninteractive \
    apt-get install --yes --no-install-recommends "$@"
}

# The compiler comes with Apple's command line tools, which Homebrew itself needs.
brew_packages() {
  case $1 in
    build) echo cmake boost ;;
    gui) echo qtbase ;;
    test) echo bash coreutils findutils gnu-sed grep ;;
  esac
}

brew_has() { brew list --versions "$1" >/dev/null 2>&1; }
brew_install() { brew install "$@"; }

pacman_packages() {
  local name
  case $1 in
    build) for name in cc cmake ninja boost; do echo "$MINGW_PACKAGE_PREFIX-$name"; done ;;
    gui) echo "$MINGW_PACKAGE_PREFIX-qt6-base" ;;
    test) echo diffutils ;;
  esac
}

pacman_has() { pacman -Q "$1" >/dev/null 2>&1; }
pacman_install() { pacman -S --needed --noconfirm "$@"; }

# Prints apt, brew, pacman (MSYS2's, in a shell with a compiler of its own, such as UCRT64) or nothing.
package_manager() {
  if [[ -n ${MINGW_PACKAGE_PREFIX-} ]] && has pacman; then
    echo pacman
  elif [[ $(uname -s) != Darwin ]] && has apt-get && has dpkg-query; then
    echo apt
  elif has brew; then
    echo brew
  fi
}

# install_packages PURPOSE...
install_packages() {
  local manager purpose package missing=
  manager=$(package_manager)
  for purpose in "$@"; do
    for package in $("${manager:-apt}_packages" "$purpose"); do
      [[ -n $manager ]] && "${manager}_has" "$package" || missing="$missing $package"
    done
  done
  if [[ -z $manager ]]; then
    echo "There is no apt, Homebrew or MSYS2 pacman (use its UCRT64 shell) to install with." >&2
    echo "ttt needs your system's versions of these Debian packages:$missing" >&2
  elif [[ -n $missing ]]; then
    echo "Installing with $manager:$missing" >&2
    # Standard input belongs to the game.
    # shellcheck disable=SC2086  # A word for each package.
    "${manager}_install" $missing </dev/null >&2
  fi
}

# install_from_conda_forge FOLDER PACKAGE
install_from_conda_forge() {
  micromamba create --yes --quiet --prefix "$1" --override-channels --channel conda-forge "$2" </dev/null >&2
}

# Debian has Firefox but not its driver, which comes from conda-forge.
install_geckodriver() {
  if has geckodriver || [[ -x $tools_dir/bin/geckodriver ]]; then return; fi
  if has micromamba; then
    install_from_conda_forge "$tools_dir" geckodriver
  else
    echo "To test the page in Firefox, put geckodriver or micromamba on the PATH." >&2
  fi
}

# Debian's ESLint is too old to read the page's JavaScript.
install_eslint() {
  [[ -x $tools_dir/eslint/node_modules/.bin/eslint ]] ||
    npm install --silent --prefix "$tools_dir/eslint" eslint@8.57.1 </dev/null >&2
}

# configure [CMAKE_OPTION...]
configure() {
  cmake -S "$root" -B "$build_dir" --log-level=NOTICE ${1+"$@"} </dev/null >&2
}

# build TARGET...
build() {
  cmake --build "$build_dir" --config Release --parallel "$jobs" --target "$@" </dev/null >&2
}
