#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "ttt/match/board_geometry.hpp"
#include "ttt/match/projection.hpp"
#include "ttt/match/scene.hpp"
#include "ttt/match/theme.hpp"

// A board as a list of plain shapes. A front end needs only a pen for each kind.
namespace ttt::match {

struct Pen {
  Colour colour{};
  double width = 1;
  double dash = 0;  ///< With `gap`, in widths of the pen. It is unbroken if this is 0.
  double gap = 0;
  bool hasRoundEnds = false;
};

struct Stroke {
  Point from;
  Point to;
  Pen pen;
};

struct Quad {
  std::array<Point, 4> corners;
  Colour fill;
};

struct Box {
  Rect rect;
  double cornerRadius = 0;
  Colour fill{};
  Pen pen{};
};

struct Circle {
  Point centre;
  double radius = 0;
  Colour fill{};
  Pen pen{};
};

/// A round thing in a cell: a disc or a ball, with a rim and a mark on it. Any part may be left
/// out.
struct Token {
  // In radii of the token.
  static constexpr double kRimWidth = 0.1;
  static constexpr double kMarkWidth = 0.2;
  static constexpr double kRadiusOfO = 0.48;
  static constexpr double kReachOfX = 0.42;
  static constexpr Rect kShadow{-0.84, 0.32, 2, 0.8};

  Point centre{};
  double radius = 0;
  Colour fill{};
  bool isBall = false;  ///< It is shaded, as if lit from the top left.
  Colour shadow{};
  Colour rim{};
  Mark mark = Mark::Empty;
  Colour markColour{};
};

/// It is one of our own labels, and never a player's text.
struct Label {
  enum class Anchor : std::uint8_t { Middle, RightEnd };

  Point at;  ///< Half-way up the text.
  std::string text;
  double height = 0;
  Colour colour{};
  Anchor anchor = Anchor::Middle;
  bool isBold = false;
};

using Shape = std::variant<Stroke, Quad, Box, Circle, Token, Label>;

/// To be painted in order.
using Picture = std::vector<Shape>;

/// What a picture is to show, and how.
struct Subject {
  const Scene& scene;
  Highlight highlight;
  const Theme& theme;
  double textScale = 1;
  bool hasLabels = false;  ///< The names of the layers, rows and columns.
};

/// A flat board, or a cube's layers as flat boards.
Picture pictureOfBoards(const Subject& subject, const BoardGeometry& geometry);

/// The same with nothing but the marks, for a list of games.
Picture smallPicture(const Position& position, const Rect& area, const Theme& theme);

/// A glass plate for each layer, a ball for each mark, and a rod for each line.
Picture pictureOfCube(const Subject& subject, const Projection& projection);
/// What its labels leave of an area for the cube itself.
Rect withinCubeLabels(const Rect& area, double textScale);

}  // namespace ttt::match
