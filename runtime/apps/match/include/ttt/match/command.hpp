#pragma once

#include <cstdint>
#include <string>

namespace ttt::match {

/// Something that the player does. One that makes no sense at the moment does nothing.
struct Command {
  enum class Kind : std::uint8_t {
    Play,  ///< `number` is the cell. Where no move can be made, the match may say why.
    Undo,
    Redo,
    NewGame,
    Open,   ///< `text` is the link.
    Share,  ///< The front end does this one itself, with View::link, and then gives a Notice.
    ClearScores,

    // A GameRow has these ready.
    OpenGame,
    RemoveGame,

    // `number` is the option of that Choice.
    ChooseGame,
    ChooseOpponent,
    ChooseMark,
    ChooseFirst,
    SetName,  ///< `number` is 0 for player one and 1 for player two, and `text` is the name.

    GoTo,      ///< `number` is the row of the move list.
    Previous,  ///< The step of a lesson, or else the move.
    Next,
    PlayOn,
    StartLesson,
    TryAgain,    ///< Starts a practice game from before the lesson's mistake.
    BackToGame,  ///< From a practice game to the one that it came from.
    Hint,
    ToggleValues
  };

  Kind kind = Kind::Play;
  int number = 0;
  std::string text{};
};

/// Something that has happened in the front end.
enum class Notice : std::uint8_t {
  LinkShared,
  LinkCopied,
  CannotCopy,  ///< The detail is the link, to copy by hand.
  Saved,
  CannotSave,  ///< The detail names the store.
  KeptAside    ///< The detail says where.
};

}  // namespace ttt::match
