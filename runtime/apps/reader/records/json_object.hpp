#pragma once

#include "records/record.hpp"

// Parses one JSON object, and reads it as a record. This is the reader's only use of the JSON
// library.
namespace ttt::reader {

/// How deep lists and objects may be nested.
inline constexpr std::size_t kDeepest = 32;
inline constexpr std::string_view kTooDeep = "the JSON is nested more than 32 deep";

/// An object's members, in their order. A key may come twice.
struct JsonObject {
  std::vector<std::string> keys;  ///< In lower case.
  Fields values;                  ///< A list or an object is given as JSON text with no spaces.
};

/// Refuses one that states other `rules`, whose boards would pass for ours.
Result<JsonObject> parseObject(std::string_view text, const Rules& rules);

bool hasBoardKey(Names keys, const Format& format);
bool isBoardKey(const std::string& key, const Format& format);

/// Names a key, other than the board's, whose list or object holds a board.
std::optional<Error> findUnreadBoards(const JsonObject& object, const Format& format);

/// A record may have other boards, such as the next one, but no list of records.
Result<Record> recordOfObject(Result<JsonObject> object, const Format& format);

}  // namespace ttt::reader
