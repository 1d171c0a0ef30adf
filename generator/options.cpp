#include "options.hpp"

#include <algorithm>
#include <string_view>

#include "ttt/cli/rule_options.hpp"

namespace ttt::gen {
namespace {

using cli::UsageError;

constexpr std::string_view kHelp = R"(Usage: ttt-gen [OPTION...]
Solves tic-tac-toe and writes its best moves as a file to embed.

What to write:
  --format F      cpp (default), c, python, js, json or csv
  --layout L      sorted (default): every marks
                  symmetric: one of each class under rotation and reflection;
                    not for cpp
                  minimal: a rule and its exceptions; for c and the standard game
  --name IDENT    the C++ namespace or the C prefix (default ttt)

Where (default: standard output):
  --output FILE   replace FILE atomically, or leave it untouched if it is the same
  --check FILE    exit 1 if FILE is not what these options would write
  --stats         print counts and the result instead

Rules:
  --rows R, --columns C   the board, of at most 16 cells (default 3 by 3)
  --in-a-row K            the length of a line (default 3)
  --misere                completing a line loses

  -h, --help      show this text
  --version       show the version

Examples:
  ttt-gen --output table.hpp
  ttt-gen --format c --layout minimal --output ttt.h
  ttt-gen --rows 4 --columns 4 --in-a-row 4 --stats

Exit status: 0 success, 1 failed check, table too large or I/O error, 2 wrong usage.
)";

// Keywords, then common macros and types: none of them can name a namespace.
constexpr std::string_view kReservedWords =
    " alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t"
    " char32_t class compl concept const consteval constexpr constinit const_cast continue co_await"
    " co_return co_yield decltype default delete do double dynamic_cast else enum explicit export"
    " extern false float for friend goto if inline int long main mutable namespace new noexcept not"
    " not_eq nullptr operator or or_eq private protected public register reinterpret_cast requires"
    " return short signed sizeof static static_assert static_cast std struct switch template this"
    " thread_local throw true try typedef typeid typename union unsigned using virtual void"
    " volatile wchar_t while xor xor_eq"
    " NULL linux unix size_t int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t ";

void checkName(const std::string& name) {
  const auto isDigit = [](char c) { return c >= '0' && c <= '9'; };
  const auto isAllowed = [&](char c) {
    return isDigit(c) || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
  };
  if (isDigit(name.front()) || !std::ranges::all_of(name, isAllowed)) {
    throw UsageError("--name " + cli::inQuotes(name) +
                     " is not an identifier: use ASCII letters, digits and _, with no digit first");
  }
  if (kReservedWords.find(' ' + name + ' ') != std::string_view::npos) {
    throw UsageError("--name " + cli::inQuotes(name) + " is a reserved word, not an identifier");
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

}  // namespace

std::optional<Options> readOptions(const cli::Arguments& arguments, std::ostream& out) {
  const cli::CommandLine line(
      arguments, {{"stats", "misere"},
                  {"format", "layout", "name", "output", "check", "rows", "columns", "in-a-row"}});
  if (line.answerInquiry("ttt-gen", kHelp, out)) return std::nullopt;

  std::vector<std::pair<std::string, const Format*>> formatNames;
  for (const Format& format : formats()) formatNames.emplace_back(format.name, &format);
  Options options;
  options.rules = cli::readRules(line, kMostCells);
  options.format = line.choice("format", formatNames).value_or(&formats().front());
  options.layout = line.choice("layout", layoutNames()).value_or(Layout::Sorted);
  options.name = line.value("name").value_or("ttt");
  readAction(line, options);
  checkName(options.name);
  checkLayout(options);
  return options;
}

}  // namespace ttt::gen
