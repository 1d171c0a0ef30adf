#!/usr/bin/env bash
# Flash, RAM and cycles of each C layout on a simulated ATmega328P, beside a direct table.
set -euo pipefail
programs=$(cd "$(dirname "$0")/../embed/programs" && pwd)
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
cd "$work"
ttt-gen --format csv >positions.csv

write_direct_table() {
  echo '#include <avr/pgmspace.h>'
  echo 'static const uint8_t move_plus_one[19683] PROGMEM = {'
  awk -F , 'NR > 1 { print "[" $1 "] = " $3 + 1 "," }' positions.csv
  echo '};
    static inline int ttt_best_move(const uint8_t cells[9]) {
      uint16_t code = 0;
      for (uint8_t i = 9; i-- > 0;) code = 3 * code + cells[i];
      return pgm_read_byte(&move_plus_one[code]) - 1;
    }'
}

# An opponent is ttt_status and ttt_choose_move, and the other rows are ttt_best_move alone.
echo "layout              flash B  RAM B  mean cycles  most cycles"
for row in sorted symmetric minimal direct {sorted,symmetric,minimal}\ opponent; do
  layout=${row% *}
  calls=-DBEST_MOVE
  [[ $row == "$layout" ]] || calls=-DOPPONENT
  if [[ $layout == direct ]]; then write_direct_table; else ttt-gen --format c --layout "$layout"; fi >ttt.h
  read -r flash ram < <("$programs/avr_size.sh" $calls)
  avr-gcc -std=c99 -mmcu=atmega328p -Os -DTIMED $calls -I. "$programs/ask_avr.c" -o ask.elf
  simavr -m atmega328p -f 16000000 ask.elf 2>&1 | grep -aoP 'cycles \K\d+' >cycles
  awk -F , -v row="$(printf '%-19s %7d %6d' "$row" "$flash" "$ram")" '
    NR == FNR { cycles[NR - 1] = $1; next }
    FNR > 1 { sum += cycles[$1]; if (cycles[$1] > most) most = cycles[$1] }
    END { printf "%s %12d %12d\n", row, sum / (FNR - 1), most }' cycles positions.csv
done
