#include "engines.hpp"
#include "ttt/game.hpp"

namespace ttt::session {
namespace {

// The table calls the opener X.
Board asBoard(const Position& position) {
  Board board;
  for (int cell = 0; cell < Board::kCells; ++cell) board.set(cell, position.at(cell));
  return position.rules().first == Mark::X ? board : board.swapped();
}

// The same board's code without the Board, which would be a fifth of the time of `ttt best`.
BoardCode codeOf(const Position& position) {
  static constexpr auto kCodeOfSet = [] {
    std::array<BoardCode, 1U << Board::kCells> codes{};
    for (std::size_t set = 1; set < codes.size(); ++set)
      codes[set] = static_cast<BoardCode>(3 * codes[set / 2] + set % 2);
    return codes;
  }();
  const Cells opener = position.marks().of(position.rules().first);
  return static_cast<BoardCode>(kCodeOfSet[opener] +
                                2 * kCodeOfSet[position.marks().taken() ^ opener]);
}

class TableEngine final : public Engine {
  bool searches() const override { return false; }

  int bestMove(const Position& position, Random /*random*/) override {
    return Dictionary{}.find(codeOf(position)).value().move;
  }

  int chooseMove(const Position& position, Level level, Random random) override {
    return Game{}.chooseMove(asBoard(position), level, random);
  }

  MoveValue valueOf(const Position& position, int cell) override {
    const Evaluation reply = Game{}.evaluate(asBoard(position).after(cell));
    return {cell, -reply.value, reply.plies + 1};
  }
};

}  // namespace

std::unique_ptr<Engine> makeTableEngine() { return std::make_unique<TableEngine>(); }

}  // namespace ttt::session
