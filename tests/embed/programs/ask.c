/* Answers the questions of judge.hpp. In a board, a digit stands for that cell value. */
#include "answer.h"

static uint8_t value_of(char mark) {
  if (mark == '-') return TTT_EMPTY;
  if (mark == 'X') return TTT_X;
  return (uint8_t)(mark == 'O' ? TTT_O : mark - '0');
}

int main(void) {
  char board[32], first;
  unsigned seed;
  while (scanf("%31s %c %u", board, &first, &seed) == 3) {
    uint8_t cells[CELLS];
    for (int i = 0; i < CELLS; ++i) cells[i] = value_of(board[i]);
    answer(cells, value_of(first), seed);
  }
  return 0;
}
