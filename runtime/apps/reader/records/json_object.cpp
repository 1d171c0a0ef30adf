#include "records/json_object.hpp"

#include <algorithm>
#include <utility>

#include "records/prose.hpp"

namespace ttt::reader {
namespace {

bool statesOtherRules(const JsonObject& stated, const Rules& rules) {
  const auto differs = [&](std::string_view key, const std::string& ours) {
    const auto found = std::ranges::find(stated.keys, key);
    if (found == stated.keys.end()) return false;
    const std::string& theirs = stated.values[found - stated.keys.begin()].text;
    return theirs != ours && theirs != ours + ".0";
  };
  return differs("rows", std::to_string(rules.rows)) ||
         differs("columns", std::to_string(rules.columns)) ||
         differs("in_a_row", std::to_string(rules.inARow)) ||
         differs("misere", rules.isMisere() ? "true" : "false");
}

template <class HoldsBoards>
std::optional<Error> findUnread(const JsonObject& object, const Format& format,
                                HoldsBoards holdsBoards) {
  for (std::size_t at = 0; at < object.keys.size(); ++at) {
    const Field& value = object.values[at];
    const bool isNested = !value.isQuoted && cli::holds("[{", value.text[0]);
    if (!isNested || isBoardKey(object.keys[at], format) || !holdsBoards(value.text)) continue;
    return Error{"the boards under " + cli::inQuotes(object.keys[at]) + " are not read"};
  }
  return std::nullopt;
}

// Objects with a board, or pairs of a board and a move.
bool isListOfRecords(const std::string& json, const Format& format) {
  const std::string key = format.boardColumn.empty() ? "board" : format.boardColumn;
  if (cli::holds(json, '{')) return cli::holds(json, '[') && cli::holds(json, '"' + key + "\":");
  if (!json.starts_with("[[")) return false;
  const Fields pair = splitItems(splitItems(json)[0].text);
  return pair.size() == 2 &&
         cellsOfBoard(pair[0].text, Format{{format.rules, format.isGameOpen, format.marks}}) > 0;
}

}  // namespace

Expected<JsonObject> parseObject(std::string_view text, const Rules& rules) {
  Expected<JsonObject> object = parseJson(text);
  for (std::size_t at = 0; object && at < object->keys.size(); ++at) {
    const Field& value = object->values[at];
    if (object->keys[at] != "rules" || value.isQuoted || !value.text.starts_with('{')) continue;
    if (!statesOtherRules(*parseJson(value.text), rules)) continue;
    return Error{"the table's rules are " + cli::printable(value.text) +
                 "; give --rows, --columns, --in-a-row and --misere to match"};
  }
  return object;
}

bool hasBoardKey(Names keys, const Format& format) {
  return format.boardColumn.empty() ? std::ranges::count(keys, "board") > 0
                                    : !placesNamed(format.boardColumn, keys, '-').empty();
}

bool isBoardKey(const std::string& key, const Format& format) {
  const std::string name = cli::lowerCase(key);
  return hasBoardKey({&name, 1}, format);
}

std::optional<Error> findUnreadBoards(const JsonObject& object, const Format& format) {
  return findUnread(object, format,
                    [&](const std::string& json) { return boardIn(json, format.notation); });
}

Expected<Record> recordOfObject(Expected<JsonObject> object, const Format& format) {
  if (!object) return object.error();
  const auto areRecords = [&](const std::string& json) { return isListOfRecords(json, format); };
  if (auto unread = findUnread(*object, format, areRecords)) return *unread;
  const auto mayHideMove = [&](const std::string& json) {
    return format.wantsMoves && cli::holds(json, 'X') && boardIn(json, format.notation);
  };
  const std::optional<Error> others = findUnread(*object, format, mayHideMove);
  Expected<Record> record = recordOf({std::move(object->values), object->keys, true}, format);
  if (record && others) record->remark = others->message;
  return record;
}

}  // namespace ttt::reader
