/* Answers judge.hpp's questions on every STEP-th board, each on a line after "answer ". */
#include "answer.h"
#include "chip.h"

int main(void) {
  open_uart();
  for (unsigned code = 0; code < 19683; code += STEP) {
    uint8_t cells[9];
    for (unsigned i = 0, rest = code; i < 9; ++i, rest /= 3) cells[i] = (uint8_t)(rest % 3);
    for (int first = TTT_X; first <= TTT_O; ++first) {
      printf("answer ");
      answer(cells, first, code);
    }
  }
  halt();
  return 0;
}
