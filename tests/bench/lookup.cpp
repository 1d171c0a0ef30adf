// A best move for a board's text: all 4,520, reshuffled on each pass so that no branch predictor
// learns them.
#include <cstdio>
#include <string>
#include <unordered_map>

#include "bench/stopwatch.hpp"
#include "ttt/game.hpp"
#include "ttt/random.hpp"

namespace {

using Texts = std::vector<std::string_view>;

struct Contender {
  const char* name;
  std::size_t bytes;
  std::vector<double> seconds{};
  int sum = 0;

  template <class Lookup>
  void pass(const Texts& texts, Lookup lookup) {
    seconds.push_back(secondsFor([&] {
      int moves = 0;
      for (const std::string_view text : texts) moves += lookup(text);
      sum = moves;
    }));
  }
};

}  // namespace

int main() {
  std::vector<std::string> boards;
  std::vector<std::uint8_t> direct(19'683);
  for (const auto& entry : ttt::Dictionary{}) {
    std::string& text = boards.emplace_back();
    for (int code = entry.code; text.size() < 9; code /= 3) text += "-XO"[code % 3];
    direct[entry.code] = entry.move;
  }
  Texts texts(boards.begin(), boards.end());
  std::unordered_map<std::string_view, int> map;
  for (const std::string_view text : texts) map[text] = ttt::Game{}.evaluate(text).move;

  Contender game{"Game::getBestMove", sizeof(ttt::table::kEntries) + sizeof(ttt::table::kIndex) +
                                          sizeof(ttt::detail::kBitsInByte) +
                                          sizeof(ttt::detail::kDigitOfCharacter)};
  Contender hashed{"std::unordered_map", (map.bucket_count() + 5 * map.size()) * sizeof(void*)};
  Contender bare{"unchecked, bare array", direct.size()};
  ttt::Random random(1);
  for (int pass = 0; pass < 3000; ++pass) {
    random.shuffle(texts);
    game.pass(texts, [](std::string_view text) { return ttt::Game{}.getBestMove(text); });
    random.shuffle(texts);
    hashed.pass(texts, [&](std::string_view text) { return map.find(text)->second; });
    random.shuffle(texts);
    bare.pass(texts, [&](std::string_view text) {
      int code = 0;
      for (int cell = 8; cell >= 0; --cell)
        code = 3 * code + (text[cell] >> 4 & 1) + (text[cell] & 2);
      return direct[code];
    });
  }
  for (const Contender& each : {game, hashed, bare}) {
    std::printf("%-22s %6.1f ns %8zu bytes\n", each.name,
                1e9 * median(each.seconds) / static_cast<double>(texts.size()), each.bytes);
  }
  return game.sum == hashed.sum && game.sum == bare.sum ? 0 : 1;
}
