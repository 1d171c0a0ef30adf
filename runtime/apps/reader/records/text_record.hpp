#pragma once

#include "lines/line_window.hpp"
#include "result.hpp"

namespace ttt::reader {

/// How many lines the record in the first line takes: one, unless a quoted field goes on below.
Result<std::size_t> linesOfQuotedRecord(LineWindow& lines, char delimiter);

/// The first `count` lines as one text.
std::string textOf(LineWindow& lines, std::size_t count);

}  // namespace ttt::reader
