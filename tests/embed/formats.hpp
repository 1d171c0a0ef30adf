#pragma once

#include <string>
#include <vector>

#include "embed/judge.hpp"
#include "embed/toolchains.hpp"

namespace embed {

inline const std::string kStrict = " -Wall -Wextra -pedantic -Wconversion -Wshadow -Werror -I. ";
inline const std::vector<std::string> kListLayouts{"sorted", "symmetric"};
inline const std::vector<std::string> kCLayouts{"sorted", "symmetric", "minimal"};
inline const std::vector<oracle::GridRules> kOtherRules{
    {3, 3, 3, true}, {1, 1, 1, false}, {1, 5, 2, false}, {5, 2, 3, true}, {3, 4, 3, false}};
// The minimal layout takes a search, so it is the file that we ship, which another test finds
// fresh.
inline const std::string kWriteC = R"(case $OPTIONS in
  *minimal*) cp "$SOURCE"/generated/c/src/ttt.h . ;;
  *) ttt-gen --format c $OPTIONS --output ttt.h ;;
esac
)";
inline const std::string kNumpy = "/usr/bin/python3 /usr/lib/python3/dist-packages/numpy";
// Short runs start faster without the optimising compiler.
inline const std::string kJavac =
    "javac -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC --release 8 -proc:none -Xlint:all,-options "
    "-Werror ";
inline const std::string kRunJava = "java -ea -XX:TieredStopAtLevel=1 -XX:+UseSerialGC ";
inline constexpr std::size_t kClassicBoards = 19'683;

inline std::string optionsFor(const oracle::GridRules& rules, const std::string& layout) {
  return " --layout " + layout + " --rows " + std::to_string(rules.rows) + " --columns " +
         std::to_string(rules.columns) + " --in-a-row " + std::to_string(rules.inARow) +
         (rules.misere ? " --misere" : "");
}

/// How to write a table with $OPTIONS, for $CELLS cells, and then to put questions to it.
struct Language {
  std::string build;
  std::string ask;
  Dialect dialect = Dialect::Json;
};

/// javac is slow to start, so each table's folder is a package, and they are compiled together.
inline Language inJavaPackage(const std::string& program) {
  return {"program=" + program + R"sh(.java package="package ${PWD##*/};"
            cat - ../$program <<<$package >$program
            ttt-gen --format java $OPTIONS | cat <(echo $package) - >Ttt.java)sh",
          kRunJava + "-cp .. ${PWD##*/}." + program};
}

/// A scratch directory with the test programs and the examples.
struct Formats : support::Shell {
  Formats() { output(R"(cp -r "$SOURCE"/tests/embed/programs/* "$SOURCE"/docs/examples .)"); }

  void build(const Language& language, const std::string& layout,
             const oracle::GridRules& rules = {}) const {
    output("OPTIONS='" + optionsFor(rules, layout) +
           "' CELLS=" + std::to_string(rules.rows * rules.columns) + '\n' + language.build);
  }

  /// Each later layout must answer as the first does, but for a choice among best moves.
  void check(const Language& language, const std::vector<std::string>& layouts,
             const std::vector<Question>& questions) const {
    std::string passed;
    for (const std::string& layout : layouts) {
      BOOST_TEST_INFO_SCOPE(language.build + optionsFor({}, layout));
      build(language, layout);
      const std::string answers = output(language.ask, asInput(questions));
      BOOST_TEST(firstMistake({}, language.dialect, questions, answers, passed) == "");
      passed = answers;
    }
  }

  /// For a program that prints the best cell of every board, in the order of their codes.
  void checkBestMoves(const Language& language, const std::string& layout,
                      const oracle::GridRules& rules = {}) const {
    BOOST_TEST_INFO_SCOPE(language.build + optionsFor(rules, layout));
    build(language, layout, rules);
    BOOST_TEST(firstWrongMove(rules, output(language.ask)) == "");
  }
};

}  // namespace embed
