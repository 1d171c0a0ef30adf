#pragma once

#include "cells/notation.hpp"
#include "outcome.hpp"
#include "records/plain.hpp"

namespace ttt::reader {

/// The last stage: from what a record says to a position that a game can reach, and a cell.
class RowMaker {
 public:
  explicit RowMaker(const Notation& notation) : notation_(notation) {}

  Row rowOf(const Question& question, Span lines) const;
  Row rowOf(const PlainRecord& record, Span lines) const;
  Row rowOf(const Error& error, Span lines) const { return {lines, flat_, {}, error.message}; }

 private:
  const Position& emptyBoard(std::size_t cells) const {
    return cells == notation_.cells() ? flat_ : cube_;
  }

  const Notation& notation_;
  const Position flat_{notation_.rules};
  const Position cube_{Rules::cube().openedBy(notation_.rules.first)};
};

}  // namespace ttt::reader
