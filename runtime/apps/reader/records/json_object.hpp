#pragma once

#include "records/record.hpp"
#include "ttt/reader/json_parser.hpp"

// Reads one JSON object as a record.
namespace ttt::reader {

/// Refuses one that states other `rules`, whose boards would pass for ours.
Expected<JsonObject> parseObject(std::string_view text, const Rules& rules);

bool hasBoardKey(Names keys, const Format& format);
bool isBoardKey(const std::string& key, const Format& format);

/// Names a key, other than the board's, whose list or object holds a board.
std::optional<Error> findUnreadBoards(const JsonObject& object, const Format& format);

/// A record may have other boards, such as the next one, but no list of records.
Expected<Record> recordOfObject(Expected<JsonObject> object, const Format& format);

}  // namespace ttt::reader
