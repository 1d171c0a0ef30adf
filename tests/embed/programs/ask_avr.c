/* For all 19,683 boards, in the order of their codes, prints ttt_best_move's answer or, with
 * OPPONENT, that of ttt_choose_move. It is a digit or "-", after "=". With TIMED it is "cycles C".
 */
#include "chip.h"
#include "ttt.h"

static volatile uint16_t overflows;
ISR(TIMER1_OVF_vect) { ++overflows; }

__attribute__((noinline)) static int ask(const uint8_t* cells) {
#ifdef OPPONENT
  return ttt_choose_move(cells, TTT_X, TTT_VERY_HARD, 0);
#else
  return ttt_best_move(cells);
#endif
}

int main(void) {
  uint8_t cells[10] = {0};
  open_uart();
  TCCR1B = _BV(CS10);
  TIMSK1 = _BV(TOIE1);
  sei();
  while (cells[9] == 0) {
    TCNT1 = 0; /* So that it cannot overflow before the start. */
    overflows = 0;
    TCNT1 = 0;
    __asm__ volatile("" ::: "memory");
    const volatile int move = ask(cells);
    const uint16_t cycles = TCNT1, wraps = overflows;
#ifdef TIMED
    (void)move;
    printf("cycles %lu\n", (unsigned long)wraps << 16 | cycles);
#else /* printf would take the simulator longer than the move does. */
    (void)cycles, (void)wraps;
    send('=', stdout);
    send(move == -1 ? '-' : (char)('0' + move), stdout);
    if (cells[0] + cells[1] + cells[2] == 6) send('\n', stdout);
#endif
    for (uint8_t i = 0; ++cells[i] == 3; ++i) cells[i] = 0;
  }
  halt();
  return 0;
}
