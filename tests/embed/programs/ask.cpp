// Prints the best cell of every board, from a table with no runtime.
#include <cstdio>

#include "table.hpp"

int main() {
  unsigned codes = 1;
  for (int cell = 0; cell < CELLS; ++cell) codes *= 3;
  unsigned code = 0;
  // In a table that is not sorted, some move would come on the line of another board.
  for (const auto& entry : mine::table::kEntries) {
    for (; code < entry.code; ++code) std::puts("-1");
    std::printf("%d\n", entry.move);
    ++code;
  }
  for (; code < codes; ++code) std::puts("-1");
}
