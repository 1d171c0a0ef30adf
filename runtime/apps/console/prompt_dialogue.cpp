#include <algorithm>
#include <utility>

#include "dialogue.hpp"
#include "drawing.hpp"

namespace ttt::console {
namespace {

using std::to_string;

constexpr std::string_view kWords = R"(  hint   show a best move
  undo   take back your last move
  help   show this text
  quit   leave the game
)";

constexpr std::string_view kClassicHelp = R"(
Get three in a row, a column or a diagonal. To move, type the number of an empty
cell, from 0 to 8, as the right-hand board shows.
)";

constexpr std::string_view kCubeHelp = R"(
The three boards are the layers of a cube. Play goes on until all 27 cells are
full, and whoever has the most lines wins. A move is layer, row and column:
2 1 3, or 2,1,3, or 213. Any three cells in a straight line count, 49 in all:

  Within a layer   Straight down    Down a slope     Corner to corner
  111-112-113      122-222-322      111-212-313      111-222-333
  XXX ... ...      ... ... ...      X.. .X. ..X      X.. ... ...
  ... ... ...      .X. .X. .X.      ... ... ...      ... .X. ...
  ... ... ...      ... ... ...      ... ... ...      ... ... ..X
)";

// What the two games share at the prompt.
class PromptDialogue : public Dialogue {
 public:
  using Dialogue::Dialogue;

  Request ask(Prompter& prompter, std::ostream& out) const override {
    const cli::Names<Request::Kind> words{{"hint", Request::Kind::Hint},
                                          {"undo", Request::Kind::Undo},
                                          {"help", Request::Kind::Help}};
    const std::string mark{'(', toChar(position().sideToMove()), ')'};
    const std::string prompt =
        (settings().level ? "Your" : nameOf(position().sideToMove()) + "'s") + " move " + mark;
    while (true) {
      const std::string answer = prompter.askWord(prompt + ", " + moveForm() + ": ");
      for (const auto& [word, kind] : words) {
        if (answer == word) return {kind};
      }
      const std::optional<int> cell = parseCell(answer);
      if (cell && position().isLegal(*cell)) return {Request::Kind::Move, *cell};
      out << (cell ? "Cell " + nameOfCell(*cell) + " is taken. Try again.\n"
                   : "That is not a cell. Type " + moveExample() +
                         ", or hint, undo, help or quit.\n");
    }
  }

 protected:
  virtual std::string moveForm() const = 0;
  virtual std::string moveExample() const = 0;
  virtual std::optional<int> parseCell(std::string_view answer) const = 0;

  std::string sides() const {
    const auto level = settings().level;
    if (!level) return players_[0] + " plays X and " + players_[1] + " plays O.";
    return std::string("You play ") + toChar(settings().person) + " against the computer (" +
           titleOf(*level) + ").";
  }

  std::string verdict() const {
    if (!settings().level) return gameOver();
    if (position().status() == GameStatus::Tie) return "It is a tie.";
    return position().winner() == settings().person ? "You win!" : "You lose.";
  }

  std::string tally() const {
    const session::Tally games = session_.tally();
    return counted(games.wins, "win") + ", " + counted(games.losses, "loss", "losses") + ", " +
           counted(games.ties, "tie");
  }
};

class ClassicDialogue final : public PromptDialogue {
 public:
  using PromptDialogue::PromptDialogue;

  std::string introduction() const override {
    return sides() + " X moves first.\nType a cell's number, or hint, undo, help or quit.\n";
  }
  std::string help() const override {
    return std::string(kClassicHelp) + '\n' + std::string(kWords);
  }
  std::string nameOfCell(int cell) const override { return to_string(cell); }
  std::string turn() const override {
    return '\n' + drawClassic(position(), session_.lastMove(), colour_) + '\n';
  }
  std::string result() const override { return verdict() + "\nScore: " + tally() + ".\n"; }

 private:
  std::string moveForm() const override { return "0-8"; }
  std::string moveExample() const override { return "one digit from 0 to 8"; }
  std::optional<int> parseCell(std::string_view answer) const override {
    if (answer.size() != 1 || answer[0] < '0' || answer[0] > '8') return std::nullopt;
    return answer[0] - '0';
  }
};

