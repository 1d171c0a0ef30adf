/* Compares the three layouts on every board, and on every way to put bytes above 2 among its cells.
 * Prints how many of the arrays have a move. */
#include <assert.h>
#include <stdio.h>

#include "sorted.h"
#include "symmetric.h"
#include "ttt.h"

/* Gives the answer of ttt.h, once the other two have given the same. */
#define AGREED(call) agreed(ttt_##call, sorted_##call, symmetric_##call)

static int agreed(long a, long b, long c) {
  assert(a == b && b == c);
  return (int)a;
}

/* What a best move leads to, which is the same for every choice among them. */
static int outcome_of(const uint8_t cells[9], int move) {
  int plies = 0;
  int value;
  if (move == -1) return -1;
  value = sorted_move_value(cells, TTT_X, move, &plies);
  assert(value != TTT_NO_SUCH_MOVE);
  return 100 * (value + 1) + plies;
}

static void compare(const uint8_t cells[9], int first, unsigned seed, int is_board) {
  for (int level = TTT_EASY; level <= TTT_VERY_HARD; ++level) {
    assert(AGREED(choose_move(cells, first, level, seed)) == -1 || is_board);
  }
  for (int cell = 0; cell < 9; ++cell) {
    int plies[3] = {0};
    const int value = agreed(ttt_move_value(cells, first, cell, &plies[0]),
                             sorted_move_value(cells, first, cell, &plies[1]),
                             symmetric_move_value(cells, first, cell, &plies[2]));
    agreed(plies[0], plies[1], plies[2]);
    assert(value == TTT_NO_SUCH_MOVE || is_board);
  }
}

int main(void) {
  int playable = 0;
  for (unsigned code = 0; code < 1u << 18; ++code) {
    uint8_t cells[9];
    int is_board = 1;
    for (unsigned i = 0; i < 9; ++i) {
      const unsigned digit = code >> 2 * i & 3;
      cells[i] = (uint8_t)(digit < 3 ? digit : 3 + (code + 50 * i) % 253);
      is_board &= digit < 3;
    }
    AGREED(status(cells));
    AGREED(winning_cells(cells));
    playable +=
        agreed(outcome_of(cells, ttt_best_move(cells)), outcome_of(cells, sorted_best_move(cells)),
               outcome_of(cells, symmetric_best_move(cells))) != -1;
    compare(cells, TTT_X, code, is_board);
    compare(cells, TTT_O, code, is_board);
  }
  printf("%d\n", playable);
  return 0;
}
