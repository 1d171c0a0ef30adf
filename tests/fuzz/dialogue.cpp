// Any input ends every dialogue with status 0, and puts no control code on the screen.
#include <cstdint>

#include "fuzz/invariants.hpp"
#include "support/console.hpp"
#include "ttt/cli/text.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const std::vector<ttt::cli::Arguments> kCommands{
      {"--seed", "1"},
      {"referee"},
      {"referee", "--game", "cube"},
      {"play", "--seed", "1", "--mark", "o", "--level", "2"},
      {"play", "--seed", "1", "--game", "cube", "--level", "1"}};
  if (size == 0) return 0;
  const std::size_t choice = data[0] % kCommands.size();
  const std::string input(data + 1, data + size);
  // The larger searches take seconds under sanitizers, so stay out of reach of them.
  const std::string lower = ttt::cli::lowerCase(input);
  const auto has = [&lower](const char* word) { return lower.find(word) != std::string::npos; };
  const bool mayUseMenu = choice == 0 || has("menu");
  const bool mayBeInCube = choice % 2 == 0 || mayUseMenu;
  if (mayBeInCube && (has("hint") || has("review"))) return 0;
  if (mayUseMenu && lower.find_first_of("345678v") != std::string::npos) return 0;
  // On a terminal, Enter at the first menu would choose Very hard.
  const bool onTerminal = choice != 0 && data[0] >= 128;

  const support::Result result = support::runTtt(kCommands[choice], input, onTerminal);
  require(result.status == 0 && hasNoControlCodes(result.out));
  return 0;
}
