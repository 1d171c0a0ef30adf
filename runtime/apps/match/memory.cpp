#include "ttt/match/memory.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "ttt/ascii.hpp"
#include "ttt/words.hpp"

namespace ttt::match {
namespace {

// Each is in the order of the values that it names.
constexpr std::array kFormats{"1", "2"};
constexpr std::array kStandings{"counts", "changed-opponent", "opened", "practice", "set-up"};
constexpr std::array kOpponents{"easy", "hard", "very-hard", "two"};
constexpr std::array kSides{"x", "o"};
constexpr std::array kNoAndYes{"no", "yes"};
constexpr std::size_t kTwoPeople = 3;
constexpr int kMostGames = 100'000'000;  // Sums of these still fit an int.

struct Unreadable : std::exception {};

// Each line is a key, a space and a value, and the keys come in a fixed order.
class MemoryLines {
 public:
  explicit MemoryLines(std::string_view text) : lines_(piecesOf(trimmed(text), '\n')) {}

  bool isAtEnd() const { return next_ == lines_.size(); }

  bool isAt(std::string_view key) const {
    return !isAtEnd() && trimmed(lines_[next_].substr(0, lines_[next_].find(' '))) == key;
  }

  std::string_view take(std::string_view key) {
    if (!isAt(key)) throw Unreadable();
    return trimmed(lines_[next_++].substr(key.size()));
  }

  template <class Words>
  std::size_t takeOneOf(std::string_view key, const Words& words) {
    const auto found = std::find(words.begin(), words.end(), take(key));
    if (found == words.end()) throw Unreadable();
    return static_cast<std::size_t>(found - words.begin());
  }

 private:
  std::vector<std::string_view> lines_;
  std::size_t next_ = 0;
};

int countIn(std::string_view word) {
  const int count = parseNumber<int>(word).value_or(-1);
  if (count < 0 || count > kMostGames) throw Unreadable();
  return count;
}

session::Names takeNames(MemoryLines& lines, std::string_view key) {
  return {std::string(lines.take(key)), std::string(lines.take(key))};
}

KeptGame takeGame(MemoryLines& lines) {
  KeptGame game{session::readLink(lines.take("game"), 0)};
  session::Settings& settings = game.link.settings;
  if (lines.isAt("id")) lines.take("id");  // Format 1 had one.
  const auto standing = static_cast<session::Standing>(lines.takeOneOf("standing", kStandings));
  if (standing != session::Standing::Counts)
    game.standing = standing;  // A set-up board never does.
  const std::size_t opponent = lines.takeOneOf("played-against", kOpponents);
  game.playedAgainst =
      opponent == kTwoPeople ? std::nullopt : std::optional(static_cast<Level>(opponent));
  settings.alternates = lines.takeOneOf("in-turn", kNoAndYes) == 1;
  if (settings.alternates && settings.from != Marks{}) throw Unreadable();
  if (settings.isByLink) {
    settings.person = lines.takeOneOf("side", kSides) == 0 ? Mark::X : Mark::O;
    game.isSent = lines.takeOneOf("sent", kNoAndYes) == 1;
  }
  if (lines.isAt("player")) game.names = takeNames(lines, "player");
  return game;
}

// Format 1 listed the latest results one by one, each with a number after it.
session::Scores takeScores(MemoryLines& lines) {
  session::Scores scores;
  for (const auto& [key, size] : {std::pair{"score", 4U}, {"result", 5U}}) {
    while (lines.isAt(key)) {
      const std::vector<std::string_view> words = piecesOf(lines.take(key), ' ');
      if (words.size() != size) throw Unreadable();
      session::Tally& tally = scores[std::string(words[0])];
      tally += {countIn(words[1]), countIn(words[2]), countIn(words[3])};
      if (std::max({tally.wins, tally.losses, tally.ties}) > kMostGames) throw Unreadable();
    }
  }
  return scores;
}

// Format 1 had one score for any two people. It goes to those whose names were stored with it.
void giveScoresToNames(Memory& memory) {
  for (const auto& [score, tally] : std::exchange(memory.scores, {}))
    memory.scores[score + (score.ends_with("/two") ? session::nameOfPair(memory.names) : "")] =
        tally;
  for (KeptGame& game : memory.games.entries) {
    if (game.isOver()) game.names = memory.names;
  }
}

}  // namespace

std::string textOf(const Memory& memory) {
  std::string text;
  const auto add = [&text](const char* key, std::string_view value) {
    text.append(key).append(" ").append(value) += '\n';
  };
  add("ttt-memory", kFormats.back());
  for (const auto& [link, standing, opponent, isSent, names] : memory.games.entries) {
    add("game", session::textOf(link));
    add("standing", kStandings[static_cast<std::size_t>(standing)]);
    add("played-against", kOpponents[opponent ? static_cast<std::size_t>(*opponent) : kTwoPeople]);
    add("in-turn", kNoAndYes[link.settings.alternates ? 1 : 0]);
    if (link.settings.isByLink) {
      add("side", kSides[link.settings.person == Mark::X ? 0 : 1]);
      add("sent", kNoAndYes[isSent ? 1 : 0]);
    }
    if (names == session::Names{}) continue;
    for (const std::string& name : names) add("player", name);
  }
  add("values", kNoAndYes[memory.showsValues ? 1 : 0]);
  for (const std::string& name : memory.names) add("name", name);
  for (const auto& [score, tally] : memory.scores)
    add("score", score + ' ' + joined({tally.wins, tally.losses, tally.ties}, ' '));
  return text + "end\n";
}

std::optional<Memory> readMemory(std::string_view text) try {
  if (text.size() > kLongestMemory) return std::nullopt;
  MemoryLines lines(text);
  const bool isFormat1 = lines.takeOneOf("ttt-memory", kFormats) == 0;
  Memory memory;
  while (lines.isAt("game")) memory.games.entries.push_back(takeGame(lines));
  memory.showsValues = lines.takeOneOf("values", kNoAndYes) == 1;
  memory.names = takeNames(lines, "name");
  memory.scores = takeScores(lines);
  if (isFormat1) giveScoresToNames(memory);
  lines.take("end");
  return lines.isAtEnd() ? std::optional(memory) : std::nullopt;
} catch (const Unreadable&) {
  return std::nullopt;
} catch (const session::BadLink&) {
  return std::nullopt;
}

void SharedMemory::change(const Change& change) {
  const Memory before = memory_;
  change(memory_);
  if (memory_ != before) unsaved_.push_back(change);
}

bool SharedMemory::takeIn(std::string_view stored) {
  if (stored.empty() || stored == lastSeen_) return true;
  const std::optional<Memory> theirs = readMemory(stored);
  if (!theirs) return false;
  lastSeen_ = stored;
  memory_ = *theirs;
  for (const Change& change : unsaved_) change(memory_);
  return true;
}

void SharedMemory::saved() {
  lastSeen_ = textOf(memory_);
  unsaved_.clear();
}

}  // namespace ttt::match
