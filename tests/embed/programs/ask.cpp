// Answers each board on standard input from a table with no runtime.
#include <algorithm>
#include <iostream>
#include <string>

#include "table.hpp"

int main() {
  const auto& entries = mine::table::kEntries;
  for (std::string board; std::cin >> board;) {
    std::size_t code = 0;
    for (auto cell = board.rbegin(); cell != board.rend(); ++cell) {
      code = 3 * code + std::string("-XO").find(*cell);
    }
    const auto* found =
        std::partition_point(std::begin(entries), std::end(entries),
                             [code](const auto& entry) { return entry.code < code; });
    std::cout << (found != std::end(entries) && found->code == code ? found->move : -1) << '\n';
  }
}
