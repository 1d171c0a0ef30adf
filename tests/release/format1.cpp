// The runtime over a table that release 1.0 wrote, which comes first on the include path.
#include <ttt/game.hpp>

static_assert(ttt::Dictionary{}.size() < 100, "this must be the table in format1/");

int main() {
  int wrong = 0;
  for (const auto& entry : ttt::table::kEntries) {
    char text[9] = {};
    for (int cell = 0, code = entry.code; cell < 9; ++cell, code /= 3) text[cell] = "-XO"[code % 3];
    const ttt::Evaluation found = ttt::Game{}.evaluate({text, 9});
    const bool isRight = found.move == entry.move && found.value == entry.value &&
                         found.plies == entry.plies &&
                         ttt::Game{}.getBestMove({text, 9}) == entry.move;
    wrong += isRight ? 0 : 1;
  }
  return wrong == 0 && ttt::Game{}.getBestMove("X--XXOOO-") == -1 ? 0 : 1;
}
