/* 68,000 bytes of a sketch's own. Linked first, they push the table above 64 KB. */
#include <avr/pgmspace.h>

const char first[30000] PROGMEM = {1}, second[30000] PROGMEM = {1}, third[8000] PROGMEM = {1};
