#pragma once

#include <bit>
#include <cstdint>

namespace ttt::grid {

/// The search is tuned to sets of half the width of ttt::Cells.
using SmallSet = std::uint32_t;

constexpr SmallSet only(int member) { return SmallSet{1} << member; }

/// A set's members for a range-for, ascending. Unlike membersOf, it allocates nothing.
class Members {
 public:
  explicit Members(SmallSet set) : rest_(set) {}

  Members begin() const { return *this; }
  static Members end() { return Members(0); }

  int operator*() const { return std::countr_zero(rest_); }
  void operator++() { rest_ &= rest_ - 1; }
  bool operator==(const Members&) const = default;

 private:
  SmallSet rest_;
};

}  // namespace ttt::grid
