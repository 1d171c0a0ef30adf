#ifndef TTT_ANALYSIS_HPP_INCLUDED
#define TTT_ANALYSIS_HPP_INCLUDED
#include "ttt/detail/hide_macros.hpp"

#include <array>
#include <cstddef>
#include <cstdint>

#include "ttt/mark.hpp"
#include "ttt/play.hpp"

namespace ttt {

enum class BoardStatus : std::uint8_t { Playable, Finished, Unreachable, Malformed };

struct Evaluation {
  BoardStatus status = BoardStatus::Malformed;
  Flaw flaw = Flaw::None;  ///< Why the board is Unreachable.
  int move = -1;           ///< The best cell of a Playable board.
  int value = 0;           ///< For the side to move: 1 win, 0 tie, -1 loss. Also when Finished.
  int plies = 0;           ///< Moves until the game ends, `move` included.
};

/// At most an item for each cell, held without the heap.
template <class Item>
class CellList {
 public:
  constexpr void add(const Item& item) { items_[size_++] = item; }

  constexpr const Item* begin() const { return items_.data(); }
  constexpr const Item* end() const { return begin() + size_; }
  constexpr std::size_t size() const { return size_; }
  constexpr bool empty() const { return size_ == 0; }
  constexpr const Item& operator[](std::size_t i) const { return items_[i]; }

 private:
  std::array<Item, 9> items_{};
  std::size_t size_ = 0;
};

/// All that is known of a board. The lists ascend by cell.
struct Analysis : Evaluation {
  Mark toMove = Mark::Empty;  ///< Only while Playable.
  Mark winner = Mark::Empty;  ///< Empty on a Finished board is a tie.
  CellList<int> best{};       ///< Every move tied for best.
  CellList<int> line{};       ///< The cells of every completed line.
  CellList<MoveValue> moves{};
};

}  // namespace ttt

#include "ttt/detail/restore_macros.hpp"
#endif
