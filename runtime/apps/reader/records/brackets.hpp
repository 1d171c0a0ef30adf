#pragma once

#include "reporter.hpp"

// Finds where a bracket or a quote is closed, which may be some lines further down.
namespace ttt::reader {

enum class Scan : std::uint8_t { Whole, Broken, TooLong, TooDeep };

/// Moves over a list, an object, a string or a bare word of JSON or Python. In a broken one it
/// stops early, so that the lines of the next records are not waited for.
Scan skipValue(Cursor& at);

/// The same from just after a member of an object, to the end of the object.
Scan skipRestOfObject(Cursor& at);

/// For a scan that is not Whole.
Error errorOf(Scan scan);

/// How many lines a row of CSV takes: one, unless a quoted field goes on below.
Expected<std::size_t> linesOfRow(Input& input);

/// `[late,X--------,1` is no list, but a row whose first field starts with a bracket.
bool isRowWithBracket(std::string_view line, const Format& format);

inline std::size_t indentOf(std::string_view line) { return line.find_first_not_of(" \t"); }

/// Reports a broken record. It costs its first line, those indented below it, and its closing line.
/// A slip may have moved its start, but records are known to have `leastIndent`.
void refuseRecord(Input& input, const Error& error, std::size_t leastIndent = 0);

}  // namespace ttt::reader
