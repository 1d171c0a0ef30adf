// Lookup by board code: all keys, reshuffled on each pass so that no branch predictor learns them.
#include <cstdio>
#include <stdexcept>
#include <unordered_map>

#include "bench/stopwatch.hpp"
#include "ttt/game.hpp"
#include "ttt/random.hpp"

namespace {

using ttt::BoardCode;
constexpr ttt::Dictionary kDictionary;

template <class Lookup>
void measure(const char* name, std::size_t bytes, Lookup lookup) {
  std::vector<BoardCode> keys;
  int expected = 0;
  for (const auto& entry : kDictionary) {
    keys.push_back(entry.code);
    expected += entry.move;
  }
  ttt::Random random(1);
  std::vector<double> samples(3000);
  for (double& sample : samples) {
    random.shuffle(keys);
    int sum = 0;
    sample = secondsFor([&] {
      for (const BoardCode key : keys) sum += lookup(key);
    });
    if (sum != expected) throw std::logic_error("a lookup gave a wrong move");
  }
  std::printf("%-20s %6.1f ns %8zu bytes\n", name,
              1e9 * median(samples) / static_cast<double>(keys.size()), bytes);
}

}  // namespace

int main() try {
  std::unordered_map<BoardCode, std::uint8_t> map;
  std::vector<std::uint8_t> direct(19'683);
  for (const auto& entry : kDictionary) map[entry.code] = direct[entry.code] = entry.move;
  const std::size_t entryBytes = sizeof(ttt::table::kEntries);

  measure("ttt::Dictionary",
          entryBytes + sizeof(ttt::table::kIndex) + sizeof(ttt::detail::kBitsInByte),
          [](BoardCode code) {
            const auto entry = kDictionary.find(code);
            return entry ? entry->move : -1;
          });
  measure("std::unordered_map", (map.bucket_count() + 2 * map.size()) * sizeof(void*),
          [&](BoardCode code) { return map.find(code)->second; });
  measure("std::lower_bound", entryBytes, [](BoardCode code) {
    return std::lower_bound(kDictionary.begin(), kDictionary.end(), code,
                            [](const auto& entry, BoardCode key) { return entry.code < key; })
        ->move;
  });
  measure("direct array", direct.size(), [&](BoardCode code) { return direct[code]; });
} catch (const std::exception& error) {
  std::puts(error.what());
  return 1;
}
