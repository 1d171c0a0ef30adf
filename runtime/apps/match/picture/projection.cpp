#include "ttt/match/projection.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace ttt::match {
namespace {

// In cells. Each plate needs a gap in step with its width, or it would hide the one below.
constexpr double kLayerGapPerColumn = 0.567;
constexpr double kMarkRadius = 0.205;

constexpr double kStartingPitch = 22;
constexpr double kSteepestPitch = 75;
constexpr double kDegreesPerPixel = 0.4;

double radiansOf(double degrees) { return degrees * std::numbers::pi / 180; }

// Around the corners of the top and bottom layers, and the marks that may stand above them.
Rect boundsOf(const Projection& projection) {
  Point least{HUGE_VAL, HUGE_VAL};
  Point most = -1 * least;
  for (const double layer : {0.0, 2 * projection.middle().layer}) {
    for (const Place& place : projection.cornersOf(layer)) {
      const auto [corner, radius, depth] = projection.spotOf(place);
      least = {std::min(least.x, corner.x - radius / 4), std::min(least.y, corner.y - radius)};
      most = {std::max(most.x, corner.x + radius / 4), std::max(most.y, corner.y + radius)};
    }
  }
  return {least.x, least.y, most.x - least.x, most.y - least.y};
}

}  // namespace

// At this yaw the vertical lines are evenly spaced across the picture.
Camera Camera::facing(const Rules& rules) {
  return {std::round(std::atan2(rules.rows - 1, rules.rows) / radiansOf(1)), kStartingPitch};
}

Camera Camera::turnedBy(double right, double up) const {
  return {std::remainder(yaw + right, 360),
          std::clamp(pitch + up, -kSteepestPitch, kSteepestPitch)};
}

Camera Camera::draggedBy(const Point& pixels) const {
  return turnedBy(-kDegreesPerPixel * pixels.x, kDegreesPerPixel * pixels.y);
}

// A taller cube is seen from further off, or its top plate would be seen from the side.
Projection::Projection(const Rules& rules, const Camera& camera, const Rect& area)
    : rules_(rules),
      middle_{(rules.layers - 1) / 2.0, (rules.rows - 1) / 2.0, (rules.columns - 1) / 2.0},
      layerGap_(kLayerGapPerColumn * rules.columns),
      eyeDistance_(2.0 * rules.layers * rules.columns),
      sinYaw_(std::sin(radiansOf(camera.yaw))),
      cosYaw_(std::cos(radiansOf(camera.yaw))),
      sinPitch_(std::sin(radiansOf(camera.pitch))),
      cosPitch_(std::cos(radiansOf(camera.pitch))) {
  const Rect bounds = boundsOf(*this);
  unit_ = std::max(1.0, std::min(area.width / bounds.width, area.height / bounds.height));
  centre_ = area.centre() - unit_ * bounds.centre();
}

Place Projection::placeOf(int cell) const {
  const auto [layer, row, column] = rules_.coordinatesOf(cell);
  return {static_cast<double>(layer), static_cast<double>(row), static_cast<double>(column)};
}

std::array<Place, 4> Projection::cornersOf(double layer) const {
  const double front = rules_.rows - 0.5;
  const double right = rules_.columns - 0.5;
  return {{{layer, -0.5, -0.5}, {layer, -0.5, right}, {layer, front, right}, {layer, front, -0.5}}};
}

Spot Projection::spotOf(const Place& place) const {
  const double height = (middle_.layer - place.layer) * layerGap_;
  const double row = place.row - middle_.row;
  const double column = place.column - middle_.column;
  const double right = column * cosYaw_ - row * sinYaw_;
  const double forward = column * sinYaw_ + row * cosYaw_;
  const double down = forward * sinPitch_ - height * cosPitch_;
  const double depth = -forward * cosPitch_ - height * sinPitch_;
  const double size = unit_ * eyeDistance_ / (eyeDistance_ + depth);
  return {centre_ + size * Point{right, down}, size * kMarkRadius, depth};
}

Place Projection::eye() const {
  const double reach = eyeDistance_ * cosPitch_;
  return {middle_.layer - eyeDistance_ * sinPitch_ / layerGap_, middle_.row + reach * cosYaw_,
          middle_.column + reach * sinYaw_};
}

std::optional<int> Projection::cellAt(const Point& pixel, Cells taken, Cells valued) const {
  if (const auto cell = ballAt(pixel, taken)) return cell;
  if (const auto cell = ballAt(pixel, valued)) return cell;
  return squareAt(pixel);
}

// The cells of `large` are the size of a mark, and the rest are beads.
std::optional<int> Projection::ballAt(const Point& pixel, Cells large) const {
  std::optional<int> nearest;
  for (int cell = 0; cell < rules_.cells(); ++cell) {
    const Spot spot = spotOf(cell);
    const double radius = (large >> cell & 1U) != 0 ? spot.radius : kBeadSize * spot.radius;
    if (distance(pixel, spot.centre) > radius) continue;
    if (!nearest || spot.depth < spotOf(*nearest).depth) nearest = cell;
  }
  return nearest;
}

// Follows the ray from the eye through the pixel to each layer that it meets.
std::optional<int> Projection::squareAt(const Point& pixel) const {
  const Point seen = 1 / unit_ * (pixel - centre_);
  const double forward = seen.y * sinPitch_;
  const Place from = eye();
  const Place through{middle_.layer + seen.y * cosPitch_ / layerGap_,
                      middle_.row + forward * cosYaw_ - seen.x * sinYaw_,
                      middle_.column + forward * sinYaw_ + seen.x * cosYaw_};
  if (through.layer == from.layer) return {};
  const bool looksDown = through.layer > from.layer;
  for (int met = 0; met < rules_.layers; ++met) {
    const int layer = looksDown ? met : rules_.layers - 1 - met;
    const double along = (layer - from.layer) / (through.layer - from.layer);
    const double row = std::round(std::lerp(from.row, through.row, along));
    const double column = std::round(std::lerp(from.column, through.column, along));
    if (row >= 0 && row < rules_.rows && column >= 0 && column < rules_.columns)
      return static_cast<int>((layer * rules_.rows + row) * rules_.columns + column);
  }
  return {};
}

}  // namespace ttt::match