class CubeDialogue final : public PromptDialogue {
 public:
  using PromptDialogue::PromptDialogue;

  std::string introduction() const override {
    return sides() +
           " X moves first.\n"
           "Fill the cube; the most lines wins, across layers too. A move is layer, row and\n"
           "column, such as 2 1 3; [ ] marks the last. Or type hint, undo, help or quit.\n";
  }
  std::string help() const override { return std::string(kCubeHelp) + '\n' + std::string(kWords); }

  std::string nameOfCell(int cell) const override {
    std::string name;
    for (const int coordinate : position().rules().coordinatesOf(cell))
      name += to_string(coordinate + 1);
    return name;
  }

  std::string turn() const override {
    return '\n' + drawCube(position(), session_.lastMove(), scoreboard(), colour_) + newLines();
  }

  std::string result() const override {
    // The count starts with the side that the verdict names.
    const bool namesWinner = !settings().level && position().winner() != Mark::Empty;
    const Mark named = namesWinner ? position().winner() : settings().person;
    const int own = position().lines(named);
    const int other = position().lines(opponentOf(named));
    const std::string count =
        counted(own, "line") + (own == other ? " each." : " to " + to_string(other) + '.');
    return verdict() + (settings().level ? ' ' : '\n') + count + '\n';
  }

 private:
  std::string moveForm() const override { return "layer row column"; }
  std::string moveExample() const override { return "three of 1-3, like 2 1 3"; }

  std::optional<int> parseCell(std::string_view answer) const override {
    int cell = 0;
    for (int axis = 0; axis < 3; ++axis) {
      if (axis > 0 && answer.starts_with(',')) answer = cli::trimmed(answer.substr(1));
      if (answer.empty() || answer[0] < '1' || answer[0] > '3') return std::nullopt;
      cell = 3 * cell + answer[0] - '1';
      answer = cli::trimmed(answer.substr(1));
    }
    return answer.empty() ? std::optional(cell) : std::nullopt;
  }

  // Short enough for the scoreboard, even in double-width characters.
  std::string label(Mark mark) const { return cli::printable(nameOf(mark), 10); }

  std::vector<std::string> scoreboard() const {
    std::vector<std::string> rows{"Lines in this game"};
    for (const Mark mark : {Mark::X, Mark::O}) {
      const std::string count = to_string(position().lines(mark));
      rows.push_back(std::string(4 - count.size(), ' ') + count + "  " + label(mark) + " (" +
                     toChar(mark) + ')');
    }
    rows.insert(rows.end(), {"", settings().level ? "Your games" : label(Mark::X) + "'s games",
                             "   " + tally()});
    return rows;
  }

  // The lines made since a person last saw the board.
  std::string newLines() const {
    constexpr int kLinesPerRow = 4;
    const bool computerMovedLast = settings().level && position().sideToMove() == settings().person;
    const auto completed = session_.completedLines();
    std::string text;
    for (int ply = position().ply() - (computerMovedLast ? 1 : 0); ply <= position().ply(); ++ply) {
      const auto total = std::ranges::count(completed, ply, &session::CompletedLine::ply);
      int shown = 0;
      for (const session::CompletedLine& line : completed) {
        if (line.ply != ply) continue;
        if (shown == 0)
          text += std::string(total == 1 ? "New line for " : "New lines for ") +
                  toChar(line.owner) + ':';
        text += shown > 0 && shown % kLinesPerRow == 0 ? "\n                 " : " ";
        for (const int cell : membersOf(line.cells)) text += nameOfCell(cell) + '-';
        text.back() = ++shown == total ? '\n' : ',';
      }
    }
    return text;
  }
};

}  // namespace

std::unique_ptr<Dialogue> makePromptDialogue(const session::Session& session, Players players,
                                             bool colour) {
  if (session.position().rules().layers > 1) {
    return std::make_unique<CubeDialogue>(session, std::move(players), colour);
  }
  return std::make_unique<ClassicDialogue>(session, std::move(players), colour);
}

}  // namespace ttt::console
