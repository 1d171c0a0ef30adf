#include "dialogue.hpp"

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

std::string Dialogue::allLines() const {
  std::string text;
  for (const Mark side : {Mark::X, Mark::O}) {
    std::string sentence = toChar(side) + (" has " + counted(position().lines(side), "line"));
    const std::size_t start = sentence.size();
    for (const session::Line& line : session::linesOf(position(), side)) {
      sentence += (sentence.size() == start ? ": " : ", ") + nameOfLine(line.cells);
    }
    if (sentence.size() == start) sentence += '.';
    text += wrapped(sentence, start + 2);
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
  const std::string letters =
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

std::optional<Request> Dialogue::requestIn(std::string_view word) const {
  using Kind = Request::Kind;
  if (word == "lines" && rules().countsLines()) return Request{Kind::Lines};
  for (const auto& [name, kind] : {std::pair{"hint", Kind::Hint},
                                   {"undo", Kind::Undo},
                                   {"redo", Kind::Redo},
                                   {"link", Kind::Link},
                                   {"menu", Kind::Menu},
                                   {"help", Kind::Help}}) {
    if (word == name) return Request{kind};
  }
  return std::nullopt;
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
