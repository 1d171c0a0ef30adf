#pragma once

#include <string>
#include <unordered_map>
#include <vector>

// Minimax on strings. It shares no code with the product, and is written to be plainly right.
namespace oracle {

struct GridRules {
  int rows = 3;
  int columns = 3;
  int inARow = 3;
  bool misere = false;
};

struct Verdict {
  int value = 0;
  int plies = 0;
  std::vector<int> best;  // Empty if the game is over.

  bool allows(int move) const;
};

char sideToMove(const std::string& board);
std::string after(std::string board, int cell);
std::string swapped(std::string board);  // X for O and O for X
std::vector<int> emptyCells(const std::string& board);

/// Every string of `cells` characters of -, X and O, in the order of their codes.
std::vector<std::string> allBoards(int cells);

class Grid {
 public:
  explicit Grid(GridRules rules = {}) : rules_(rules) { solved_.max_load_factor(0.5); }

  bool hasLine(const std::string& board, char mark) const;

  /// The board must be one that a game can reach.
  const Verdict& solve(const std::string& board);

  /// Every position that a game can reach.
  const std::unordered_map<std::string, Verdict>& all();

  /// Whether `move` is a best one, or -1 where the board is finished or unreachable.
  bool accepts(const std::string& board, int move);

 private:
  GridRules rules_;
  std::unordered_map<std::string, Verdict> solved_;
};

}  // namespace oracle
