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

Tally Scores::tallyOf(const Settings& settings, const Names& names) const {
  const std::string score = scoreNameOf(settings, names);
  const std::string swapped = scoreNameOf(settings, {names[1], names[0]});
  Tally sum;
  const auto count = [&](const std::string& name, const Tally& tally) {
    if (name == score) {
      sum += tally;
    } else if (name == swapped) {
      sum += {tally.losses, tally.wins, tally.ties};
    }
  };
  for (const auto& [name, tally] : older) count(name, tally);
  for (const GameResult& result : recent) count(result.score, result.tally);
  return sum;
}

void Scores::record(const GameResult& result) {
  const auto isSame = [&result](const GameResult& other) { return other.game == result.game; };
  if (std::any_of(recent.begin(), recent.end(), isSame)) return;
  recent.push_back(result);
  if (recent.size() <= kMostRecent) return;
  older[recent.front().score] += recent.front().tally;
  recent.erase(recent.begin());
}

void Scores::add(const Scores& other) {
  for (const auto& [score, tally] : other.older) older[score] += tally;
  for (const GameResult& result : other.recent) record(result);
}

}  // namespace ttt::session
