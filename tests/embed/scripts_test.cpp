// scripts/play and scripts/test on a Mac and in MSYS2, among stand-ins for those systems' programs.
#include "embed/toolchains.hpp"

namespace {

struct StandIns : support::Shell {
  StandIns() {
    // Each notes its call. Only the packages whose names end in $INSTALLED are there.
    write("stand-in", R"sh(#!/bin/bash
      case "${0##*/} $1" in
        'uname -s') echo "$SYSTEM" ;;
        'brew --prefix') echo /opt/homebrew ;;
        'brew list' | 'pacman -Q') [[ ${!#} =~ ($INSTALLED)$ ]] ;;
        'cmake -S' | 'cmake --build') ;;
        ctest*) echo "ctest ${PATH%%:*}" >>calls ;;
        *) echo "${0##*/} $*" >>calls ;;
      esac)sh");
    output(R"sh(chmod +x stand-in; mkdir -p bin build/bin; ln -s ../../stand-in build/bin/ttt
      ln -s ../../stand-in build/bin/ttt-gui; ln -s "$(command -v dirname)" "$BASH" bin
      for name in uname cmake ctest; do ln -s ../stand-in bin/$name; done)sh");
  }

  std::string callsOf(const std::string& manager, const std::string& variables,
                      const std::string& script) const {
    return output("ln -sf ../stand-in bin/" + manager + "; : >calls; env -i PATH=bin " + variables +
                  " TTT_BUILD_DIR=build bash \"$SOURCE\"/scripts/" + script + "; cat calls");
  }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(scripts, StandIns, *needs("/bin/bash"))

BOOST_AUTO_TEST_CASE(homebrew_installs_what_is_missing) {
  const auto onMac = [&](const std::string& installed, const std::string& script) {
    return callsOf("brew", "SYSTEM=Darwin INSTALLED=" + installed, script);
  };
  BOOST_TEST(onMac("cmake", "play") == "brew install boost nlohmann-json\nttt \n");
  BOOST_TEST(onMac("'cmake|boost|json'", "play --gui --mark o") ==
             "brew install qtbase\nttt-gui --mark o\n");
  BOOST_TEST(onMac(".", "play best X") == "ttt best X\n");
  BOOST_TEST(onMac("boost", "test") ==
             "brew install cmake nlohmann-json bash coreutils findutils gnu-sed grep qtbase\n"
             "ctest /opt/homebrew/opt/grep/libexec/gnubin\n");
}

BOOST_AUTO_TEST_CASE(pacman_installs_what_is_missing_for_the_shells_compiler) {
  const std::string shell = "MINGW_PACKAGE_PREFIX=ucrt INSTALLED=";
  BOOST_TEST(callsOf("pacman", shell + "ninja", "play") ==
             "pacman -S --needed --noconfirm ucrt-cc ucrt-cmake ucrt-boost ucrt-nlohmann-json\n"
             "ttt \n");
  BOOST_TEST(callsOf("pacman", shell + "'cc|cmake|ninja|boost|json'", "test") ==
             "pacman -S --needed --noconfirm diffutils ucrt-qt6-base\nctest bin\n");
}

BOOST_AUTO_TEST_CASE(another_systems_pacman_is_left_alone) {
  BOOST_TEST(callsOf("pacman", "INSTALLED=none", "play 2>said") == "ttt \n");
  CHECK_CONTAINS(read("said"), "libboost-program-options-dev");
}

// What bash 4 added, and an array that may be empty where 3.2 would call it unset.
BOOST_AUTO_TEST_CASE(they_use_nothing_that_bash_3_2_lacks) {
  write(
      "newer",
      R"re(\b(mapfile|readarray|coproc|EPOCH\w+|BASHPID)\b|(declare|local) -[Angl]|\[\[ -v |&>>|\|&|;;?&|\$\{\w+(\^|,|@|\[-)|(?<!\+)"\$\{\w+\[@\]\}")re");
  BOOST_TEST(run(R"(grep -Pf newer "$SOURCE"/scripts/{common.sh,play,test})").out == "");
  BOOST_TEST(output(R"(printf '%s\n' 'mapfile a' '${a,,}' 'b "${a[@]}"' | grep -cPf newer)") ==
             "3\n");
}

BOOST_AUTO_TEST_SUITE_END()
