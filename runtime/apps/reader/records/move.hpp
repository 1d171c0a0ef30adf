#pragma once

#include "outcome.hpp"
#include "records/record.hpp"

// The move of a record, as it was written.
namespace ttt::reader {

/// In the column at `place`.
Move moveInColumn(const Columns& columns, std::size_t place);

/// Takes the first column off the words after a board on a free line: all of it, so that `7 8` and
/// `7/8` are not taken for 7.
Move takeMove(Run& words);

}  // namespace ttt::reader
