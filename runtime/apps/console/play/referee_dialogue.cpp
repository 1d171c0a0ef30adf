#include <utility>

#include "dialogue.hpp"
#include "ttt/session/wording.hpp"

namespace ttt::console {
namespace {

class RefereeDialogue final : public Dialogue {
 public:
  using Dialogue::Dialogue;

  std::string introduction() const override {
    const Mark opener = position().sideToMove();
    return nameOf(opener) + " plays " + toChar(opener) +
           (position().ply() > 0 ? " and is to move; " : " and moves first; ") +
           nameOf(opponentOf(opener)) + " plays " + toChar(opponentOf(opener)) + ".\n" +
           howToWin() +
           "For a row you may also type both, as in 1 1, or hint, undo, redo, help or quit.\n";
  }

  std::string help() const override { return '\n' + howToWin() + helpOnWords(); }

  CellNaming naming() const override { return CellNaming::RowAndColumn; }

  std::string turn() const override {
    const std::string text = '\n' + (terminal_.outIsTerminal ? board() : bareBoard()) + '\n';
    return position().isOver() ? text
                               : text + "It is " + nameOf(position().sideToMove()) + "'s turn.\n";
  }

  std::string result() const override { return gameOver() + '\n' + bothScores(); }

  Request ask(Prompter& prompter) const override {
    while (true) {
      const std::string answer =
          prompter.askWord("Pick a row between 1 and " + std::to_string(rules().rows) + ": ");
      if (isWord(answer)) return {answer};
      std::optional<int> cell = wholeCellIn(answer);
      if (!cell) cell = askForColumn(prompter, cli::parseNumber<int>(answer).value_or(0));
      if (cell && position().isLegal(*cell)) return {.cell = *cell};
      terminal_.out << "ILLEGAL CHOICE! TRY AGAIN...\n";
    }
  }

 private:
  // `b1` or `3 1`. A bare 31 is a bad row.
  std::optional<int> wholeCellIn(std::string_view answer) const {
    const bool isPair = answer.find_first_of(" \t,") != std::string_view::npos;
    return isPair ? cellAt(answer, {rules().rows, rules().columns})
                  : session::cellLabelled(rules(), answer);
  }

  // A bad row takes its column like any other, so that a script of moves stays in step.
  std::optional<int> askForColumn(Prompter& prompter, int row) const {
    const int columns = rules().columns;
    const std::string answer =
        prompter.askWord("Pick a column between 1 and " + std::to_string(columns) + ": ");
    const int column = cli::parseNumber<int>(answer).value_or(0);
    if (row < 1 || row > rules().rows || column < 1 || column > columns) return std::nullopt;
    return (row - 1) * columns + column - 1;
  }

  // The form that programs read.
  std::string bareBoard() const {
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
};

}  // namespace

std::unique_ptr<Dialogue> makeRefereeDialogue(const session::Session& session, Players players,
                                              const Terminal& terminal) {
  return std::make_unique<RefereeDialogue>(session, std::move(players), terminal);
}

}  // namespace ttt::console
