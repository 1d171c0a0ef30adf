#pragma once

#include <array>
#include <optional>

#include "ttt/match/plane.hpp"
#include "ttt/rules.hpp"

namespace ttt::match {

/// Where the cube is seen from, in degrees.
struct Camera {
  double yaw = 0;    ///< Around the cube, to the right.
  double pitch = 0;  ///< Above its middle.

  /// From here no cell hides another, and no vertical line runs into another.
  static Camera facing(const Rules& rules);

  /// It goes all the way around, but stops short of straight above and straight below.
  Camera turnedBy(double right, double up) const;

  /// The near side of the cube follows the mouse or the finger.
  Camera draggedBy(const Point& pixels) const;

  bool operator==(const Camera&) const = default;
};

/// A place in the cube, counted as its cells are: {0, 0, 0} is the centre of the first cell.
struct Place {
  double layer = 0;
  double row = 0;
  double column = 0;
};

/// How a place looks from the camera.
struct Spot {
  Point centre;
  double radius = 0;  ///< Of a mark that stood there, in pixels.
  double depth = 0;   ///< How much further away it is than the middle of the cube, in cells.
};

/// The cube in perspective: it turns a place into a pixel, and a pixel back into a cell.
class Projection {
 public:
  /// An empty cell is a bead of this size, as a share of a mark's.
  static constexpr double kBeadSize = 0.36;

  /// The cube is made as large as fits in `area`.
  Projection(const Rules& rules, const Camera& camera, const Rect& area);

  /// Pixels for one cell, at the depth of the middle.
  double unit() const { return unit_; }

  Place placeOf(int cell) const;
  const Place& middle() const { return middle_; }
  /// The corners of a layer's plate, in order around it.
  std::array<Place, 4> cornersOf(double layer) const;

  Spot spotOf(const Place& place) const;
  Spot spotOf(int cell) const { return spotOf(placeOf(cell)); }

  /// The camera's own place. It is above the top layer if its `layer` is below 0.
  Place eye() const;

  /// The nearest mark or bead that covers the pixel, or else the nearest value, or else the nearest
  /// square of a layer. `taken` are the cells that hold marks, and `valued` those that show values.
  std::optional<int> cellAt(const Point& pixel, Cells taken, Cells valued = 0) const;

 private:
  std::optional<int> ballAt(const Point& pixel, Cells large) const;
  std::optional<int> squareAt(const Point& pixel) const;

  Rules rules_;
  Place middle_;
  double layerGap_;     // In cells.
  double eyeDistance_;  // In cells.
  double sinYaw_;
  double cosYaw_;
  double sinPitch_;
  double cosPitch_;
  double unit_ = 1;
  Point centre_;
};

}  // namespace ttt::match
