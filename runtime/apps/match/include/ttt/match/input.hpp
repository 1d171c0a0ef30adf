#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "ttt/match/command.hpp"
#include "ttt/match/stage.hpp"

// What the mouse, fingers and keys mean. A front end passes on every event, wherever it falls.
namespace ttt::match {

/// What is under the pointer, or has the focus.
struct Target {
  enum class Kind : std::uint8_t {
    Control,  ///< Anything that is not named below.
    Stage,    ///< For the focus and for a click, `cell` says whose button it is.
    Score,    ///< A side's card, or the number of a line on it.
    Text,     ///< A field to type in.
    List      ///< A list of choices that is closed.
  };

  Kind kind = Kind::Control;
  int cell = 0;
  Pick score{};
  std::string name{};      ///< It tells one control from another, and "Play again" from "New game".
  bool isInSheet = false;  ///< True of everything, while a sheet or a dialog is open.

  bool operator==(const Target&) const = default;
};

struct InputEvent {
  enum class Kind : std::uint8_t {
    Press,  ///< Of the main button, or of a finger.
    Move,
    Release,
    Cancel,  ///< The mouse has left, a second finger is down, or the system has taken the gesture.
    Click,   ///< A button is worked: by the pointer, by a key or by a screen reader.
    Focus,
    FocusByKeyboard,
    Key,
    HeldKey  ///< The key repeats.
  };

  Kind kind = Kind::Move;
  Target target{};
  Point pixel{};    ///< As in the stage's pictures, even if it is outside them.
  double time = 0;  ///< In milliseconds, since any moment.
  bool isFinger = false;
  std::string key{};  ///< Such as "Left", "PageUp", "Space", "Enter", "Escape" or "Ctrl+Shift+Z".
};

/// What the front end is to do, besides painting the stage again.
struct Reaction {
  bool isUsed = false;  ///< The event must go no further.
  std::optional<Command> command{};
  bool focusesCursor = false;  ///< The focus goes to the button of the stage's cursor.
  bool opensList = false;
  std::string announcement{};
};

/// The usual key for a command that works wherever the focus is. It is empty for any other.
std::string keyFor(Command::Kind kind);

/// Turns events into changes of the stage, and into commands. One gesture does one thing.
class RawInput {
 public:
  explicit RawInput(Stage& stage) : stage_(stage) {}

  Reaction take(const InputEvent& event);
  bool isDragging() const { return press_ && press_->isDrag; }

 private:
  struct Press {
    InputEvent event;
    Camera camera;
    bool isStray = false;  // The second half of a double click, on something else than the first.
    bool isDrag = false;
  };

  Reaction press(InputEvent event);
  void move(const InputEvent& event);
  Reaction release(const InputEvent& event);
  bool echoesRelease(const InputEvent& event) const;
  Reaction click(const InputEvent& event);
  void focus(const InputEvent& event);
  Reaction key(const InputEvent& event);
  Reaction keyOnBoard(const InputEvent& event);
  Reaction keyOnScore(const InputEvent& event);
  Reaction pick(const Pick& score);

  Stage& stage_;
  std::optional<Press> press_;           // Until its release, if it is stray or on the stage.
  std::optional<InputEvent> lastPress_;  // With the target of the first, in a quick series.
  std::optional<double> releaseTime_;
  Pick underMouse_;
  bool wasEnterForAControl_ = false;
};

}  // namespace ttt::match
