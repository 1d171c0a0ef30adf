#include "options.hpp"

#include <algorithm>
#include <string_view>

#include "emit/names.hpp"
#include "ttt/cli/rule_options.hpp"
#include "ttt/cli/text.hpp"

namespace ttt::gen {
namespace {

using cli::UsageError;

constexpr std::string_view kHelp = R"(Usage: ttt-gen [OPTION...]
Solves tic-tac-toe and writes its best moves as a file to embed.

What to write:
  --format F      cpp (default), c, python, js, java, json or csv
                  script: js for require() and script tags
                  dts: TypeScript declarations for both
                  boards: each position with a move to make, one to a line
  --layout L      sorted (default): every position
                  symmetric: one of each class under rotation and reflection;
                    not for cpp
                  minimal: a rule and its exceptions; for c and the standard game
  --name IDENT    the C++ namespace, the C prefix, the Java class or a script's
                  global (default ttt)

Where (default: standard output):
  --output FILE   replace FILE atomically, or leave it untouched if it is the same
  --check FILE    exit 1 if FILE is not what these options would write
  --stats         print counts and the result instead

Rules:
  --rows R, --columns C   the board, of at most 16 cells (default 3 by 3)
  --in-a-row K            the length of a line (default 3)
  --misere                completing a line loses
  --game 4x4x4            prove that the opener wins, and write the moves that
                          the live search cannot find; for cpp and csv

  -h, --help      show this text
  --version       show the version

Examples:
  ttt-gen --output table.hpp
  ttt-gen --format c --layout minimal --output ttt.h
  ttt-gen --rows 4 --columns 4 --in-a-row 4 --stats

Exit status: 0 success, 1 failed check, table too large or I/O error, 2 wrong usage.
)";

void checkName(const std::string& name, const Format& format) {
  const auto isDigit = [](char c) { return c >= '0' && c <= '9'; };
  const auto isAllowed = [&](char c) {
    return isDigit(c) || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
  };
  if (isDigit(name.front()) || !std::ranges::all_of(name, isAllowed)) {
    throw UsageError("--name " + cli::inQuotes(name) +
                     " is not an identifier: use ASCII letters, digits and _, with no digit first");
  }
  if (isReservedWord(name)) {
    throw UsageError("--name " + cli::inQuotes(name) + " is a reserved word, not an identifier");
  }
  if (format.name == "cpp" && !canNameNamespace(name)) {
    throw UsageError("--name " + cli::inQuotes(name) +
                     " is reserved by <cstdint>, so it cannot name a namespace");
  }
  if (format.name == "java" && !canNameJavaClass(name)) {
    throw UsageError("--name " + cli::inQuotes(name) + " gives the class " +
                     cli::inQuotes(javaClassOf(name)) +
                     ", which is reserved or starts with no letter");
  }
}

void checkGame(const Options& options) {
  if (options.asksForBook()) {
    const bool isOffered = options.format->name == "cpp" || options.format->name == "csv";
    if (isOffered && options.layout == Layout::Sorted) return;
    throw UsageError("--game 4x4x4 goes with --format cpp or csv, and with --layout sorted");
  }
  if (options.rules.cells() > kMostCells) {
    throw UsageError("a " + options.rules.shape() +
                     " board is too large for a table: the limit is " + std::to_string(kMostCells) +
                     " cells, and only --game 4x4x4 has a book");
  }
}

void checkLayout(const Options& options) {
  if (!options.format->offers(options.layout)) {
    std::vector<std::string> layouts;
    for (const Layout layout : options.format->layouts) layouts.push_back(nameOf(layout));
    std::vector<std::string> others;
    for (const Format& format : formats()) {
      if (format.offers(options.layout)) others.push_back(format.name);
    }
    throw UsageError("--format " + options.format->name + " goes with --layout " +
                     listed(layouts, "or") + "; --layout " + nameOf(options.layout) +
                     " goes with --format " + listed(others, "or"));
  }
  if (options.layout == Layout::Minimal && !options.rules.isStandard()) {
    throw UsageError(
        "--layout minimal is for the standard game only (3x3, 3 in a row wins); "
        "for other rules use sorted or symmetric");
  }
}

void readAction(const cli::CommandLine& line, Options& options) {
  for (const auto& [name, action] : {std::pair{"output", Action::Write},
                                     {"check", Action::Check},
                                     {"stats", Action::Statistics}}) {
    if (!line.has(name)) continue;
    if (options.action != Action::Print) {
      throw UsageError("give only one of --output, --check and --stats");
    }
    options.action = action;
    options.path = line.value(name).value_or("");
  }
  if (options.action == Action::Write && options.path == "-") options.action = Action::Print;
}

// Such a name gets a note and is not refused, since most of them compile.
std::string doubtAboutName(const Options& options) {
  if (options.format->name != "cpp" || !isKeptForCompilers(options.name)) return "";
  return "C++ reserves names like " + cli::inQuotes(options.name) +
         " for the compiler, so the header may not compile; --name sets another";
}

// The file's name never chooses the format, but it can show that one was forgotten.
std::string doubtAboutPath(const Options& options, bool formatWasGiven) {
  const std::string fileName = options.path.substr(options.path.find_last_of("/\\") + 1);
  const std::string stem = fileName.substr(0, fileName.rfind('.'));
  const std::string extension = ' ' + cli::lowerCase(fileName.substr(stem.size())) + ' ';
  const auto suits = [&](const Format& format) { return cli::holds(format.extensions, extension); };
  const auto named = std::ranges::find_if(formats(), suits);
  if (named == formats().end()) return "";
  const std::string file = cli::inQuotes(fileName);
  if (suits(*options.format)) {
    const std::string javaClass = javaClassOf(options.name);
    if (named->name != "java" || stem == javaClass) return "";
    return "javac wants class " + javaClass + " in " + javaClass + ".java, not in " + file +
           "; --name sets the class";
  }
  const auto isHeader = [](const Format& format) {
    return format.name == "c" || format.name == "cpp";
  };
  if (formatWasGiven && isHeader(*named) && isHeader(*options.format)) return "";
  return "the format is " + options.format->name + (formatWasGiven ? "" : ", the default") +
         ", though " + file + " is named as for --format " + named->name;
}

}  // namespace

std::optional<Options> readOptions(const cli::Arguments& arguments, std::ostream& out) {
  const cli::CommandLine line(arguments, {{{"format", "F"},
                                           {"layout", "L"},
                                           {"name", "IDENT"},
                                           {"output", "FILE"},
                                           {"check", "FILE"},
                                           {"stats"},
                                           {"game", "NAME"},
                                           {"rows", "R"},
                                           {"columns", "C"},
                                           {"in-a-row", "K"},
                                           {"misere"}}});
  if (line.answerInquiry("ttt-gen", kHelp, out)) return std::nullopt;

  std::vector<std::pair<std::string, const Format*>> formatNames;
  for (const Format& format : formats()) formatNames.emplace_back(format.name, &format);
  Options options;
  options.rules = cli::readRules(line, kMostCells);
  options.format = line.choice("format", formatNames).value_or(&formats().front());
  options.layout = line.choice("layout", layoutNames()).value_or(Layout::Sorted);
  options.name = line.value("name").value_or("ttt");
  readAction(line, options);
  checkName(options.name, *options.format);
  checkGame(options);
  checkLayout(options);
  options.notes = {doubtAboutName(options), doubtAboutPath(options, line.has("format"))};
  std::erase(options.notes, "");
  return options;
}

}  // namespace ttt::gen
