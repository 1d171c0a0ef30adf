#include "ttt.h"

static uint8_t cells[9];

__attribute__((export_name("cells"))) uint8_t* cells_address(void) { return cells; }
__attribute__((export_name("bestMove"))) int best_move(void) { return ttt_best_move(cells); }
