#pragma once

#include "records/document.hpp"

// A list is one board, or it holds records.
namespace ttt::reader {

/// Whether the list with which the first line starts must be read record by record: it holds
/// objects, or it has no end in sight and starts with records.
bool mustBeStreamed(LineWindow& lines, const Context& context);

/// How many lines that list takes.
Result<std::size_t> linesOfList(LineWindow& lines);

enum class ListKind : std::uint8_t {
  OneRecord,
  Records,
  CubeOrThreeBoards  ///< It is taken for a cube.
};

/// A guess, for a list that has been split.
ListKind kindOf(const Column& list, const Context& context);

}  // namespace ttt::reader
