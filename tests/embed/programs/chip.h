/* Standard output on a simulated AVR's UART, and a way to end the simulation. */
#include <avr/interrupt.h>
#include <avr/io.h>
#include <avr/sleep.h>
#include <stdio.h>

static int send(char character, FILE* stream) {
  (void)stream;
  UDR0 = (uint8_t)character; /* The simulator takes each byte at once. */
  return 0;
}

static void open_uart(void) {
  static FILE uart = FDEV_SETUP_STREAM(send, NULL, _FDEV_SETUP_WRITE);
  UCSR0B = _BV(TXEN0);
  stdout = &uart;
}

static void halt(void) {
  cli();
  sleep_enable();
  sleep_cpu();
}
