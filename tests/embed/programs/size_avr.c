/* The smallest program that asks for a move; with OPPONENT, for the status and a level's move; and
 * with BASELINE, for nothing. The port stands for input that the compiler cannot know. */
#include <avr/io.h>

#include "ttt.h"

int main(void) {
  uint8_t cells[9];
  for (uint8_t i = 0; i < 9; ++i) cells[i] = PINB;
  __asm__ volatile("" : : "r"(cells) : "memory");
#if defined(BASELINE)
  PORTB = cells[0];
#elif defined(OPPONENT)
  PORTB = (uint8_t)ttt_status(cells);
  PORTB = (uint8_t)ttt_choose_move(cells, PINB, PINB, TCNT1);
#else
  PORTB = (uint8_t)ttt_best_move(cells);
#endif
  return 0;
}
