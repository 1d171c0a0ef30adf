#include "ttt/games.hpp"

#include <stdexcept>

#include "ttt/words.hpp"

namespace ttt::games {
namespace {

Cells lineOf(int length, int first, int second) {
  Cells line = 0;
  for (int i = 0; i < length; ++i) line |= Cells{1} << (first + i * (second - first));
  return line;
}

Search searchOnFlatBoard(const Rules& rules) {
  if (rules.isStandard()) return Search::Table;
  if (rules.isMisere()) return rules.cells() <= kMostExactMisereCells ? Search::Grid : Search::None;
  return rules.cells() <= kMostExactCells ? Search::Grid : Search::Threats;
}

Game flatGame(std::string name, std::string title, const Rules& rules) {
  const std::string length = spelt(rules.inARow);
  const std::string result = rules.isMisere() ? "loses." : "wins.";
  return {.name = std::move(name),
          .title = std::move(title),
          .rules = rules,
          .search = searchOnFlatBoard(rules),
          .goal = "The first to get " + length + " in a row " + result,
          .howToPlay = "Take turns to mark an empty cell. A line is " + length +
                       " of your marks side by side, along a row, a column or a diagonal. The "
                       "first to complete a line " +
                       result};
}

Game smallCube() {
  return {.name = "cube",
          .title = "3-D",
          .rules = Rules::cube(),
          .search = Search::Cube,
          .goal = "Fill every cell. The most lines wins.",
          .howToPlay =
              "The three boards are the layers of a cube, from top to bottom. Play goes on until "
              "all 27 cells are full, and the most lines wins. A line is three of your marks that "
              "lie straight. There are 49 lines, of these kinds:",
          .lineKinds = {{"Within a board (24)", lineOf(3, 12, 13)},
                        {"Straight down (9)", lineOf(3, 5, 14)},
                        {"Diagonally across the boards (12)", lineOf(3, 6, 16)},
                        {"From corner to corner (4)", lineOf(3, 2, 13)}},
          .otherNames = {"3d", "3x3x3"}};
}

Game largeCube() {
  return {.name = "4x4x4",
          .title = "4x4x4",
          .rules = Rules::largeCube(),
          .search = Search::Threats,
          .goal = "The first to get four in a row wins.",
          .howToPlay =
              "The four boards are the layers of a cube, from top to bottom. The first to complete "
              "a line wins. A line is four of your marks that lie straight. There are 76 lines, of "
              "these kinds:",
          .lineKinds = {{"Within a board (40)", lineOf(4, 20, 21)},
                        {"Straight down (16)", lineOf(4, 7, 23)},
                        {"Diagonally across the boards (16)", lineOf(4, 12, 29)},
                        {"From corner to corner (4)", lineOf(4, 3, 22)}}};
}

}  // namespace

// Programs answer the console's menu by number, so a new row goes last.
const std::vector<Game>& table() {
  static const std::vector<Game> kGames{flatGame("classic", "3x3", {}),
                                        smallCube(),
                                        flatGame("4x4", "4x4", {4, 4, 4}),
                                        flatGame("5x5", "5x5 with four in a row", {5, 5, 4}),
                                        flatGame("misere", "Misère", {3, 3, 3, Ending::LineLoses}),
                                        largeCube(),
                                        flatGame("6x6", "6x6 with four in a row", {6, 6, 4}),
                                        flatGame("8x8", "8x8 with five in a row", {8, 8, 5})};
  return kGames;
}

Game gameOf(const Rules& rules) {
  for (const Game& game : table()) {
    if (game.rules == rules.openedBy(Mark::X)) return game;
  }
  const char* ending = rules.isMisere() ? " lose" : " in a row";
  return flatGame("", rules.shape() + ", " + spelt(rules.inARow) + ending, rules.openedBy(Mark::X));
}

Search searchFor(const Rules& rules) { return gameOf(rules).search; }

bool isExact(const Rules& rules) {
  const Search search = searchFor(rules);
  return search != Search::Threats && search != Search::None;
}

void checkComputerPlays(const Rules& rules) {
  if (searchFor(rules) != Search::None) return;
  throw std::invalid_argument(rules.shape() + " is outside the computer's limit of " +
                              std::to_string(kMostExactMisereCells) +
                              " cells for misere; two people can play on it");
}

std::optional<Rules> impliedBy(std::size_t cells) {
  std::optional<Rules> found;
  for (const Game& game : table()) {
    if (static_cast<std::size_t>(game.rules.cells()) != cells) continue;
    if (!game.rules.hasLayers()) return std::nullopt;
    if (!found) found = game.rules;
  }
  return found;
}

}  // namespace ttt::games
