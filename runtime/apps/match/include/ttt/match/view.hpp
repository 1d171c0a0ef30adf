#pragma once

#include <array>
#include <string>
#include <vector>

#include "ttt/match/command.hpp"
#include "ttt/match/scene.hpp"
#include "ttt/session/scores.hpp"

// All that is to be shown, with its words already chosen. Any text may hold a player's name, so a
// front end must never take one for markup.
namespace ttt::match {

/// Each has a place of its own, which it keeps even while it has no words and cannot be seen. So
/// no button ever slides under a finger.
struct Button {
  std::string words{};
  Command command{};
  bool isEnabled = false;
  bool isOffered = false;  ///< It stands out, as the thing to do next.
};

/// A setting, such as the game or the opponent.
struct Choice {
  Command::Kind command = Command::Kind::ChooseGame;
  std::vector<std::string> options{};
  int chosen = 0;
  bool isEnabled = true;
};

/// One side. Where the most lines win it has a score, whose lines can be picked out one by one.
struct Card {
  std::string name{};
  std::string score{};
  std::string description{};
  std::vector<session::Line> lines{};
  bool isActive = false;  ///< It is to move, or has won.
};

/// One figure of the score: so many "wins", or so many for "Ann".
struct Count {
  int number = 0;
  std::string label;
  std::string description;
};

struct MoveRow {
  std::string text;
  std::string description;
  bool isMistake = false;
  bool isMade = true;  ///< It leads to the position on show.
};

struct View {
  Scene scene;
  std::vector<std::string> cells;  ///< A description of each, for a screen reader.

  std::string goal;  ///< Empty while a lesson needs the room.
  std::string status;
  std::vector<std::string> caption;
  bool isThinking = false;  ///< The player waits for a reply, a hint, values or a lesson's steps.
  bool isJudging = false;   ///< The search for mistakes goes on, for which nobody waits.

  std::array<Card, 2> cards;  ///< X's, then O's.
  std::string tallyTitle;
  std::array<Count, 3> tally;

  std::vector<MoveRow> moves;  ///< Row n stands for the position after n moves.
  int currentRow = 0;
  std::string movesNote;

  std::array<Choice, 4> choices;  ///< The game, the opponent, the side and who opens.
  session::Names names;           ///< As typed.
  bool showsNames = false;
  bool showsValues = false;

  // These three stand in a row by the board. The main one is "Send your move", "Back to the
  // mistake", "Try a better move" or the like.
  Button previous;
  Button main;
  Button next;

  // These always have words.
  Button undo;
  Button redo;
  Button hint;
  Button values;
  Button newGame;
  Button clearScores;

  std::string link;
  bool hasRefusedLink = false;  ///< It is to stay where it was given, so that it can be mended.
};

/// One entry of "Your games".
struct GameRow {
  Scene scene;
  std::string title;     ///< "3-D".
  std::string opponent;  ///< "Against Easy", "Ann and Bob".
  std::string state;     ///< "Your turn", "You lost".
  std::string description;
  bool isOnShow = false;
  Command open;
  Command remove;
};

struct GameList {
  std::vector<GameRow> rows;  ///< The latest first.
  std::string note;           ///< How many are kept.
};

}  // namespace ttt::match
