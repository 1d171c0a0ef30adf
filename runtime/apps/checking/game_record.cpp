#include "game_record.hpp"

#include <algorithm>
#include <sstream>

#include "other_notations.hpp"
#include "ttt/cli/text.hpp"
#include "ttt/session/wording.hpp"

namespace ttt::checking {
namespace {

using console::CellNaming;

struct WrittenMove {
  std::string number{};     // if one stands before it
  Mark side = Mark::Empty;  // if it is named
  std::string cell{};
};

std::vector<std::string> wordsIn(std::string text, std::string_view separators) {
  std::ranges::replace_if(
      text, [separators](char one) { return cli::holds(separators, one); }, ' ');
  std::istringstream stream(text);
  std::vector<std::string> words;
  for (std::string word; stream >> word;) words.push_back(word);
  return words;
}

// Takes "12." off the front of a word, and gives "12".
std::string takeMoveNumber(std::string& word) {
  const std::size_t end = word.find_first_not_of(cli::kDecimalDigits);
  if (end == 0 || end == std::string::npos || word[end] != '.') return "";
  std::string number = word.substr(0, end);
  word.erase(0, end + 1);
  return number;
}

std::vector<WrittenMove> movesIn(const std::string& text) {
  std::vector<WrittenMove> moves;
  for (std::string word : wordsIn(text, ",[]")) {
    if (const std::string number = takeMoveNumber(word); !number.empty()) moves.push_back({number});
    if (word.empty()) continue;
    const std::string lower = cli::lowerCase(word);
    // The window writes `B2 on layer 3`.
    const bool goesOn = !moves.empty() && (lower == "on" || lower == "layer" ||
                                           cli::lowerCase(moves.back().cell).ends_with("layer"));
    if (!goesOn && (moves.empty() || !moves.back().cell.empty())) moves.emplace_back();
    WrittenMove& move = moves.back();
    if (!goesOn && move.side == Mark::Empty && (lower == "x" || lower == "o")) {
      move.side = lower == "x" ? Mark::X : Mark::O;
    } else {
      move.cell += (move.cell.empty() ? "" : " ") + word;
    }
  }
  return moves;
}

// Each number stands before one move, or before a move and its reply. Any more, and a number that
// has lost its full stop would be played as a cell.
void checkMoveNumbers(const std::vector<WrittenMove>& moves, bool startsMidGame) {
  const auto lacksNumber = [](const WrittenMove& move) { return move.number.empty(); };
  if (std::ranges::all_of(moves, lacksNumber)) return;
  if (lacksNumber(moves[0])) throw std::runtime_error("the first move has no move number");
  int expected = startsMidGame ? cli::parseNumber<std::uint8_t>(moves[0].number).value_or(1) : 1;
  int underOneNumber = 0;
  for (const WrittenMove& move : moves) {
    underOneNumber = lacksNumber(move) ? underOneNumber + 1 : 1;
    if (underOneNumber > 2) {
      throw std::runtime_error("move number " + std::to_string(expected) + ". is missing before " +
                               cli::inQuotes(move.cell));
    }
    if (lacksNumber(move)) continue;
    if (cli::parseNumber<int>(move.number) != expected) {
      throw std::runtime_error("move number " + cli::inQuotes(move.number + '.') +
                               " is out of sequence; the next is " + std::to_string(expected));
    }
    ++expected;
  }
}

struct NamedCell {
  int cell;  // It may be off the board.
  CellNaming notation;
};

NamedCell cellNamed(const Rules& rules, const std::string& name, CellNaming numbers) {
  if (const auto cell = session::cellLabelled(rules, name)) return {*cell, CellNaming::Label};
  for (int cell = 0; rules.hasLayers() && cell < rules.cells(); ++cell) {
    if (name == console::nameOfCell(rules, cell, CellNaming::Coordinates))
      return {cell, CellNaming::Coordinates};
  }
  const int number = std::max(cli::parseNumber<int>(name).value_or(-1), -1);
  return {numbers == CellNaming::FromOne ? number - 1 : number, numbers};
}

// Nothing if the move can be made.
std::string faultIn(const WrittenMove& move, const Position& position, CellNaming numbers) {
  const Rules& rules = position.rules();
  const int cell = cellNamed(rules, move.cell, numbers).cell;
  if (position.isOver()) return "the game is already over";
  if (move.side == opponentOf(position.sideToMove())) {
    return std::string("it is ") + toChar(position.sideToMove()) + "'s turn";
  }
  if (cell < 0 || cell >= rules.cells()) {
    const int first = numbers == CellNaming::FromOne ? 1 : 0;
    const bool mayCountFromOne = first == 0 && cell == rules.cells();
    return cli::inQuotes(move.cell) + " is not a cell from " + std::to_string(first) + " to " +
           std::to_string(first + rules.cells() - 1) + ", or a name such as " +
           session::labelOf(rules, rules.cells() / 2) +
           (mayCountFromOne ? "; if cells count from 1, add --one-based" : "");
  }
  return position.isLegal(cell) ? "" : "cell " + move.cell + " is taken";
}

}  // namespace

CellNaming numberingOf(const cli::CommandLine& line) {
  return line.has("one-based") ? CellNaming::FromOne : CellNaming::FromZero;
}

GameRecord replayOperands(const cli::CommandLine& line) {
  Rules rules = readGame(line);
  std::string text;
  for (const std::string& operand : line.operands()) text += operand + '\n';
  const std::vector<WrittenMove> moves = movesIn(text);
  if (moves.empty()) throw cli::UsageError("give the cells of a game, such as 0 4 8 2");
  if (moves[0].side == Mark::O && !line.has("first") && !line.has("from")) rules.first = Mark::O;

  const Position start = readStart(line, rules);
  rules = start.rules();
  checkMoveNumbers(moves, start.ply() > 0);
  const CellNaming numbers = numberingOf(line);
  const int firstCell = numbers == CellNaming::FromOne ? 1 : 0;
  std::string cells;
  GameRecord record{
      session::Session({.rules = rules, .level = std::nullopt, .from = start.marks()}),
      cellNamed(rules, moves[0].cell, numbers).notation};
  for (const WrittenMove& move : moves) {
    const Position& position = record.game.position();
    if (const std::string fault = faultIn(move, position, numbers); !fault.empty()) {
      throw std::runtime_error("move " + std::to_string(position.ply() + 1) + ": " + fault +
                               helpForOtherNotation(text, rules, firstCell, false));
    }
    const auto [cell, notation] = cellNamed(rules, move.cell, numbers);
    if (notation != record.notation) record.notation = numbers;
    record.game.play(cell);
    cells += ' ' + std::to_string(cell + firstCell);
  }
  const std::string help = helpForOtherNotation(text, rules, firstCell, true);
  if (help.empty()) return record;
  throw std::runtime_error("these moves could be more than one game; for " +
                           counted(moves.size(), "move") + ", write" + cells + help);
}

}  // namespace ttt::checking
