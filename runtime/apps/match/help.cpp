#include "ttt/match/help.hpp"

#include "ttt/games.hpp"

namespace ttt::match {
namespace {

std::string onSeeingLines(const Rules& rules) {
  std::string text =
      "Point at an empty cell, or hold a finger on it, to see what it would complete or block.";
  if (rules.countsLines()) {
    text +=
        " Point at a mark to see the lines through it. Choose a score again and again to see that "
        "side's lines, and then each one alone.";
  }
  if (rules.hasLayers()) {
    text +=
        " Drag the cube to turn it. There, a first tap chooses a cell, and a second tap plays it.";
  }
  return text;
}

std::string onValues(const Rules& rules) {
  std::string text =
      "Each says how the game would end if you played there, and both sides then played their "
      "best. The best values are filled in. T is a tie";
  text += rules.countsLines() ? ", and +2 is a win by two lines."
                              : ", W2 is a win in two of your moves, and L2 is a loss.";
  if (!games::isExact(rules))
    text +=
        " A plain ? means that the computer cannot tell, and W or L alone that it cannot tell how "
        "soon.";
  return text;
}

std::string onKeys(const Rules& rules) {
  std::string text =
      "Tab reaches every control. On the board the arrows move, and Space or Enter plays.";
  if (rules.hasLayers())
    text += " Page Up and Page Down change layer, and Shift with an arrow turns the cube.";
  if (rules.countsLines()) text += " On a score, Left and Right count its lines.";
  return text +
         " Ctrl+Z undoes, Ctrl+Y redoes, and Ctrl with Left or Right steps through a lesson. On a "
         "Mac, press Command in place of Ctrl.";
}

}  // namespace

Picture LineKind::picture(const Rect& area, const Theme& theme) const {
  const Rules& rules = example.rules();
  const Scene scene{.position = example};
  return pictureOfCube({scene, {.lines = session::linesOf(example, Mark::X)}, theme},
                       Projection(rules, Camera::facing(rules), area));
}

Help helpFor(const Rules& rules) {
  const games::Game game = games::gameOf(rules);
  std::vector<LineKind> lines;
  for (const auto& [caption, cells] : game.lineKinds)
    lines.push_back({caption, Position(rules).with(Marks{cells, 0})});
  return {{game.title, game.howToPlay},
          lines,
          {{"Threats",
            "A threat is a line that lacks only one mark, in a cell that is still empty. It is "
            "drawn broken. One move cannot block threats at two different cells."},
           {"Seeing the lines", onSeeingLines(rules)},
           {"Mistakes",
            "A ? in a circle marks a mistake: a move that changed the result, such as from a tie "
            "to a loss. A ! marks a best move that could have been played in its place."},
           {"Move values", onValues(rules)},
           {"A friend",
            "Choose a friend as your opponent, make a move, and send its link. Your friend opens "
            "it, moves, and sends one back. Each game is kept in Your games."},
           {"Keys", onKeys(rules)}}};
}

}  // namespace ttt::match
