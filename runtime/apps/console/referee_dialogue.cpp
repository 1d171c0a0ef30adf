#include <utility>

#include "dialogue.hpp"

namespace ttt::console {
namespace {

class RefereeDialogue final : public Dialogue {
 public:
  using Dialogue::Dialogue;

  std::string introduction() const override { return help(); }

  std::string help() const override {
    return players_[0] + " plays X and moves first; " + players_[1] +
           " plays O.\n"
           "Take turns to pick an empty cell by its row and its column. The first to get\n"
           "three marks in a row, a column or a diagonal is the winner.\n";
  }

  std::string nameOfCell(int cell) const override {
    return "row " + std::to_string(cell / 3 + 1) + ", column " + std::to_string(cell % 3 + 1);
  }

  std::string turn() const override {
    const std::string cells = position().toString(' ');
    std::string board = "\nGame board:\n";
    for (std::size_t row = 0; row < 3; ++row) board += '|' + cells.substr(3 * row, 3) + "|\n";
    board += '\n';
    if (position().isOver()) return board;
    return board + "It is " + nameOf(position().sideToMove()) + "'s turn.\n";
  }

  std::string result() const override { return gameOver() + '\n'; }

  Request ask(Prompter& prompter, std::ostream& out) const override {
    const auto askCoordinate = [&](std::string_view prompt) {
      const int number = cli::parseNumber<int>(prompter.askWord(prompt)).value_or(0);
      return number >= 1 && number <= 3 ? std::optional(number - 1) : std::nullopt;
    };
    while (true) {
      const auto row = askCoordinate("Pick a row between 1 and 3: ");
      const auto column = askCoordinate("Pick a column between 1 and 3: ");
      if (row && column && position().isLegal(3 * *row + *column)) {
        return {Request::Kind::Move, 3 * *row + *column};
      }
      out << "ILLEGAL CHOICE! TRY AGAIN...\n";
    }
  }
};

}  // namespace

std::unique_ptr<Dialogue> makeRefereeDialogue(const session::Session& session, Players players) {
  return std::make_unique<RefereeDialogue>(session, std::move(players), false);
}

}  // namespace ttt::console
