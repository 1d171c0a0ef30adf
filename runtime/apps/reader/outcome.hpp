#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "result.hpp"

namespace ttt::reader {

/// As written: nothing, a cell, or a row and a column.
using Move = std::vector<std::string>;

/// A record, before the rules of the game have had their say.
struct Question {
  std::string board;  ///< Plain.
  Move move{};
  std::optional<std::string> side{};  ///< As written. Empty if the game is said to be over.
};

struct Layout {};

struct Skipped {
  std::string note;
};

/// Says which of two fair readings was taken, and names the option for the other.
struct Doubt {
  std::string note;
  std::size_t line = 0;  ///< If it is about an earlier line. Others are said once in a file.
};

/// What some lines came to. Which lines is not for a parser to say: see LineWindow.
struct Outcome {
  std::variant<Layout, Skipped, Error, Question> what;
  std::vector<Doubt> doubts{};
};

}  // namespace ttt::reader
