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
      ln -s ../../stand-in build/bin/ttt-gui; ln -s $(type -P dirname env sed sort wc) "$BASH" bin
      mkdir -p build/Testing/Temporary; : >build/Testing/Temporary/LastTest.log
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
  BOOST_TEST(onMac("cmake", "play") == "brew install boost\nttt \n");
  BOOST_TEST(onMac("'cmake|boost|json'", "play --gui --mark o") ==
             "brew install qtbase\nttt-gui --mark o\n");
  BOOST_TEST(onMac(".", "play best X") == "ttt best X\n");
  BOOST_TEST(onMac("boost", "test") ==
             "brew install cmake bash coreutils findutils gnu-sed grep qtbase\n"
             "ctest /opt/homebrew/opt/grep/libexec/gnubin\n");
}

BOOST_AUTO_TEST_CASE(pacman_installs_what_is_missing_for_the_shells_compiler) {
  const std::string shell = "MINGW_PACKAGE_PREFIX=ucrt INSTALLED=";
  BOOST_TEST(callsOf("pacman", shell + "ninja", "play") ==
             "pacman -S --needed --noconfirm ucrt-cc ucrt-cmake ucrt-boost\n"
             "ttt \n");
  BOOST_TEST(callsOf("pacman", shell + "'cc|cmake|ninja|boost|json'", "test") ==
             "pacman -S --needed --noconfirm diffutils ucrt-qt6-base\nctest bin\n");
}

BOOST_AUTO_TEST_CASE(another_systems_pacman_is_left_alone) {
  BOOST_TEST(callsOf("pacman", "INSTALLED=none", "play 2>said") == "ttt \n");
  CHECK_CONTAINS(read("said"), "libboost-program-options-dev");
}

BOOST_AUTO_TEST_CASE(apt_is_waited_for_while_another_program_holds_its_lock) {
  // Each command fails twice, with $CAUSE.
  write("bin/apt-get", R"sh(#!/bin/bash
    echo "$1" >>calls; echo >>"tries-$1"
    (($(wc -l <"tries-$1") > 2)) || { echo "E: $CAUSE" >&2; exit 100; })sh");
  output(R"sh(chmod +x bin/apt-get; ln -s "$(command -v env)" bin/sudo
    ln -s "$(type -P true)" bin/sleep
    ln -s "$(type -P false)" bin/dpkg-query; ln -s "$(type -P grep)" bin)sh");
  BOOST_TEST(callsOf("unused", "CAUSE='Could not get lock'", "play 2>said") ==
             "update\nupdate\nupdate\ninstall\ninstall\ninstall\nttt \n");
  BOOST_TEST(support::occurrences(read("said"), "Another program is using apt") == 2);

  output("rm tries-*");
  BOOST_TEST(callsOf("unused", "CAUSE='No space'", "play 2>said || :") == "update\ninstall\n");
  CHECK_CONTAINS(read("said"), "E: No space");
}

// What bash 4 added, and an array that may be empty where 3.2 would call it unset.
BOOST_AUTO_TEST_CASE(they_use_nothing_that_bash_3_2_lacks) {
  write(
      "newer",
      R"re(\b(mapfile|readarray|coproc|EPOCH\w+|BASHPID)\b|(declare|local) -[Angl]|\[\[ -v |&>>|\|&|;;?&|\$\{\w+(\^|,|@|\[-)|(?<!\+)"\$\{\w+\[@\]\}")re");
  const auto found = run(R"(grep -Pf newer "$SOURCE"/scripts/{common.sh,play,test})");
  BOOST_TEST(found.status == 1, found.out + found.err);  // It is 2 if a file cannot be read.
  BOOST_TEST(output(R"(printf '%s\n' 'mapfile a' '${a,,}' 'b "${a[@]}"' | grep -cPf newer)") ==
             "3\n");
}

BOOST_AUTO_TEST_SUITE_END()

// The checks that are scripts must be able to fail.
BOOST_FIXTURE_TEST_SUITE(checks_can_fail, support::Shell)

BOOST_AUTO_TEST_CASE(layering_notices_a_part_that_sees_too_much_or_is_not_found) {
  const auto statusAfter = [&](const std::string& edit) {
    return run("sed '" + edit + R"(' "$BUILD"/compile_commands.json >compile_commands.json
      bash "$SOURCE"/tests/layering.sh "$PWD")")
        .status;
  };
  BOOST_TEST(statusAfter(R"(s|\([ I"]\)/|\1C:/|g)") == 0);  // as CMake spells paths in MSYS2
  BOOST_TEST(statusAfter(R"(/ttt_console.dir/s| -o | -I/runtime/apps/reader/include -o |)") == 1);
  BOOST_TEST(statusAfter("/ttt_grid.dir/d") == 1);
}

BOOST_AUTO_TEST_CASE(a_replay_notices_each_kind_of_fact_but_no_wording) {
  const auto statusAfter = [&](const std::string& edit) {
    return run(R"(pins=$SOURCE/tests/release; from=$pins/1.2/transcripts/play-lesson.txt
      sed ')" + edit +
               R"(' "$from" >edited; cmp -s "$from" edited && exit 9
      "$pins"/replay.sh "$BUILD"/bin edited)")
        .status;
  };
  BOOST_TEST(statusAfter("s/You lose/You have lost/") == 0);
  for (const char* edit : {"s/computer plays [0-8]/computer plays 9/", "s|(yes/no)|(y/n)|",
                           "/Play again/d", "s/status: 0/status: 1/"}) {
    BOOST_TEST(statusAfter(edit) == 1, edit);
  }
}

BOOST_AUTO_TEST_SUITE_END()
