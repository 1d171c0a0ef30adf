/* Usage: terminal FIRMWARE. Runs it on a simulated Uno and prints what it sends. Each line that
 * ends in a question mark is answered with a line of standard input, until there is none. */
#include <simavr/avr_uart.h>
#include <simavr/sim_avr.h>
#include <simavr/sim_elf.h>
#include <stdio.h>
#include <stdlib.h>

static void receive(avr_irq_t* irq, uint32_t byte, void* keyboard) {
  static uint32_t last;
  char line[16];
  if (byte == '\r') return;
  putchar(byte);
  if (last == '?') {
    fflush(stdout);
    if (!fgets(line, sizeof line, stdin)) exit(0);
    for (const char* key = line; *key; ++key) avr_raise_irq(keyboard, *key);
  }
  last = byte;
}

int main(int count, char** arguments) {
  static elf_firmware_t firmware;
  if (count != 2 || elf_read_firmware(arguments[1], &firmware) != 0) return 2;
  avr_t* chip = avr_make_mcu_by_name("atmega328p");
  avr_init(chip);
  firmware.frequency = 16000000;
  avr_load_firmware(chip, &firmware);

  uint32_t no_echo_or_sleep = 0;
  avr_ioctl(chip, AVR_IOCTL_UART_SET_FLAGS('0'), &no_echo_or_sleep);
  avr_irq_t* uart = avr_io_getirq(chip, AVR_IOCTL_UART_GETIRQ('0'), 0);
  avr_irq_register_notify(uart + UART_IRQ_OUTPUT, receive, uart + UART_IRQ_INPUT);
  while (chip->cycle < 120 * firmware.frequency && avr_run(chip) == cpu_Running) continue;
  return 1;
}
