/* Answers one question of judge.hpp, on the host or on a chip. */
#include <stdio.h>

#include "ttt.h"

static void answer(const uint8_t cells[CELLS], int first, unsigned seed) {
  uint8_t x_opens[CELLS];
  for (int i = 0; i < CELLS; ++i) {
    const int is_mark = cells[i] == TTT_X || cells[i] == TTT_O;
    x_opens[i] = (uint8_t)(is_mark && first == TTT_O ? TTT_X + TTT_O - cells[i] : cells[i]);
  }
  printf("%d ", ttt_best_move(x_opens));
  for (int level = TTT_EASY; level <= TTT_VERY_HARD; ++level) {
    printf("%d ", ttt_choose_move(cells, first, level, seed));
  }
  printf("%d %u ", ttt_status(cells), ttt_winning_cells(cells));
  for (int cell = -1; cell <= 256; cell = cell == CELLS ? 256 : cell + 1) {
    int plies = 0;
    const int value = ttt_move_value(cells, first, cell, cell % 2 ? &plies : NULL);
    if (value == TTT_NO_SUCH_MOVE) continue;
    if (cell % 2 == 0) ttt_move_value(cells, first, cell, &plies);
    printf("%d=%d:%d,", cell, value, plies);
  }
  printf("\n");
}
