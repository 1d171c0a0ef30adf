/* Answers each board on standard input. A digit stands for that cell value. */
#include <stdio.h>

#include "ttt.h"

static uint8_t value_of(char mark) {
  if (mark == '-') return 0;
  if (mark == 'X') return 1;
  return (uint8_t)(mark == 'O' ? 2 : mark - '0');
}

int main(void) {
  char board[32];
  while (fgets(board, sizeof board, stdin)) {
    uint8_t cells[CELLS];
    for (int i = 0; i < CELLS; ++i) cells[i] = value_of(board[i]);
    printf("%d\n", ttt_best_move(cells));
  }
  return 0;
}
