#include "emit/formats.hpp"

#include <algorithm>
#include <limits>
#include <stdexcept>

#include "emit/fields.hpp"
#include "emit/names.hpp"
#include "ttt/cli/program.hpp"
#include "ttt/cli/text.hpp"

namespace ttt::gen {
namespace {

// Enough for the largest symmetric table, which is that of a single row of 16.
constexpr std::size_t kMostRecords = 5'200'000;
constexpr std::size_t kNoLimit = std::numeric_limits<std::size_t>::max();

// The shortest command that writes the file.
std::string commandFor(const Format& format, const Table& table, const std::string& name) {
  const Rules& rules = table.rules;
  std::string command = "ttt-gen";
  if (format.name != formats().front().name) command += " --format " + format.name;
  if (table.layout != Layout::Sorted) command += " --layout " + nameOf(table.layout);
  if (name != "ttt") command += " --name " + name;
  if (!Rules{rules.rows, rules.columns, rules.inARow}.isStandard()) {
    command += " --rows " + std::to_string(rules.rows) + " --columns " +
               std::to_string(rules.columns) + " --in-a-row " + std::to_string(rules.inARow);
  }
  return rules.isMisere() ? command + " --misere" : command;
}

}  // namespace

bool Format::offers(Layout layout) const {
  return std::ranges::find(layouts, layout) != layouts.end();
}

const std::vector<Format>& formats() {
  static const std::vector kLists{Layout::Sorted, Layout::Symmetric};
  static const std::vector kAll{Layout::Sorted, Layout::Symmetric, Layout::Minimal};
  static const std::vector<Format> kFormats{
      {"cpp", " .hpp .hh .hxx .cpp ", {Layout::Sorted}, 1'000'000, "table.hpp.in", addCppFields},
      {"c", " .h .c ", kAll, kMostRecords, "c/table.h.in", addCFields},
      {"python", " .py ", kLists, kMostRecords, "python/table.py.in", addPythonFields},
      {"js", " .mjs .js ", kLists, kMostRecords, "js/table.mjs.in", addJavaScriptFields},
      {"script", " .js .cjs ", kLists, kMostRecords, "js/table.mjs.in", addJavaScriptFields},
      {"dts", " .mts .ts ", kLists, kNoLimit, "js/table.d.mts.in", addJavaScriptFields},
      {"java", " .java ", kLists, kMostRecords, "java/table.java.in", addJavaFields},
      {"json", " .json ", kLists, kMostRecords, "table.json.in", addJsonFields},
      {"csv", " .csv ", kLists, kNoLimit, "table.csv.in", addCsvFields},
      {"boards", "", kLists, kNoLimit, "boards.txt.in", addBoardsFields}};
  return kFormats;
}

void checkSize(const Format& format, Layout layout, const Solution& solution) {
  const std::size_t records = countRecords(solution, symmetriesOf(layout, solution.rules()));
  if (records <= format.mostRecords) return;
  const std::size_t folded = countRecords(solution, Symmetry::allOf(solution.rules()));
  const bool foldingHelps = format.offers(Layout::Symmetric) && folded <= format.mostRecords;
  throw std::length_error("this table has " + counted(records, "position") +
                          ", too large for --format " + format.name + ", whose toolchains take " +
                          counted(format.mostRecords, "position") + "; use " +
                          (foldingHelps ? "" : "--format c ") + "--layout symmetric, which needs " +
                          counted(folded, "position"));
}

void emit(const Format& format, const Table& table, const std::string& name, std::ostream& out) {
  const Rules& rules = table.rules;
  Fields fields{{"command", commandFor(format, table, name)},
                {"release", std::string(cli::version())},
                {"name", name},
                {"NAME", cli::upperCase(name)},
                {"Name", javaClassOf(name)},
                {"rules", rules.describe()},
                {"rows", rules.rows},
                {"columns", rules.columns},
                {"inARow", rules.inARow},
                {"misere", rules.isMisere() ? "true" : "false"},
                {"lineValue", rules.isMisere() ? -1 : 1},
                {"cells", rules.cells()},
                {format.name, ""},
                {"layout", nameOf(table.layout)},
                {nameOf(table.layout), ""},
                {"count", table.list.records.size()},
                {"symmetryCount", table.list.symmetries.size()}};
  format.addFields(table, fields);
  render(format.templateFile, fields, out);
}

}  // namespace ttt::gen
