/* Stands in for the header of the ESP8266's Arduino core: flash is a section of its own. */
#define PROGMEM __attribute__((section(".irom")))
#define pgm_read_byte(address) (*(const uint8_t*)(address))
#define pgm_read_word(address) (*(const uint16_t*)(address))
