#pragma once

#include <array>

#include "records/columns.hpp"

// The short cut for large files, most of whose lines are a board in X, O and -, and perhaps a move.
namespace ttt::reader {

/// The text around the board and the move.
struct PlainForm {
  std::string_view start;
  std::string_view middle;  ///< Empty if there is no move.
  std::string_view end;
};

inline constexpr std::array kPlainForms{PlainForm{"", "", ""}, PlainForm{"", ",", ""},
                                        PlainForm{R"({"board": ")", R"(", "move": )", "}"},
                                        PlainForm{R"({"board":")", R"(","move":)", "}"}};

struct PlainLine {
  Marks marks;
  std::size_t cells;
  std::string_view move;  ///< One or two digits, or empty.
};

inline std::optional<PlainLine> plainLineOf(std::string_view text, const PlainForm& form,
                                            const Notation& notation) {
  if (!form.start.empty()) {
    if (!text.starts_with(form.start) || !text.ends_with(form.end)) return std::nullopt;
    text = text.substr(form.start.size(), text.size() - form.start.size() - form.end.size());
  }
  const std::size_t cells = form.middle.empty() ? text.size() : text.find(form.middle[0]);
  // Beside a board of one or two cells, a number could be a further cell.
  if (!notation.isBoard(cells) || cells < 3) return std::nullopt;
  if (form.middle.size() > 1 && !text.substr(cells).starts_with(form.middle)) return std::nullopt;
  const std::optional<Marks> marks = marksOfPlainText(text.substr(0, cells));
  const std::string_view move = text.substr(cells + form.middle.size());
  const bool isShort = move.size() == 1 || (move.size() == 2 && move[0] != '0');
  const bool hasItsMove = form.middle.empty() || (isShort && cli::parseNumber<unsigned>(move));
  return marks && hasItsMove ? std::optional(PlainLine{*marks, cells, move}) : std::nullopt;
}

}  // namespace ttt::reader
