#include <utility>

#include "dialogue.hpp"
#include "ttt/console/drawing.hpp"

namespace ttt::console {
namespace {

class RefereeDialogue final : public Dialogue {
 public:
  RefereeDialogue(const session::Session& session, Players players, const Terminal& terminal)
      : Dialogue(session, std::move(players), terminal.colour),
        isForPeople_(terminal.outIsTerminal) {}

  std::string introduction() const override {
    const Mark opener = position().sideToMove();
    return nameOf(opener) + " plays " + toChar(opener) + " and moves first; " +
           nameOf(opponentOf(opener)) + " plays " + toChar(opponentOf(opener)) + ".\n" +
           howToWin() +
           "For a row you may also type both, as in 1 1, or hint, undo, redo, help or quit.\n";
  }

  std::string help() const override { return '\n' + howToWin() + helpOnWords(); }

  std::string nameOfCell(int cell) const override {
    const auto [layer, row, column] = rules().coordinatesOf(cell);
    return "row " + std::to_string(row + 1) + " column " + std::to_string(column + 1);
  }

  std::string turn() const override {
    const std::string text = '\n' + board() + '\n';
    return position().isOver() ? text
                               : text + "It is " + nameOf(position().sideToMove()) + "'s turn.\n";
  }

  std::string result() const override { return gameOver() + '\n' + bothScores(); }

  std::string picture(const session::Lesson& lesson) const override {
    const int cell = lesson.move.cell;
    return drawWithRowsAndColumns(lesson.move.position.after(cell), cell, colour_,
                                  lesson.continuation);
  }

  Request ask(Prompter& prompter, std::ostream& out) const override {
    const int rows = rules().rows;
    const int columns = rules().columns;
    while (true) {
      const std::string answer =
          prompter.askWord("Pick a row between 1 and " + std::to_string(rows) + ": ");
      if (const auto request = requestIn(answer)) return *request;
      // A bare 31 is a bad row, and takes its column like any other, so that scripts stay in step.
      const bool isPair = answer.find_first_of(" \t,") != std::string::npos;
      std::optional<int> cell = isPair ? cellAt(answer, {rows, columns}) : std::nullopt;
      if (!cell) {
        const int row = cli::parseNumber<int>(answer).value_or(0);
        const int column = cli::parseNumber<int>(prompter.askWord("Pick a column between 1 and " +
                                                                  std::to_string(columns) + ": "))
                               .value_or(0);
        if (row >= 1 && row <= rows && column >= 1 && column <= columns)
          cell = (row - 1) * columns + column - 1;
      }
      if (cell && position().isLegal(*cell)) return {Request::Kind::Move, *cell};
      out << "ILLEGAL CHOICE! TRY AGAIN...\n";
    }
  }

 private:
  // Programs read the bare form, and people can at a glance up to 3x3.
  std::string board() const {
    if (isForPeople_ && (rules().rows > 3 || rules().columns > 3)) {
      return drawWithRowsAndColumns(position(), session_.lastMove(), colour_);
    }
    const std::string cells = position().toString(' ');
    std::string text = "Game board:\n";
    for (int row = 0; row < rules().rows; ++row) {
      text += '|' + cells.substr(row * rules().columns, rules().columns) + "|\n";
    }
    return text;
  }

  std::string howToWin() const {
    return "Take turns to pick an empty cell by its row and its column. The first to get\n" +
           spelt(rules().inARow) + " marks in a row, a column or a diagonal is the " +
           (rules().isMisere() ? "loser.\n" : "winner.\n");
  }

  bool isForPeople_;
};

}  // namespace

std::unique_ptr<Dialogue> makeRefereeDialogue(const session::Session& session, Players players,
                                              const Terminal& terminal) {
  return std::make_unique<RefereeDialogue>(session, std::move(players), terminal);
}

}  // namespace ttt::console
