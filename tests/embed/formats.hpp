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
inline const std::string kNumpy = "/usr/bin/python3 /usr/lib/python3/dist-packages/numpy";
// Short runs start faster without the optimising compiler.
inline const std::string kJavac =
    "javac -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC --release 8 -Xlint:all,-options -Werror ";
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

/// A scratch directory with the test programs and the examples.
struct Formats : support::Shell {
  Formats() { output(R"(cp -r "$SOURCE"/tests/embed/programs/* "$SOURCE"/docs/examples .)"); }

  void build(const Language& language, const std::string& layout,
             const oracle::GridRules& rules = {}) const {
    output("OPTIONS='" + optionsFor(rules, layout) +
           "' CELLS=" + std::to_string(rules.rows * rules.columns) + '\n' + language.build);
  }

  void check(const Language& language, const std::string& layout, const oracle::GridRules& rules,
             const std::vector<Question>& questions) const {
    BOOST_TEST_INFO_SCOPE(language.build + optionsFor(rules, layout));
    build(language, layout, rules);
    const Dialect dialect = layout == "minimal" ? Dialect::UncheckedC : language.dialect;
    const std::string answers = output(language.ask, asInput(questions));
    BOOST_TEST(firstMistake(rules, dialect, questions, answers) == "");
  }

  void checkEveryBoard(const Language& language, const std::vector<std::string>& layouts) const {
    for (const std::string& layout : layouts) {
      check(language, layout, {}, everyBoard({}, kClassicBoards));
    }
  }

  /// For a program that answers each plain board with the best cell alone.
  void checkBestMoves(const Language& language, const std::string& layout,
                      const std::vector<oracle::GridRules>& ruleSets = {{}}) const {
    for (const oracle::GridRules& rules : ruleSets) {
      BOOST_TEST_INFO_SCOPE(language.build + optionsFor(rules, layout));
      build(language, layout, rules);
      std::string input;
      for (const auto& board : oracle::allBoards(rules.rows * rules.columns)) input += board + '\n';
      BOOST_TEST(firstWrongMove(rules, layout != "minimal", output(language.ask, input)) == "");
    }
  }
};

}  // namespace embed
