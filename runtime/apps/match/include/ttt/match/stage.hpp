#pragma once

#include <optional>
#include <string>

#include "ttt/match/panels.hpp"
#include "ttt/match/picture.hpp"

namespace ttt::match {

/// Lines that are picked out on a side's score.
struct Pick {
  static constexpr int kAllLines = -1;

  Mark side = Mark::Empty;  ///< If it is empty, nothing is picked.
  int line = kAllLines;     ///< Its place among that side's lines.

  bool operator==(const Pick&) const = default;
};

/// How the player looks at a scene: in how much room, from where, and pointing at what. None of it
/// changes the game.
class Stage {
 public:
  void setScene(Scene scene);
  const Scene& scene() const { return scene_; }
  const Rules& rules() const { return scene_.position.rules(); }

  // What a front end shows.

  /// The room for the cube and the flat boards together. `textScale` is 1.5 for text at 150%.
  void resize(const Rect& area, double textScale);
  /// Each is empty while it is not on show. Only the cube's changes during a drag.
  Picture cubePicture(const Theme& theme) const;
  Picture boardsPicture(const Theme& theme) const;
  /// Where the cell's button lies.
  Rect placeOf(int cell) const;
  /// In a game with layers, it says which lines are on show, or what can be done.
  std::string legend() const;
  /// Whether the legend answers something that the player points at.
  bool isPointing() const { return pointer() != session::Pointer{}; }
  /// The score or the line to draw as picked.
  Pick pick() const { return hoveredScore_.side == Mark::Empty ? picked_ : hoveredScore_; }
  /// Tab stops at this cell alone.
  int cursor() const { return cursor_; }
  bool hoversOverAMove() const;

  // The stage's own two buttons.

  /// "Cube" or "Flat boards", whichever has no room. It is empty if nothing is left out.
  std::string otherView() const;
  void changeView();
  bool isTurned() const { return cube() && camera_ != Camera::facing(rules()); }
  void resetView() { setCamera(Camera::facing(rules())); }

  // What the input needs.

  const Camera& camera() const { return camera_; }
  void setCamera(const Camera& camera);
  std::optional<Projection> cube() const;
  const std::optional<BoardGeometry>& boards() const { return panels_.boards; }
  bool isInCube(const Point& pixel) const { return panels_.cube && panels_.cube->contains(pixel); }
  std::optional<int> cellAt(const Point& pixel) const;
  Highlight highlight() const;

  /// The cell under the mouse, or under a finger, which is forgotten with the next move.
  void hover(std::optional<int> cell, bool isFinger = false);
  /// A click or a tap there, which takes the keyboard's cursor along.
  void click(bool awaitsSecondTap);
  bool awaitsSecondTap() const { return hovered_ && awaitsSecondTap_; }

  /// The cursor is on show only while the board has the focus, and the keyboard was used last.
  void putCursor(int cell);
  void setFocus(bool hasFocus, bool cameByKeyboard);

  /// What the mouse is over comes before what was picked, and a cell that is pointed at later comes
  /// before both.
  void hoverOverScore(const Pick& score);
  void setPicked(const Pick& score);
  const Pick& picked() const { return picked_; }

 private:
  void arrange();
  bool labelsCube() const;
  std::optional<int> litCell() const;
  session::Pointer pointer() const;

  Scene scene_;
  Rect area_;
  double textScale_ = 1;
  bool prefersCube_ = false;
  Panels panels_ = panelsFor(rules(), area_, textScale_, prefersCube_);
  Camera camera_;
  Pick picked_;
  Pick hoveredScore_;
  std::optional<int> hovered_;
  bool isFinger_ = false;
  bool awaitsSecondTap_ = false;
  int cursor_ = rules().cells() / 2;
  bool hasFocus_ = false;
  bool showsCursor_ = false;
  bool isPointing_ = false;  // Not after a move, so that what it completed is seen.
};

}  // namespace ttt::match
