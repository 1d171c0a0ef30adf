#include "ttt/session/scores.hpp"

#include <algorithm>

namespace ttt::session {

Tally Tally::of(Mark side, const Position& end) {
  if (end.winner() == Mark::Empty) return {.ties = 1};
  return end.winner() == side ? Tally{.wins = 1} : Tally{.losses = 1};
}

Tally& Tally::operator+=(const Tally& other) {
  wins += other.wins;
  losses += other.losses;
  ties += other.ties;
  return *this;
}

Tally& Tally::operator-=(const Tally& other) {
  return *this += {-std::min(wins, other.wins), -std::min(losses, other.losses),
                   -std::min(ties, other.ties)};
}

std::string scoreNameOf(const Settings& settings, const Names& names) {
  constexpr std::array kEndings{"/wins", "/loses", "/scores"};
  const Rules& rules = settings.rules;
  const std::string game = rules.shape() + '/' + std::to_string(rules.inARow) +
                           kEndings[static_cast<std::size_t>(rules.ending)];
  if (settings.level) return game + "/computer";
  return game + (settings.isByLink ? "/friend" : "/two" + nameOfPair(names));
}

std::string nameOfPair(const Names& names) {
  if (names == Names{}) return {};
  const std::map<char, std::string> codes{{' ', "%20"}, {'%', "%25"}, {'/', "%2F"}};
  std::string pair;
  for (const std::string& name : names) {
    pair += '/';
    for (const char one : name) pair += codes.contains(one) ? codes.at(one) : std::string{one};
  }
  return pair;
}

Tally tallyIn(const Scores& scores, const Settings& settings, const Names& names) {
  const std::string score = scoreNameOf(settings, names);
  const std::string swapped = scoreNameOf(settings, {names[1], names[0]});
  Tally sum = scores.contains(score) ? scores.at(score) : Tally();
  if (swapped == score || !scores.contains(swapped)) return sum;
  const auto [wins, losses, ties] = scores.at(swapped);
  return sum += {losses, wins, ties};
}

}  // namespace ttt::session
