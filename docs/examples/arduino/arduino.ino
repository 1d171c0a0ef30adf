#include "ttt.h"

void setup() {
  const uint8_t cells[9] = {1, 0, 0, 1, 1, 2, 2, 2, 0};  // X--XXOOO-
  Serial.begin(9600);
  Serial.print("Best move: ");
  Serial.println(ttt_best_move(cells));
}

void loop() {}
