#include "ttt/settings.hpp"

#include <array>
#include <limits>
#include <random>

namespace ttt {

const cli::Names<Level>& levelNames() {
  static const cli::Names<Level> kNames{
      {"easy", Level::Easy}, {"hard", Level::Hard}, {"very-hard", Level::VeryHard},
      {"1", Level::Easy},    {"2", Level::Hard},    {"3", Level::VeryHard}};
  return kNames;
}

session::Settings readSettings(const cli::CommandLine& line) {
  const auto seed =
      line.number<std::uint64_t>("seed", 0, std::numeric_limits<std::uint64_t>::max());
  return {cli::readRules(line), line.choice("level", levelNames()).value_or(Level::VeryHard),
          line.choice("mark", cli::markNames()).value_or(Mark::X),
          seed ? *seed : std::random_device{}()};
}

std::string titleOf(Level level) {
  return std::array{"Easy", "Hard", "Very hard"}[static_cast<std::size_t>(level)];
}

}  // namespace ttt
