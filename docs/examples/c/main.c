#include <stdio.h>

#include "ttt.h"

int main(void) {
  const uint8_t cells[9] = {1, 0, 0, 1, 1, 2, 2, 2, 0}; /* X--XXOOO- */
  printf("%d\n", ttt_best_move(cells));
  return 0;
}
