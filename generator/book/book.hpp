#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <ostream>
#include <string>

#include "search/board.hpp"

namespace ttt::gen {

/// The opener's winning moves on 4x4x4, in the positions that the live search cannot prove.
struct Book {
  struct Entry {
    std::string board;
    int move = 0;
  };

  std::map<threats::BoardCode, Entry> entries;
  std::uint64_t nodes = 0;  ///< What the proof cost.
};

/// Proves the win from the empty board. `onProgress` is told the nodes so far.
Book proveBook(const std::function<void(std::uint64_t)>& onProgress = {});

void writeCpp(const Book& book, const std::string& name, std::ostream& out);
void writeCsv(const Book& book, std::ostream& out);
void writeStatistics(const Book& book, std::ostream& out);

}  // namespace ttt::gen
