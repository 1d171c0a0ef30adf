#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "ttt/session/settings.hpp"

// A game as one line of text. People keep these, so docs/links.md fixes the format.
namespace ttt::session {

/// What stands before the # until the page has a public address.
inline constexpr std::string_view kPageAddress = "ttt.html";

struct Link {
  Settings settings;
  std::vector<int> moves{};

  bool operator==(const Link&) const = default;
};

/// The position after all its moves.
Position endOf(const Link& link);

/// Names the field and the cause, in text that is safe to show.
struct BadLink : std::invalid_argument {
  using std::invalid_argument::invalid_argument;
};

/// "ttt.html#v=2&game=cube&level=hard&seed=7&moves=13-0-26&end".
std::string textOf(const Link& link);

/// The game can be played, and its moves are legal. If the text has no seed it gets `spareSeed`.
/// Against a friend, the person gets the side that is to move. Throws BadLink.
Link readLink(std::string_view text, std::uint64_t spareSeed);

}  // namespace ttt::session
