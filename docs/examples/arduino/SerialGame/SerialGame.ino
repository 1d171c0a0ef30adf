// Tic-tac-toe in the serial monitor, at 9600 baud. You are X, and you open every other game.
#include "ttt.h"

uint8_t opener = TTT_X;

// Waits for a digit from `lowest` to `highest`. Any line ending will do, or none.
int askDigit(const __FlashStringHelper* question, int lowest, int highest) {
  Serial.println(question);
  while (true) {
    yield();  // Or an ESP8266's watchdog would reset it.
    const int key = Serial.read();
    if (key >= '0' + lowest && key <= '0' + highest) return key - '0';
    if (key > ' ') Serial.println(question);
  }
}

int askCell(const uint8_t cells[9]) {
  while (true) {
    const int cell = askDigit(F("Your move, 0 to 8?"), 0, 8);
    if (cells[cell] == TTT_EMPTY) return cell;
    Serial.println(F("That cell is taken."));
  }
}

// An empty cell shows its number, and a winning line is in brackets.
void show(const uint8_t cells[9]) {
  const unsigned line = ttt_winning_cells(cells);
  for (int cell = 0; cell < 9; ++cell) {
    const bool wins = line >> cell & 1;
    Serial.write(wins ? '[' : ' ');
    Serial.write(cells[cell] == TTT_EMPTY ? '0' + cell : cells[cell] == TTT_X ? 'X' : 'O');
    Serial.write(wins ? ']' : ' ');
    if (cell % 3 == 2) Serial.println();
  }
}

void setup() {
  Serial.begin(9600);
  while (!Serial) yield();  // A board with its own USB port waits for the monitor.
}

void loop() {
  const int level = askDigit(F("Level: 1 easy, 2 hard or 3 very hard?"), TTT_EASY, TTT_VERY_HARD);
  uint8_t cells[9] = {};
  for (bool yourTurn = opener == TTT_X; ttt_status(cells) == TTT_PLAYING; yourTurn = !yourTurn) {
    if (yourTurn) {
      show(cells);
      cells[askCell(cells)] = TTT_X;
    } else {
      // The moment of your last key is random enough.
      const int cell = ttt_choose_move(cells, opener, level, micros() / 4);
      cells[cell] = TTT_O;
      Serial.print(F("I take "));
      Serial.println(cell);
    }
  }

  show(cells);
  switch (ttt_status(cells)) {
    case TTT_X_WON: Serial.println(F("You win.")); break;
    case TTT_O_WON: Serial.println(F("I win.")); break;
    default: Serial.println(F("A tie."));
  }
  opener = opener == TTT_X ? TTT_O : TTT_X;
}
