#pragma once

#include <set>

#include "record.hpp"
#include "ttt/cli/rule_options.hpp"

namespace ttt::reader {

/// Makes positions of what was read, and tells the listener.
class Rows {
 public:
  Rows(const Notation& game, const Listener& listener) : game_(game), listener_(listener) {}

  void send(size_t line, string_view plainBoard) { send({line, positionOf(plainBoard)}); }
  void sendError(size_t line, string_view error) { send({line, flat_, {}, error}); }
  void note(size_t line, const string& text) const { listener_.onNote(line, text); }
  void noteOnce(size_t line, const string& text) {
    if (notes_.insert(text).second) note(line, text);
  }

  void send(const Entry& entry) try {
    for (const string& doubt : entry.doubts) noteOnce(entry.line, doubt);
    const string board = game_.name(entry.otherReading.empty() ? entry.cells : entry.otherReading);
    Position position = positionOf(board);
    const Rules other = position.rules().openedBy(opponentOf(game_.rules.first));
    if (entry.side && otherOpened(position, *entry.side)) position = Position(other).with(board);
    if (lastLine == 0 && position.ply() == 0 && wholeNumber(entry.cells.back().text) > 1) {
      note(entry.line, "read as the empty board; if it is a header, name the marks with --marks");
    }
    // A pair such as `-1,-1` or `none,none` passes as one of them does.
    string move = entry.move.empty() ? "" : entry.move[0];
    const bool isPair = entry.move.size() == 2 && (entry.move[1] != move || wholeNumber(move) >= 0);
    if (isPair) move += ',' + entry.move[1];
    send({entry.line, position, move, {}, cellOf(entry.move, position.rules())});
  } catch (const ReadError& error) {
    sendError(entry.line, error.what());
  }

  size_t lastLine = 0;  ///< Of the last row that was sent.
  bool wasEmptyBoard = false;

 private:
  Position positionOf(string_view board) const {
    return (board.size() == game_.cells() ? flat_ : cube_).with(board);
  }

  // Where the game is over and nobody is to move, the marks tell.
  bool otherOpened(const Position& position, const string& side) const {
    if (side.empty()) return position.isOver() && position.flaw() != Flaw::None;
    Symbol symbol = game_.symbolOf(side) <= O ? game_.symbolOf(side) : Notation{}.symbolOf(side);
    if (game_.marks.empty() && (side == "1" || side == "2")) symbol = side == "1" ? X : O;
    if (symbol <= O) return (symbol == X) != (position.sideToMove() == Mark::X);
    throw ReadError("the side to move " + inQuotes(side) + " is not X, O or one of their --marks");
  }

  std::optional<int> cellOf(const std::vector<string>& move, const Rules& rules) const {
    constexpr int kFarOff = -1000;
    if (move.empty() || !wholeNumber(move[0]) || !wholeNumber(move.back())) return std::nullopt;
    const int row = std::max(*wholeNumber(move[0]), kFarOff) - game_.firstCell;
    const int column = std::max(*wholeNumber(move.back()), kFarOff) - game_.firstCell;
    if (move.size() == 1) return column;
    if (rules.layers > 1) throw ReadError("a row and a column name no cell of the cube");
    const bool isOn = row >= 0 && row < rules.rows && column >= 0 && column < rules.columns;
    return isOn ? row * rules.columns + column : kFarOff;
  }

  void send(Row row) {
    if (row.position.flaw() != Flaw::None) row.error = cli::whyUnreachable(row.position);
    lastLine = row.line;
    wasEmptyBoard = row.error.empty() && row.position.ply() == 0;
    listener_.onRow(row);
  }

  const Notation& game_;
  const Listener& listener_;
  const Position flat_{game_.rules};
  const Position cube_{Rules::cube().openedBy(game_.rules.first)};
  std::set<string> notes_;
};

}  // namespace ttt::reader
