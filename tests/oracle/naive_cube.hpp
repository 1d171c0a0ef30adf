#pragma once

#include <array>
#include <random>
#include <string>
#include <unordered_map>
#include <vector>

// The cube game on strings, with no pruning. It shares no code with the product.
namespace oracle {

const std::vector<std::array<int, 3>>& cubeLines();
int countCubeLines(const std::string& board, char mark);

/// A board of `cells` cells with `marks` random moves made on it, whatever lines they form.
std::string randomBoard(std::mt19937& random, int cells, int marks);

class Cube {
 public:
  /// The final margin for the side to move. Practical up to about 11 empty cells.
  int margin(const std::string& board);

 private:
  std::unordered_map<std::string, int> solved_;
};

}  // namespace oracle
