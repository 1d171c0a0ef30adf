#include <utility>

#include "canvas.hpp"
#include "dialogue.hpp"
#include "ttt/games.hpp"
#include "ttt/session/wording.hpp"

namespace ttt::console {
namespace {

using std::to_string;

// What flat and layered boards share at the prompt.
class PromptDialogue : public Dialogue {
 public:
  using Dialogue::Dialogue;

  Request ask(Prompter& prompter) const override {
    const std::string mark{'(', toChar(position().sideToMove()), ')'};
    const std::string prompt =
        (areBothHere() ? nameOf(position().sideToMove()) + "'s" : "Your") + " move " + mark;
    while (true) {
      const std::string answer = prompter.askWord(prompt + ", " + moveForm() + ": ");
      if (isWord(answer)) return {answer};
      std::optional<int> cell = session::cellLabelled(rules(), answer);
      const bool isLabelled = cell.has_value();
      if (!isLabelled) cell = parseCell(answer);
      if (cell && position().isLegal(*cell)) return {.cell = *cell, .isLabelled = isLabelled};
      terminal_.out << (cell ? "Cell " + nameOfCell(*cell) + " is taken. Try again.\n"
                             : "That is not a cell. Type " + moveExample() + ", or " + words() +
                                   '\n');
    }
  }

  std::string result() const override {
    if (areBothHere())
      return gameOver() + '\n' + (rules().countsLines() ? countOfLines() : "") + bothScores();
    if (rules().countsLines()) return verdict() + ' ' + countOfLines();
    if (settings().isByLink) return verdict() + '\n';
    return verdict() + "\nScore: " + tally(settings().person) + ".\n";
  }

 protected:
  virtual std::string moveForm() const = 0;
  virtual std::string moveExample() const = 0;
  virtual std::optional<int> parseCell(std::string_view answer) const = 0;

  std::string words() const {
    return settings().isByLink ? "help or quit." : "hint, undo, help or quit.";
  }

  std::string sides() const {
    const auto level = settings().level;
    const std::string opponent =
        level ? "the computer (" + session::titleOf(*level) + ')' : "a friend";
    const std::string who =
        areBothHere() ? players_[0] + " plays X and " + players_[1] + " plays O."
                      : "You play " + (toChar(settings().person) + (" against " + opponent)) + '.';
    return who + ' ' + toChar(position().sideToMove()) +
           (position().ply() == 0 ? " moves first.\n" : " is to move.\n");
  }

 private:
  // It starts with the side that the verdict names.
  std::string countOfLines() const {
    const bool namesWinner = areBothHere() && position().winner() != Mark::Empty;
    const Mark named = namesWinner ? position().winner() : settings().person;
    const int own = position().lines(named);
    const int other = position().lines(opponentOf(named));
    return counted(own, "line") + (own == other ? " each.\n" : " to " + to_string(other) + ".\n");
  }

  std::string verdict() const {
    if (position().status() == GameStatus::Tie) return "It is a tie.";
    return position().winner() == settings().person ? "You win!" : "You lose.";
  }
};

class FlatDialogue final : public PromptDialogue {
 public:
  using PromptDialogue::PromptDialogue;

  std::string introduction() const override {
    return sides() +
           (rules().isStandard() && !settings().isByLink ? ""
                                                         : games::gameOf(rules()).goal + '\n') +
           "Type a cell's number, or " + words() + '\n';
  }

  std::string help() const override {
    return '\n' +
           wrapped(games::gameOf(rules()).howToPlay +
                   " To move, type the number of an empty cell, from 0 to " + lastCell() + '.') +
           helpOnWords();
  }

  CellNaming naming() const override { return CellNaming::FromZero; }
  std::string turn() const override { return '\n' + board() + '\n'; }

 private:
  std::string lastCell() const { return to_string(rules().cells() - 1); }
  std::string moveForm() const override { return "0-" + lastCell(); }

  std::string moveExample() const override { return "a number from 0 to " + lastCell(); }

  std::optional<int> parseCell(std::string_view answer) const override {
    const int cell = cli::parseNumber<int>(answer).value_or(-1);
    return cell >= 0 && cell < rules().cells() && answer == to_string(cell) ? std::optional(cell)
                                                                            : std::nullopt;
  }
};

class LayeredDialogue final : public PromptDialogue {
 public:
  using PromptDialogue::PromptDialogue;

  std::string introduction() const override {
    return sides() +
           wrapped(games::gameOf(rules()).goal +
                   " A line may cross the layers. A move is layer, row and column, such as 2 1 3; "
                   "[ ] marks the last. Or type " +
                   (rules().countsLines() ? "lines, " : "") + words());
  }

  std::string help() const override {
    return '\n' + wrapped(games::gameOf(rules()).howToPlay) + kindsOfLine() +
           "A move is layer, row and column: 2 1 3, or 2,1,3, or 213.\n" + helpOnWords();
  }

  CellNaming naming() const override { return CellNaming::Coordinates; }

  std::string turn() const override {
    return '\n' + (rules().countsLines() ? board(scoreboard()) : board()) + newLines();
  }

 private:
  std::string moveForm() const override { return "layer row column"; }

  std::string moveExample() const override {
    return "three of 1-" + to_string(rules().layers) + ", like 2 1 3";
  }

  // An example of each, with its layers side by side.
  std::string kindsOfLine() const {
    constexpr int kHalfAScreen = 40;
    Canvas canvas;
    int count = 0;
    for (const auto& [caption, example] : games::gameOf(rules()).lineKinds) {
      const int top = count / 2 * (rules().rows + 1);
      const int left = 2 + count++ % 2 * kHalfAScreen;
      const int step = rules().columns + 1;
      canvas.write(top, left, caption);
      canvas.write(top + 1, left + rules().layers * step + 1, nameOfLine(example));
      for (int cell = 0; cell < rules().cells(); ++cell) {
        const auto [layer, row, column] = rules().coordinatesOf(cell);
        canvas.write(top + 1 + row, left + layer * step + column,
                     (example >> cell & 1U) != 0 ? "X" : ".");
      }
    }
    return canvas.text(false);
  }

  std::optional<int> parseCell(std::string_view answer) const override {
    return cellAt(answer, {rules().layers, rules().rows, rules().columns});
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
    if (settings().isByLink) return rows;
    rows.insert(rows.end(), {"", settings().level ? "Your games" : label(Mark::X) + "'s games",
                             "   " + tally(settings().level ? settings().person : Mark::X)});
    return rows;
  }

  // The last move's side comes last.
  std::string newLines() const {
    std::string text;
    for (const Mark side : {position().sideToMove(), opponentOf(position().sideToMove())}) {
      auto lines = session_.newLines();
      std::erase_if(lines, [side](const session::Line& line) { return line.owner != side; });
      const std::string heading = lines.size() == 1 ? "New line for " : "New lines for ";
      if (!lines.empty()) text += listOfLines(heading + toChar(side), lines);
    }
    return text;
  }
};

}  // namespace

std::unique_ptr<Dialogue> makePromptDialogue(const session::Session& session, Players players,
                                             const Terminal& terminal) {
  if (session.position().rules().hasLayers()) {
    return std::make_unique<LayeredDialogue>(session, std::move(players), terminal);
  }
  return std::make_unique<FlatDialogue>(session, std::move(players), terminal);
}

}  // namespace ttt::console
