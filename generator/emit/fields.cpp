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

// The lines and the symmetries, each a row of cells that stands between `open` and `close`.
void addCellRows(const Table& table, Fields& fields, const std::string& open,
                 const std::string& close) {
  const auto lines = table.rules.lines();
  const auto line = [lines](std::size_t i) { return commaSeparated(membersOf(lines[i])); };
  const auto& all = table.list.symmetries;
  const auto symmetry = [&all](std::size_t i) { return commaSeparated(all[i].source()); };
  fields.insert({{"lineCount", lines.size()},
                 {"lines", list(lines.size(), {open, 1, "", close}, line)},
                 {"symmetries", list(all.size(), {open, 1, "", close}, symmetry)}});
}

// A number that differs between any two rule sets: 3x4, 3 in a row, misere is 304031.
int signatureOf(const Rules& rules) {
  return 10 * (10'000 * rules.rows + 100 * rules.columns + rules.inARow) +
         (rules.isMisere() ? 1 : 0);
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

void addMinimalFields(const MinimalRule& rule, Fields& fields) {
  const auto weight = [&rule](std::size_t i) { return to_string(rule.weights[i]) + ','; };
  const auto code = [](const Record& record) {
    return padded(record.code, {}) + ", /* " + boardText(record.code, {}) + " */";
  };
  const auto move = [](const Record& record) { return to_string(record.move) + ','; };
  fields.insert({{"weights", list(rule.weights.size(), {"    ", MinimalRule::kContents}, weight)},
                 {"exceptionCount", rule.exceptions.size()},
                 {"exceptionCodes", listOf(rule.exceptions, {"    "}, code)},
                 {"exceptionMoves", listOf(rule.exceptions, {"    ", 16}, move)}});
}

// A small sorted table holds only its moves, and works out which board each is for. For a larger
// one, that would take longer than reading the codes.
void addCodeSource(const Table& table, Fields& fields) {
  constexpr int kMostCellsToDerive = 9;
  const bool derives = table.layout == Layout::Sorted && table.rules.cells() <= kMostCellsToDerive;
  const std::string source = derives ? "derived" : "listed";
  fields.insert({{"codeSource", source}, {source, ""}, {"emptyBoard", boardText(0, table.rules)}});
}

std::string digitOf(const Record& record) { return hex(record.move, 1); }

void addInterpretedFields(const Table& table, Fields& fields, const std::string& indent) {
  addCodeSource(table, fields);
  addCellRows(table, fields, indent + '[', "],");
  fields.insert({{"firstMove", table.list.bestMove({})},
                 {"codes", codes(table, indent, "")},
                 {"moves", listOf(table.list.records, {indent, 90, ""}, digitOf)}});
}

// A digit or '-' for each board where X has as many marks as O, or one more. It is one line,
// because a bundler would keep the white space between several.
std::string balancedMoves(const Table& table) {
  std::string digits;
  auto record = table.list.records.begin();
  for (Code code = 0; code < powerOfThree(table.rules.cells()); ++code) {
    const std::string board = boardText(code, table.rules);
    const auto lead = std::ranges::count(board, 'X') - std::ranges::count(board, 'O');
    const bool hasMove = record != table.list.records.end() && record->code == code;
    if (lead == 0 || lead == 1) digits += hasMove ? digitOf(*record++) : "-";
  }
  return digits;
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
  if (table.rules.isStandard()) {
    fields.emplace("index", rankIndex(table));
  } else {
    fields.emplace("variant", signatureOf(table.rules));
  }
}

void addCFields(const Table& table, Fields& fields) {
  const std::size_t codeBytes = bytesPerCode(table.rules);
  addCellRows(table, fields, "    ", ",");
  fields.insert(
      {{"flashRead", codeBytes == 2 ? "word" : "dword"},
       {"signature", 10 * signatureOf(table.rules) + static_cast<int>(table.layout)},
       {"parityOfAWin", table.rules.isMisere() ? 0 : 1},
       {"winnerOfLine", table.rules.isMisere() ? "owner ^ 3 /* the other side */" : "owner"}});
  if (table.minimal) return addMinimalFields(*table.minimal, fields);
  const auto& records = table.list.records;
  const std::size_t moveBytes = (records.size() + 1) / 2;
  const auto twoMoves = [&records](std::size_t i) {
    const unsigned second = 2 * i + 1 < records.size() ? records[2 * i + 1].move : 0;
    return "0x" + hex(records[2 * i].move, 1) + hex(second, 1) + ',';
  };
  fields.insert({{"codeBits", 8 * codeBytes},
                 {"codeBytes", records.size() * codeBytes},
                 {"dataBytes", records.size() * codeBytes + moveBytes},
                 {"codes", codes(table, "    ", ",")},
                 {"moves", list(moveBytes, {"    ", 12}, twoMoves)}});
}

void addPythonFields(const Table& table, Fields& fields) {
  addInterpretedFields(table, fields, "    ");
}

void addJavaScriptFields(const Table& table, Fields& fields) {
  addInterpretedFields(table, fields, "  ");
  if (fields.contains("derived")) fields.emplace("balancedMoves", balancedMoves(table));
  fields.emplace("export", fields.contains("script") ? "" : "export ");
}

void addJavaFields(const Table& table, Fields& fields) {
  constexpr std::size_t kPerLine = 10;
  constexpr std::size_t kPerString = 5000;  // Of at most 10 bytes, where a string may have 65,535.
  const auto& records = table.list.records;
  const auto word = [&records,
                     digits = 2 * static_cast<int>(bytesPerCode(table.rules))](std::size_t i) {
    const std::string text = hex(records[i].code, digits) + hex(records[i].move, 1);
    if (i + 1 == records.size()) return text + '"';
    if ((i + 1) % kPerString == 0) return text + "\",";
    return text + ((i + 1) % kPerLine == 0 ? " \" +" : " ");
  };
  addCellRows(table, fields, "    {", "},");
  addCodeSource(table, fields);
  fields.insert({{"records", list(records.size(), {"      \"", kPerLine, ""}, word)},
                 {"moves", listOf(records, {"      + \"", 90, "", "\""}, digitOf)}});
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

void addBoardsFields(const Table& table, Fields& fields) {
  const auto board = [&table](const Record& record) { return boardText(record.code, table.rules); };
  fields.emplace("records", listOf(table.list.records, {""}, board));
}

}  // namespace ttt::gen
