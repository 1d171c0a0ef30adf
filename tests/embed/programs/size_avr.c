/* The smallest program that asks for a move, or with BASELINE the same without the table. */
#include <avr/io.h>

#include "ttt.h"

int main(void) {
  uint8_t cells[9];
  for (uint8_t i = 0; i < 9; ++i) cells[i] = PINB;
  __asm__ volatile("" : : "r"(cells) : "memory");
#ifdef BASELINE
  PORTB = cells[0];
#else
  PORTB = (uint8_t)ttt_best_move(cells);
#endif
  return 0;
}
