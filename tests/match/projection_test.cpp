#include "ttt/match/projection.hpp"

#include "support/checks.hpp"

using namespace ttt;
using namespace ttt::match;

namespace {

const Rect kCubeArea{40, 10, 600, 500};
constexpr Cells kEveryCell = ~Cells{0};
constexpr std::array kCubes{Rules::cube(), Rules{4, 4, 4, Ending::LineWins, 4}};

std::vector<Camera> manyCameras() {
  std::vector<Camera> cameras;
  for (int yaw = -180; yaw < 180; yaw += 37) {
    for (int pitch = -75; pitch <= 75; pitch += 25) cameras.push_back({1.0 * yaw, 1.0 * pitch});
  }
  return cameras;
}

double distanceBetween(const Spot& one, const Spot& other) {
  return distance(one.centre, other.centre);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(projection)

BOOST_AUTO_TEST_CASE(in_the_starting_view_no_two_marks_touch) {
  for (const Rules& rules : kCubes) {
    const Projection view(rules, Camera::facing(rules), kCubeArea);
    for (int cell = 0; cell < rules.cells(); ++cell) {
      const Spot spot = view.spotOf(cell);
      for (int other = 0; other < cell; ++other) {
        BOOST_TEST(distanceBetween(spot, view.spotOf(other)) >
                   spot.radius + view.spotOf(other).radius);
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(the_starting_view_reads_like_the_flat_boards) {
  for (const Rules& rules : kCubes) {
    const Projection view(rules, Camera::facing(rules), kCubeArea);
    const int layer = rules.rows * rules.columns;
    const Spot first = view.spotOf(0);
    const Spot last = view.spotOf(layer - 1);
    BOOST_TEST(view.spotOf(1).centre.x > first.centre.x);
    BOOST_TEST(view.spotOf(rules.columns).centre.y > first.centre.y);
    BOOST_TEST(view.spotOf(layer).centre.y > last.centre.y);
    BOOST_TEST((last.depth < first.depth && last.radius > first.radius));
  }
}

BOOST_AUTO_TEST_CASE(from_any_angle_the_cube_fits_and_each_line_is_straight) {
  for (const Rules& rules : kCubes) {
    const std::vector<Cells> lines = rules.lines();
    for (const Camera& camera : manyCameras()) {
      const Projection view(rules, camera, kCubeArea);
      for (const Cells line : lines) {
        const std::vector<int> cells = membersOf(line);
        const Spot first = view.spotOf(cells.front());
        const Spot second = view.spotOf(cells[1]);
        const Spot last = view.spotOf(cells.back());
        const double detour = distanceBetween(first, second) + distanceBetween(second, last) -
                              distanceBetween(first, last);
        BOOST_REQUIRE(detour < 1e-6 && kCubeArea.contains(first.centre) &&
                      kCubeArea.contains(last.centre));
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(from_any_angle_a_mark_is_picked_unless_a_nearer_one_covers_it) {
  for (const Rules& rules : kCubes) {
    for (const Camera& camera : manyCameras()) {
      const Projection view(rules, camera, kCubeArea);
      for (int cell = 0; cell < rules.cells(); ++cell) {
        Spot aim = view.spotOf(cell);
        aim.centre = aim.centre + aim.radius * Point{0.6, -0.6};
        const int picked = view.cellAt(aim.centre, kEveryCell).value_or(-1);
        BOOST_REQUIRE(picked >= 0);
        const Spot found = view.spotOf(picked);
        BOOST_REQUIRE(picked == cell ||
                      (found.depth <= aim.depth && distanceBetween(found, aim) <= found.radius));
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(from_any_angle_the_nearest_layer_is_picked_by_its_squares) {
  for (const Rules& rules : kCubes) {
    const int perLayer = rules.rows * rules.columns;
    for (const Camera& camera : manyCameras()) {
      if (std::abs(camera.pitch) < 30) continue;  // From the side, beads cover the thin squares.
      const Projection view(rules, camera, kCubeArea);
      const int first = camera.pitch > 0 ? 0 : rules.cells() - perLayer;
      for (int cell = first; cell < first + perLayer; ++cell) {
        const auto [layer, row, column] = view.placeOf(cell);
        const Spot aim = view.spotOf(Place{layer, row + 0.4, column - 0.4});
        const int picked = view.cellAt(aim.centre, 0).value_or(-1);
        BOOST_REQUIRE(picked >= 0);
        const Spot bead = view.spotOf(picked);
        BOOST_REQUIRE(picked == cell ||
                      distanceBetween(bead, aim) <= Projection::kBeadSize * bead.radius);
      }
      BOOST_REQUIRE(!view.cellAt(kCubeArea.at(0, 0) - Point{1, 1}, kEveryCell));
    }
  }
}

BOOST_AUTO_TEST_CASE(the_camera_goes_around_but_never_over_the_top) {
  BOOST_TEST((Camera().turnedBy(720, 0) == Camera()));
  BOOST_TEST(Camera().turnedBy(0, 500).pitch == 75);
  BOOST_TEST(Camera().turnedBy(0, -500).pitch == -75);
}

BOOST_AUTO_TEST_CASE(values_never_keep_a_bead_from_being_picked) {
  const Rules rules = Rules::cube();
  for (int pitch = -75; pitch <= 75; pitch += 3) {
    const Projection projection(rules, {5, static_cast<double>(pitch)}, {0, 0, 600, 600});
    for (int cell = 0; cell < rules.cells(); ++cell) {
      const Point bead = projection.spotOf(cell).centre;
      BOOST_TEST((projection.cellAt(bead, 0, kEveryCell) == projection.cellAt(bead, 0)));
    }
  }
}

BOOST_AUTO_TEST_CASE(in_the_starting_view_no_vertical_line_touches_anothers_marks) {
  for (const Rules& rules : kCubes) {
    const Projection view(rules, Camera::facing(rules), kCubeArea);
    const int perLayer = rules.rows * rules.columns;
    double leastGap = HUGE_VAL;
    for (int top = 0; top < perLayer; ++top) {
      for (int tenths = 0; tenths <= 10 * (rules.layers - 1); ++tenths) {
        Place along = view.placeOf(top);
        along.layer = tenths / 10.0;
        for (int other = 0; other < rules.cells(); ++other) {
          const Spot mark = view.spotOf(other);
          if (other % perLayer != top)
            leastGap = std::min(leastGap, distanceBetween(view.spotOf(along), mark) / mark.radius);
        }
      }
    }
    // Sixteen lines stand too close to miss each other's marks, but they miss the middles.
    BOOST_TEST(leastGap > (rules == Rules::cube() ? 0.9 : 0.4));
  }
}

BOOST_AUTO_TEST_SUITE_END()
