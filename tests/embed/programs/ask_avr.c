/* Prints "move M cycles C" on the UART for all 19,683 boards, in the order of their codes. */
#include <avr/interrupt.h>
#include <avr/io.h>
#include <avr/sleep.h>
#include <stdio.h>

#include "ttt.h"

static int send(char character, FILE* stream) {
  (void)stream;
  UDR0 = (uint8_t)character; /* The simulator takes each byte at once. */
  return 0;
}

static FILE uart = FDEV_SETUP_STREAM(send, NULL, _FDEV_SETUP_WRITE);

__attribute__((noinline)) static int ask(const uint8_t* cells) { return ttt_best_move(cells); }

int main(void) {
  uint8_t cells[10] = {0};
  UCSR0B = _BV(TXEN0);
  TCCR1B = _BV(CS10);
  while (cells[9] == 0) {
    TCNT1 = 0;
    __asm__ volatile("" ::: "memory");
    const volatile int move = ask(cells);
    const uint16_t cycles = TCNT1;
    fprintf(&uart, "move %d cycles %u\n", move, cycles);
    for (uint8_t i = 0; ++cells[i] == 3; ++i) cells[i] = 0;
  }
  cli();
  sleep_enable();
  sleep_cpu();
  return 0;
}
