#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ttt/match/kept_games.hpp"

// What the window and the page remember. It is a stored format, which docs/links.md fixes.
namespace ttt::match {

struct Memory {
  KeptGames games{};
  session::Names names{};  ///< Neither holds a line break.
  bool showsValues = false;
  session::Scores scores{};

  bool operator==(const Memory&) const = default;
};

/// Far more than is ever written. A front end need not read past it.
inline constexpr std::size_t kLongestMemory = 1'000'000;

std::string textOf(const Memory& memory);

/// Nothing unless all of the text can be read.
std::optional<Memory> readMemory(std::string_view text);

/// One tab's copy of a memory that other tabs change too. Each change is kept until it is saved,
/// and is made again to whatever they have saved meanwhile. So no tab writes over another's work.
class SharedMemory {
 public:
  using Change = std::function<void(Memory&)>;

  const Memory* operator->() const { return &memory_; }
  void change(const Change& change);

  /// False if the text cannot be read. An empty one changes nothing.
  bool takeIn(std::string_view stored);
  /// The text to write, which is empty if nothing has changed.
  std::string unsaved() const { return unsaved_.empty() ? "" : textOf(memory_); }
  void saved();

 private:
  Memory memory_;
  std::vector<Change> unsaved_;
  std::string lastSeen_;
};

}  // namespace ttt::match
