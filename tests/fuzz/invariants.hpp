#pragma once

#include <algorithm>
#include <cstdlib>
#include <string_view>

inline void require(bool holds) {
  if (!holds) std::abort();
}

inline bool hasNoControlCodes(std::string_view text) {
  return std::ranges::none_of(
      text, [](unsigned char byte) { return (byte < ' ' && byte != '\n') || byte == 0x7F; });
}
