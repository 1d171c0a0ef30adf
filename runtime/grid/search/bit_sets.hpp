#pragma once

#include <bit>
#include <cstdint>

namespace ttt::grid {

constexpr std::uint32_t only(int member) { return std::uint32_t{1} << member; }

/// A set's members for a range-for, ascending. Unlike membersOf, it allocates nothing.
class Members {
 public:
  explicit Members(std::uint32_t set) : rest_(set) {}

  Members begin() const { return *this; }
  static Members end() { return Members(0); }

  int operator*() const { return std::countr_zero(rest_); }
  void operator++() { rest_ &= rest_ - 1; }
  bool operator==(const Members&) const = default;

 private:
  std::uint32_t rest_;
};

}  // namespace ttt::grid
