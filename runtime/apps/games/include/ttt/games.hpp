#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "ttt/rules.hpp"

// The table of games. Options, links and menus read it, and name no game themselves.
namespace ttt::games {

inline constexpr int kMostCells = 64;
inline constexpr int kMostExactCells = 25;
inline constexpr int kMostExactMisereCells = 16;

/// What plays a game. It is only named here, as the generator cannot link what it generates.
enum class Search : std::uint8_t {
  Table,
  Grid,
  Cube,
  Threats,  ///< Leaves some values unknown.
  None      ///< Only people can play it.
};

/// One way in which a line can run through the layers.
struct LineKind {
  std::string caption;
  Cells example = 0;
};

struct Game {
  std::string name;   ///< In --game and in links. Empty for a flat board that is not in the table.
  std::string title;  ///< In menus.
  Rules rules;
  Search search = Search::None;
  std::string goal;       ///< One short sentence.
  std::string howToPlay;  ///< The rules, and what a line is. It leads on to the kinds of line.
  std::vector<LineKind> lineKinds{};
  std::vector<std::string> otherNames{};  ///< What else a menu takes for it.
};

/// The games that menus offer, in their order. X opens each.
const std::vector<Game>& table();

/// The row with these rules, whoever opens, or one like it for any other flat board.
Game gameOf(const Rules& rules);
Search searchFor(const Rules& rules);

/// Whether every value in this game can be proved.
bool isExact(const Rules& rules);

/// Throws std::invalid_argument, which names the limit, if the computer cannot play the game.
void checkComputerPlays(const Rules& rules);

/// The game that a board of so many cells means where none is named: the first with layers, if no
/// flat row has that size. So 27 cells are the cube, but 64 could be 8x8.
std::optional<Rules> impliedBy(std::size_t cells);

/// The options of a command line, or the fields of a link.
struct Fields {
  /// Nothing for one that is not given, and "1" for a switch that is.
  std::function<std::optional<std::string>(const std::string& name)> valueOf;
  /// How a message shows what someone wrote.
  std::function<std::string(std::string_view text)> quote;
  /// What a message puts before a name, such as "--".
  std::string prefix{};
};

/// Whether any field says which game is meant.
bool namesGame(const Fields& fields);

/// Reads `game`, `rows`, `columns`, `in-a-row` and `misere`. X opens. Throws std::invalid_argument,
/// which names the field and the cause.
Rules readRules(const Fields& fields, int mostFlatCells = kMostCells);

/// The fields that readRules turns into these rules, as names and values.
std::vector<std::pair<std::string, std::string>> fieldsOf(const Rules& rules);

}  // namespace ttt::games
