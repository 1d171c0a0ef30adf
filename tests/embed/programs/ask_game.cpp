// Answers the questions of judge.hpp from the single header, among the macros that it must bear.
#include <iostream>
#include <string>

#define None 0L
#define max(a, b) ((a) > (b) ? (a) : (b))
#include "ttt.hpp"

static_assert(max(None, ttt::Game{ttt::Mark::O}.getBestMove("OX--OOX-X")) == 3);

std::string json(int cell) { return std::to_string(cell); }

std::string outcome(int value, int plies) {
  return "\"value\":" + json(value) + ",\"plies\":" + json(plies);
}

std::string json(const ttt::MoveValue& move) {
  return "{\"cell\":" + json(move.cell) + ',' + outcome(move.value, move.plies) + '}';
}

template <class Item>
std::string json(const ttt::CellList<Item>& items) {
  std::string text;
  for (const Item& item : items) text += (text.empty() ? "" : ",") + json(item);
  return '[' + text + ']';
}

std::string json(const ttt::Board& board, const ttt::Analysis& found) {
  if (found.status == ttt::BoardStatus::Unreachable) return "unreachable";
  const std::string start = "{\"board\":\"" + std::string(board.text()) + "\",\"status\":\"";
  if (found.status == ttt::BoardStatus::Finished) {
    const char* endings[] = {"tie", "x-won", "o-won"};
    return start + endings[static_cast<int>(found.winner)] + "\",\"line\":" + json(found.line) +
           '}';
  }
  return start + "playing\",\"to_move\":\"" + toChar(found.toMove) + "\"," +
         outcome(found.value, found.plies) + ",\"best\":" + json(found.best) +
         ",\"line\":" + json(found.line) + ",\"moves\":" + json(found.moves) + '}';
}

int main() {
  std::string board;
  char first = 0;
  for (unsigned seed = 0; std::cin >> board >> first >> seed;) {
    const ttt::Game game(first == 'X' ? ttt::Mark::X : ttt::Mark::O);
    std::cout << game.getBestMove(board) << ' ';
    for (const auto level : {ttt::Level::Easy, ttt::Level::Hard, ttt::Level::VeryHard}) {
      std::cout << game.chooseMove(board, level, seed) << ' ';
    }
    std::cout << json(*ttt::Board::parse(board), game.analyze(board)) << '\n';
  }
}
