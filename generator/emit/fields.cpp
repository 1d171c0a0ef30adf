#include "emit/fields.hpp"

#include <algorithm>
#include <bit>

#include "ttt/dictionary.hpp"
#include "ttt/mark.hpp"

namespace ttt::gen {
namespace {

using std::to_string;

std::size_t bytesPerCode(const Rules& rules) {
  return powerOfThree(rules.cells()) <= 1U << 16U ? 2 : 4;
}

std::string boardText(Code code, const Rules& rules, char empty = '-') {
  std::string text(rules.cells(), empty);
  for (char& cell : text) {
    cell = toChar(static_cast<Mark>(code % 3), empty);
    code /= 3;
  }
  return text;
}

std::string hex(unsigned value, int digits) {
  std::string text;
  while (digits-- > 0) text += "0123456789abcdef"[value >> 4 * digits & 0xFU];
  return text;
}

std::string padded(Code code, const Rules& rules) {
  const std::string text = to_string(code);
  return std::string(to_string(powerOfThree(rules.cells())).size() - text.size(), ' ') + text;
}

template <class Numbers>
std::string commaSeparated(const Numbers& numbers) {
  std::string text;
  for (const auto number : numbers) text += (text.empty() ? "" : ", ") + to_string(number);
  return text;
}

template <class Item>
Field listOf(const std::vector<Record>& records, ListStyle style, Item item) {
  return list(records.size(), std::move(style),
              [&records, item](std::size_t i) { return item(records[i]); });
}

Field codes(const Table& table, const std::string& indent, const std::string& suffix) {
  const std::size_t perLine = bytesPerCode(table.rules) == 2 ? 10 : 7;
  return listOf(table.list.records, {indent, perLine}, [&table, suffix](const Record& record) {
    return padded(record.code, table.rules) + suffix;
  });
}

Field symmetries(const Table& table, const std::string& open, const std::string& close) {
  const auto& all = table.list.symmetries;
  return list(all.size(), {open, 1, "", close},
              [&all](std::size_t i) { return commaSeparated(all[i].source()); });
}

// The runtime's index: for each 16 codes, which have an entry and how many entries precede them.
Field rankIndex(const Table& table) {
  std::vector<unsigned> present((powerOfThree(table.rules.cells()) + 15) / 16);
  for (const Record& record : table.list.records)
    present[record.code / 16] |= 1U << record.code % 16;
  std::vector<std::string> blocks;
  int before = 0;
  for (const unsigned bits : present) {
    blocks.push_back("{0x" + hex(bits, 4) + ", " + to_string(before) + "},");
    before += std::popcount(bits);
  }
  return list(blocks.size(), {"    ", 6}, [blocks](std::size_t i) { return blocks[i]; });
}

std::size_t countSymmetricRecords(const Table& table) {
  const auto all = Symmetry::allOf(table.rules);
  return std::ranges::count_if(table.list.records, [&all](const Record& record) {
    return isRepresentative(decode(record.code), all);
  });
}

void addMinimalFields(const MinimalRule& rule, Fields& fields) {
  const auto line = [&rule](std::size_t i) {
    std::vector<int> cells;
    for (Cells rest = rule.lines[i]; rest != 0; rest &= rest - 1) {
      cells.push_back(std::countr_zero(rest));
    }
    return commaSeparated(cells) + ',';
  };
  const auto weight = [&rule](std::size_t i) { return to_string(rule.weights[i]) + ','; };
  const auto exception = [](const Record& record) {
    return "0x" + hex(record.code, 2) + ", 0x" + hex(record.code >> 8U, 2) + ", " +
           to_string(record.move) + ", /* " + boardText(record.code, {}) + " */";
  };
  fields.insert({{"lines", list(rule.lines.size(), {"    ", 3, "  "}, line)},
                 {"weights", list(rule.weights.size(), {"    ", MinimalRule::kContents}, weight)},
                 {"exceptionCount", rule.exceptions.size()},
                 {"exceptions", listOf(rule.exceptions, {"    "}, exception)}});
}

void addScriptFields(const Table& table, Fields& fields, const std::string& indent) {
  const auto digit = [](const Record& record) { return hex(record.move, 1); };
  fields.insert({{"emptyBoard", boardText(0, table.rules)},
                 {"firstMove", table.list.bestMove({})},
                 {"codes", codes(table, indent, "")},
                 {"moves", listOf(table.list.records, {indent, 70, ""}, digit)}});
}

}  // namespace

void addCppFields(const Table& table, Fields& fields) {
  const auto entry = [&table](const Record& record) {
    return '{' + padded(record.code, table.rules) + ", " + to_string(record.move) +
           (record.value < 0 ? ", " : ",  ") + to_string(record.value) + ", " +
           to_string(record.plies) + "},  // " + boardText(record.code, table.rules);
  };
  fields.insert({{"format", kTableFormat},
                 {"codeBits", 8 * bytesPerCode(table.rules)},
                 {"entries", listOf(table.list.records, {"    "}, entry)}});
  if (table.rules.isStandard()) fields.emplace("index", rankIndex(table));
}

void addCFields(const Table& table, Fields& fields) {
  const std::size_t codeBytes = bytesPerCode(table.rules);
  fields.emplace("flashRead", codeBytes == 2 ? "word" : "dword");
  if (table.minimal) return addMinimalFields(*table.minimal, fields);
  const auto& records = table.list.records;
  const auto dataBytes = [codeBytes](std::size_t count) {
    return count * codeBytes + (count + 1) / 2;
  };
  const auto twoMoves = [&records](std::size_t i) {
    const unsigned second = 2 * i + 1 < records.size() ? records[2 * i + 1].move : 0;
    return "0x" + hex(records[2 * i].move, 1) + hex(second, 1) + ',';
  };
  std::string howToShrink = table.layout == Layout::Sorted
                                ? "ttt-gen --layout symmetric needs " +
                                      to_string(dataBytes(countSymmetricRecords(table))) + '.'
                                : "Fewer --rows or --columns would shrink it.";
  if (table.rules.isStandard()) howToShrink += " ttt-gen --layout minimal needs under 512 bytes.";
  fields.insert({{"codeBits", 8 * codeBytes},
                 {"codeBytes", records.size() * codeBytes},
                 {"dataBytes", dataBytes(records.size())},
                 {"howToShrink", howToShrink},
                 {"codes", codes(table, "    ", ",")},
                 {"moves", list((records.size() + 1) / 2, {"    ", 12}, twoMoves)},
                 {"symmetries", symmetries(table, "    {", "},")}});
}

void addPythonFields(const Table& table, Fields& fields) {
  addScriptFields(table, fields, "    ");
  fields.emplace("symmetries", symmetries(table, "    [", "],"));
}

void addJavaScriptFields(const Table& table, Fields& fields) {
  addScriptFields(table, fields, "  ");
  fields.emplace("symmetries", symmetries(table, "  [", "],"));
}

void addJsonFields(const Table& table, Fields& fields) {
  const auto object = [&table](const Record& record) {
    return R"({"code": )" + to_string(record.code) + R"(, "board": ")" +
           boardText(record.code, table.rules) + R"(", "move": )" + to_string(record.move) +
           R"(, "value": )" + to_string(record.value) + R"(, "plies": )" + to_string(record.plies) +
           (&record == &table.list.records.back() ? "}" : "},");
  };
  fields.emplace("records", listOf(table.list.records, {"    "}, object));
}

void addCsvFields(const Table& table, Fields& fields) {
  // Spreadsheets take a leading '-' for a formula.
  const auto row = [&table](const Record& record) {
    return to_string(record.code) + ',' + boardText(record.code, table.rules, '.') + ',' +
           to_string(record.move) + ',' + to_string(record.value) + ',' + to_string(record.plies);
  };
  fields.emplace("records", listOf(table.list.records, {""}, row));
}

}  // namespace ttt::gen
