#include "ttt/session/options.hpp"

#include <array>
#include <limits>
#include <random>

namespace ttt::session {

const Names<Level>& levelNames() {
  static const Names<Level> kNames{
      {"easy", Level::Easy}, {"hard", Level::Hard}, {"very-hard", Level::VeryHard},
      {"1", Level::Easy},    {"2", Level::Hard},    {"3", Level::VeryHard}};
  return kNames;
}

const Names<Mark>& markNames() {
  static const Names<Mark> kNames{{"x", Mark::X}, {"o", Mark::O}, {"0", Mark::O}};
  return kNames;
}

Settings readSettings(const cli::CommandLine& line) {
  const Names<Variant> games{{"classic", Variant::Classic}, {"cube", Variant::Cube}};
  const auto seed =
      line.number<std::uint64_t>("seed", 0, std::numeric_limits<std::uint64_t>::max());
  return {line.choice("game", games).value_or(Variant::Classic),
          line.choice("level", levelNames()).value_or(Level::VeryHard),
          line.choice("mark", markNames()).value_or(Mark::X),
          seed ? *seed : std::random_device{}()};
}

std::string titleOf(Level level) {
  return std::array{"Easy", "Hard", "Very hard"}[static_cast<std::size_t>(level)];
}

}  // namespace ttt::session
