#pragma once

#include <nlohmann/json.hpp>

#include "notation.hpp"
#include "ttt/reader/line_reader.hpp"

namespace ttt::reader {

using Json = nlohmann::ordered_json;
using Event = Json::parse_event_t;

// Feeds the parser. It takes another line only inside a value, so a whole one never waits.
struct Input {
  string text;
  size_t line;
  LineReader& lines;
  size_t at = 0;
  size_t recordSize = 0;
  bool isInside = false;

  bool hasMore() {
    if (++recordSize > kLongestLine + 2) throw ReadError("a JSON record is longer than 64 KiB");
    if (at < text.size() || (!isInside && !lines.isCut())) return at < text.size();
    if (lines.next(true) == LineReader::Result::End) return false;
    text.assign(lines.text()).append(lines.isCut() ? "" : "\n");
    at = 0;
    return true;
  }
};

struct Cursor : std::iterator_traits<std::istreambuf_iterator<char>> {
  Input* in;
  char operator*() const { return in->text[in->at]; }
  void operator++() const { in->line += in->text[in->at++] == '\n' ? 1 : 0; }
  bool operator!=(const Cursor& /*end*/) const { return in->hasMore(); }
};

inline bool checkDepth(int depth, Event /*event*/, Json& /*value*/) {
  return depth <= 32 ? true : throw ReadError("the JSON is nested more than 32 deep");
}

// A table for other rules has boards that would pass for ours.
inline void checkRules(const Json& stated, const Rules& rules) {
  const auto is = [&](const char* key, auto ours) { return stated.value(key, ours) == ours; };
  const bool isShape = is("rows", rules.rows) && is("columns", rules.columns);
  if (isShape && is("in_a_row", rules.inARow) && is("misere", rules.isMisere())) return;
  throw ReadError("the table's rules are " + cli::printable(stated.dump()) +
                  "; give --rows, --columns, --in-a-row and --misere to match");
}

// A list of one, such as an analysis's only best move, is as good as its item.
inline Field columnOf(const Json& item) {
  if (item.is_array() && item.size() == 1) return columnOf(item[0]);
  return item.is_string() ? Field{item, ',', 0, true} : Field{item.dump()};
}

void pass(const Json& item, size_t line, const auto& onRecord) {
  if (!item.is_object()) return onRecord(Record{line, {columnOf(item)}});
  std::vector<string> names;
  Fields columns;
  for (const auto& each : item.items()) names.push_back(lowerCase(each.key()));
  for (const Json& value : item) columns.push_back(columnOf(value));
  onRecord(Record{line, std::move(columns), names, true});
}

/// A JSON list with its escapes spelt out, or nothing if the text is no JSON.
inline std::optional<string> plainJson(const string& text) {
  const Json list = Json::parse(text, checkDepth, false);
  return list.is_discarded() ? std::nullopt : std::optional(list.dump());
}

/// Reads the JSON that starts with `text` on `line` and goes on in `lines`. `take` gets each
/// object, item of a list, or position of a table for `rules`. Throws ReadError.
void streamJson(const string& text, size_t line, LineReader& lines, Rules rules, auto take) try {
  Input in{lines.isCut() ? text : text + '\n', line, lines};
  int base = 0;  // the depth at which records stand
  string key;    // the last of the outermost object
  const auto keeps = [&](int depth, Event event, Json& item) {
    const bool isStart = event == Event::object_start || event == Event::array_start;
    in.isInside = checkDepth(depth, event, item) && (depth > 0 || isStart);
    if (event == Event::key && depth == 1) key = item.get_ref<string&>();
    if (event == Event::array_start && depth == int(key == "positions")) base = depth + 1;
    if (event == Event::array_end && depth + 1 == base) base = -1;
    if (event == Event::object_end && depth == 1 && key == "rules") checkRules(item, rules);
    if (depth != base) return depth < 2 || event != Event::object_start;  // No cell is an object.
    if (isStart || event == Event::value) line = in.line;
    if (isStart) return true;
    pass(item, line, take);
    in.recordSize = 0;
    return false;
  };
  std::ignore = Json::parse(Cursor{{}, &in}, Cursor{{}, &in}, keeps);
} catch (const Json::exception& error) {
  const string_view what = error.what();
  throw ReadError("bad JSON:" + cli::printable(what.substr(what.find(": ") + 1), 150));
}

}  // namespace ttt::reader
