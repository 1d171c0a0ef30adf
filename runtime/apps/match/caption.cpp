// The sentences below the board.
#include "ttt/games.hpp"
#include "ttt/match/match.hpp"
#include "ttt/session/wording.hpp"
#include "ttt/words.hpp"

namespace ttt::match {
namespace {

// About what a small phone has room for. The first message is shown, however long it is.
constexpr std::size_t kLongestCaption = 170;

std::string invitationTo(const session::Settings& settings) {
  const games::Game game = games::gameOf(settings.rules);
  return paragraphOf({"Tic-tac-toe with a friend: " + game.title + '.',
                      std::string("You are ") + toChar(settings.person) + '.', game.goal,
                      settings.rules.hasLayers() ? "A line may cross the layers." : ""});
}

}  // namespace

std::string Match::adviceInWords() const {
  if (advice_.hint) {
    const auto& [position, cell] = advice_.hint->move;
    return "Hint: play " + session::labelOf(position.rules(), cell) + ". " + advice_.hint->text();
  }
  if (const session::Step* shown = step()) return shown->words;
  if (!advice_.lesson) return {};
  const std::string& fault = advice_.lesson->sentences.front();
  const bool fits = fault.size() + keyToMarks(*advice_.lesson, false).size() <= kLongestCaption;
  return fits ? fault : advice_.lesson->summary;
}

std::string Match::wordsOnFriend() const {
  const session::Settings& settings = session_.settings();
  if (!settings.isByLink || session_.isLookingBack()) return {};
  const std::optional<int> last = session_.lastMove();
  if (game_.awaitsSending()) {
    if (!last) return "Your friend moves first, so send them the link.";
    return game_.isOver() ? "Send your move, so that your friend sees the result."
                          : "Send your move to your friend. Until then, you can undo it.";
  }
  if (!isWithFriend()) return {};
  if (!session_.isPersonsTurn()) {
    return std::string("Waiting for your friend, who plays ") +
           toChar(opponentOf(settings.person)) + ". Open the link that they send back.";
  }
  std::string move =
      last ? "Your friend played " + session::labelOf(settings.rules, *last) + '.' : "";
  if (session_.hasPersonsMove()) return move;
  if (game_.isBlank()) return "Make your move, and then send its link to a friend.";
  return paragraphOf({invitationTo(settings), move});
}

std::string Match::wordsOnValues() const {
  if (!wishes_.values || !givesAdvice() || wishes_.step > 0U || session_.position().isOver())
    return {};
  if (session_.isLookingBack() && !session_.isPersonsTurn())
    return "Move values are shown on your own turns.";
  if (advice_.values.empty()) return {};
  const std::string mover{toChar(session_.position().sideToMove())};
  return session::keyToValues(session_.settings().rules, advice_.values,
                              game_.isForTwoHere() ? mover : "");
}

// What the player can do from here, or should know, where that is not plain.
std::string Match::guidance() const {
  if (wishes_.step) return {};
  if (session_.position().isOver() && advice_.isJudging && !advice_.lesson)
    return "Looking for mistakes…";
  if (canPlayOn() && !advice_.lesson) return "Press “Play on”, and the computer moves from here.";
  if (session_.isLookingBack())
    return acceptsMoves() ? "A move from here starts a practice game." : "";
  if (game_.isBlank() && cameFrom_) return "Undo brings back the last game.";
  const bool hasChanged = game_.standing == session::Standing::Counts &&
                          game_.playedAgainst != session_.settings().level;
  return std::string(noteOn(hasChanged ? session::Standing::ChangedOpponent : game_.standing));
}

// A screen reader is told these too.
std::vector<std::string> Match::messages() const {
  std::vector<std::string> lines{trouble_, notice_, wordsOnFriend(), adviceInWords()};
  std::erase(lines, "");
  return lines;
}

// The most pressing come first, and the rest wait until there is room.
std::vector<std::string> Match::caption() const {
  const bool showsKey = advice_.lesson && wishes_.step.value_or(0) == 0;
  std::vector<std::string> lines;
  std::size_t size = 0;
  for (const std::string& line :
       {notice_, wordsOnFriend(), adviceInWords(),
        showsKey ? keyToMarks(*advice_.lesson, wishes_.step.has_value()) : "",
        std::string(news_.nobodyCanWin && !wishes_.step ? session::kNobodyCanWin : ""),
        wordsOnValues(), guidance()}) {
    size += line.size();
    if (!line.empty() && (lines.empty() || size <= kLongestCaption)) lines.push_back(line);
  }
  if (!trouble_.empty()) lines.insert(lines.begin(), trouble_);
  return lines;
}

}  // namespace ttt::match
