#pragma once

#include "lines/cursor.hpp"
#include "result.hpp"

// Where a value of JSON or Python ends. What it means is for others to say.
namespace ttt::reader {

inline constexpr std::size_t kDeepest = 32;
inline constexpr std::string_view kTooDeep = "the JSON is nested more than 32 deep";

enum class Scan : std::uint8_t { Whole, Broken, TooLong, TooDeep };

/// Moves over a list, an object, a string or a bare word. In a broken one it stops early, so that
/// the lines of the next records are not waited for.
Scan skipValue(Cursor& at);

/// The same from just after a member of an object, to the end of the object.
Scan skipRestOfObject(Cursor& at);

/// For a scan that is not Whole.
Error errorOf(Scan scan);

inline std::size_t indentOf(std::string_view line) { return line.find_first_not_of(" \t"); }

/// Passes what a broken record leaves: its first line, those indented below it, and its closing
/// line. A slip may have moved its start, but records are known to have `leastIndent`.
void passBrokenRecord(LineWindow& lines, std::size_t leastIndent = 0);

}  // namespace ttt::reader
