#!/usr/bin/env bash
# Usage: avr_size.sh [-DOPPONENT]
# Prints the flash and the static RAM, in bytes, that ./ttt.h adds to an ATmega328P program.
set -euo pipefail
compile=(avr-gcc -std=c99 -mmcu=atmega328p -Os -I. "$(dirname "$0")/size_avr.c")
"${compile[@]}" "$@" -o with.elf
"${compile[@]}" -DBASELINE -o without.elf
avr-size with.elf without.elf |
  awk 'NR == 2 { flash = $1 + $2; ram = $2 + $3 } NR == 3 { print flash - $1 - $2, ram - $2 - $3 }'
