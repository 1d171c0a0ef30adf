#pragma once

#include <array>
#include <cstdint>

namespace ttt::book {

struct Entry {
  std::array<std::uint64_t, 2> code;
  std::uint8_t move;
};

inline constexpr Entry kEntries[1] = {
    {{0, 0}, 0},
};

}  // namespace ttt::book
