#include "dialogue.hpp"

#include <algorithm>
#include <array>

#include "ttt/session/wording.hpp"

namespace ttt::console {

std::string Dialogue::gameOver() const {
  if (position().status() == GameStatus::Tie) return "Game Over - it is a TIE!";
  return "Game Over - " + nameOf(position().winner()) + " WINS!!!";
}

Players Dialogue::namesInLessons() const {
  constexpr std::size_t kLongest = 20;
  return session::namesInLessons(
      settings(), {cli::printable(players_[0], kLongest), cli::printable(players_[1], kLongest)});
}

std::string Dialogue::board(const std::vector<std::string>& notes) const {
  Diagram diagram(position(), session_.lastMove());
  for (const session::Line& line : session_.newLines()) diagram.standsOut |= line.cells;
  return drawBoard(diagram, naming(), terminal_, notes);
}

std::string Dialogue::nameOfLine(Cells line) const {
  std::string name;
  for (const int cell : membersOf(line)) name += (name.empty() ? "" : "-") + nameOfCell(cell);
  return name;
}

std::string Dialogue::listOfLines(const std::string& heading,
                                  const std::vector<session::Line>& lines) const {
  std::string names;
  for (const session::Line& line : lines)
    names += (names.empty() ? ": " : ", ") + nameOfLine(line.cells);
  return wrapped(heading + (lines.empty() ? "." : names), heading.size() + 2);
}

std::string Dialogue::allLines() const {
  std::string text;
  for (const Mark side : {Mark::X, Mark::O}) {
    text += listOfLines(toChar(side) + (" has " + counted(position().lines(side), "line")),
                        session::linesOf(position(), side));
  }
  return text;
}

std::string Dialogue::tally(Mark side) const {
  session::Tally games = session_.tally();
  if (side != settings().person) std::swap(games.wins, games.losses);
  return counted(games.wins, "win") + ", " + counted(games.losses, "loss", "losses") + ", " +
         counted(games.ties, "tie");
}

std::string Dialogue::bothScores() const {
  std::string text;
  for (const Mark side : {Mark::X, Mark::O}) {
    text += "Score for " + nameOf(side) + ": " + tally(side) + ".\n";
  }
  return text;
}

std::string Dialogue::helpOnWords() const {
  const int centre = rules().cells() / 2;
  std::string letters =
      "You may also give the column as a letter: " + session::labelOf(rules(), centre) + " is " +
      nameOfCell(centre) + ".\n";
  if (settings().isByLink) return letters;
  return letters + '\n' + (rules().countsLines() ? "  lines  list each side's lines\n" : "") +
         R"(  link   print this game as one line, to keep or to send
  menu   choose another game
  hint   show a best move
  undo   take back your last move
  redo   play that move again
  quit   leave the game
)";
}

bool Dialogue::isWord(std::string_view answer) const {
  constexpr std::array kWords{"hint", "undo", "redo", "link", "menu", "help"};
  return answer == "lines" ? rules().countsLines() : std::ranges::count(kWords, answer) > 0;
}

std::optional<int> Dialogue::cellAt(std::string_view answer, const std::vector<int>& sizes) {
  int cell = 0;
  for (const int& size : sizes) {
    if (&size != sizes.data() && answer.starts_with(',')) answer = cli::trimmed(answer.substr(1));
    const std::string_view digits = answer.substr(0, size <= 9 ? 1 : answer.find_first_of(" ,"));
    const int number = cli::parseNumber<int>(digits).value_or(0);
    if (number < 1 || number > size) return std::nullopt;
    cell = size * cell + number - 1;
    answer = cli::trimmed(answer.substr(digits.size()));
  }
  return answer.empty() ? std::optional(cell) : std::nullopt;
}

}  // namespace ttt::console
