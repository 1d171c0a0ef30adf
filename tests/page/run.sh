#!/usr/bin/env bash
# Usage: run.sh DIRECTORY_OF_TTT BROWSER [PYTHON_ARGUMENT...]
# Plays the page in chromium, firefox or webkit. With arguments, it runs those in place of the tests.
set -euo pipefail
programs=$1
export TTT_BROWSER=$2
shift 2
(($# > 0)) || set -- -m unittest discover
cd "$(dirname "$0")"
# shellcheck source=scripts/common.sh
source ../../scripts/common.sh
PATH=$programs:$PATH:$tools_dir/bin

python=(/usr/bin/python3 -B -W ignore::DeprecationWarning) # Debian's, which has Selenium.
case $TTT_BROWSER in
  chromium) tools=(chromium chromedriver) ;;
  firefox) tools=(geckodriver firefox-esr) ;;
  webkit) tools=(WebKitWebDriver xvfb-run) python=(xvfb-run --auto-servernum --server-args '-screen 0 1280x1024x24' "${python[@]}") ;;
esac
missing=
/usr/bin/python3 -c 'import selenium' 2>/dev/null || missing=python3-selenium
for tool in "${tools[@]}"; do has "$tool" || missing=$tool; done
if [[ -n $missing ]]; then
  echo "Skipped for want of $missing"
  [[ -n ${TTT_NO_SKIP-} ]] && exit 1
  exit 77
fi

# Not the user's own profile.
HOME=$(mktemp -d)
trap 'rm -rf "$HOME"' EXIT
env -u XDG_DATA_HOME -u XDG_CONFIG_HOME -u XDG_CACHE_HOME "${python[@]}" "$@"
