#include "ttt/match/input.hpp"

#include <algorithm>
#include <cmath>
#include <string_view>
#include <utility>

namespace ttt::match {
namespace {

// In pixels.
constexpr double kLeastDrag = 8;
constexpr double kReachOfDoubleClick = 16;

// In milliseconds.
constexpr double kTimeOfDoubleClick = 500;
constexpr double kLeastHold = 450;
constexpr double kLatestEcho = 300;

constexpr std::pair<std::string_view, Command::Kind> kShortcuts[]{
    {"Ctrl+Z", Command::Kind::Undo},
    {"Ctrl+Shift+Z", Command::Kind::Redo},
    {"Ctrl+Y", Command::Kind::Redo},
    {"Ctrl+Left", Command::Kind::Previous},
    {"Ctrl+Right", Command::Kind::Next}};

// The near side of the cube goes the way of the arrow, as it does in a drag.
constexpr double kDegreesPerKey = 7.5;
constexpr std::pair<std::string_view, Point> kTurns[]{{"Shift+Left", {kDegreesPerKey, 0}},
                                                      {"Shift+Right", {-kDegreesPerKey, 0}},
                                                      {"Shift+Up", {0, -kDegreesPerKey}},
                                                      {"Shift+Down", {0, kDegreesPerKey}}};

bool isEnter(const std::string& key) { return key == "Enter" || key == "Space"; }

// With these a closed list would take each choice on the way to the one that is wanted.
bool goesThroughList(const std::string& key) {
  for (const char* name : {"Left", "Right", "Up", "Down", "PageUp", "PageDown", "Home", "End"}) {
    if (key == name) return true;
  }
  return key.size() == 1;
}

// Up and Down go on into the next layer. The result may be off the board.
std::optional<int> cellAfter(const std::string& key, int cell, const Rules& rules) {
  const int column = cell % rules.columns;
  if (key == "Left") return column > 0 ? cell - 1 : cell;
  if (key == "Right") return column + 1 < rules.columns ? cell + 1 : cell;
  if (key == "Up") return cell - rules.columns;
  if (key == "Down") return cell + rules.columns;
  if (key == "PageUp") return cell - rules.rows * rules.columns;
  if (key == "PageDown") return cell + rules.rows * rules.columns;
  return {};
}

Reaction playing(int cell) {
  return {.isUsed = true, .command = Command{Command::Kind::Play, cell}, .focusesCursor = true};
}

}  // namespace

std::string keyFor(Command::Kind kind) {
  for (const auto& [key, command] : kShortcuts) {
    if (command == kind) return std::string(key);
  }
  return {};
}

Reaction RawInput::take(const InputEvent& event) {
  using Kind = InputEvent::Kind;
  switch (event.kind) {
    case Kind::Press: return press(event);
    case Kind::Release: return release(event);
    case Kind::Click: return click(event);
    case Kind::Key:
    case Kind::HeldKey: return key(event);
    case Kind::Move: move(event); break;
    case Kind::Focus:
    case Kind::FocusByKeyboard: focus(event); break;
    case Kind::Cancel:
      press_.reset();
      move({.kind = Kind::Move});
      break;
  }
  return {};
}

// The mouse and fingers.

Reaction RawInput::press(InputEvent event) {
  const bool isOnStage = event.target.kind == Target::Kind::Stage && !event.target.isInSheet;
  const std::optional<int> cell = isOnStage ? stage_.cellAt(event.pixel) : std::nullopt;
  event.target.cell = cell.value_or(-1);
  const bool isStray = lastPress_ && event.time - lastPress_->time < kTimeOfDoubleClick &&
                       distance(event.pixel, lastPress_->pixel) < kReachOfDoubleClick &&
                       event.target != lastPress_->target;
  if (isStray) event.target = lastPress_->target;
  lastPress_ = event;
  press_.reset();
  releaseTime_.reset();
  wasEnterForAControl_ = false;
  if (isStray || isOnStage) press_ = Press{event, stage_.camera(), isStray};
  if (isOnStage && !isStray) stage_.hover(cell, event.isFinger);
  return {.isUsed = isStray};
}

void RawInput::move(const InputEvent& event) {
  if (press_) {
    const Point start = press_->event.pixel;
    press_->isDrag = press_->isDrag || distance(event.pixel, start) > kLeastDrag;
    if (!press_->isDrag || press_->isStray) return;
    stage_.hover({});
    if (stage_.cube()) stage_.setCamera(press_->camera.draggedBy(event.pixel - start));
  } else if (!event.isFinger) {
    const Target target = event.target.isInSheet ? Target{} : event.target;
    stage_.hover(target.kind == Target::Kind::Stage ? stage_.cellAt(event.pixel) : std::nullopt);
    const Pick score = stage_.rules().countsLines() ? target.score : Pick{};
    if (std::exchange(underMouse_, score) != score) stage_.hoverOverScore(score);
  }
}

// A move is played only now, when it is known that this was no drag and no hold.
Reaction RawInput::release(const InputEvent& event) {
  const std::optional<Press> press = std::exchange(press_, std::nullopt);
  if (!press) return {};
  releaseTime_ = event.time;
  const InputEvent& start = press->event;
  const bool isHold = start.isFinger && event.time - start.time > kLeastHold;
  if (press->isStray || press->isDrag || isHold) return {.isUsed = press->isStray};

  // In the cube a finger easily meets the cell beside the one that was meant.
  const bool onlyChooses =
      start.isFinger && stage_.isInCube(start.pixel) && !stage_.awaitsSecondTap();
  stage_.click(onlyChooses);
  if (start.target.cell < 0) return {};
  if (onlyChooses) return {.focusesCursor = true, .announcement = stage_.legend()};
  return playing(start.target.cell);
}

// A browser follows a release with a click and a change of focus, for whatever is there by then.
bool RawInput::echoesRelease(const InputEvent& event) const {
  return releaseTime_ && std::abs(event.time - *releaseTime_) < kLatestEcho;
}

// Each click on a score goes on: to all of its lines, to each one alone, and then to none.
Reaction RawInput::click(const InputEvent& event) {
  if (echoesRelease(event)) return {.isUsed = true};
  const Target& target = event.target;
  if (target.kind == Target::Kind::Stage) {
    stage_.putCursor(target.cell);
    return playing(target.cell);
  }
  if (target.kind != Target::Kind::Score) return {};
  const auto [side, line] = stage_.picked();
  if (target.score != Pick{side}) return pick(target.score);
  return pick(line + 1 < stage_.scene().position.lines(side) ? Pick{side, line + 1} : Pick{});
}

Reaction RawInput::pick(const Pick& score) {
  if (!stage_.rules().countsLines()) return {};
  stage_.setPicked(score);
  return {.isUsed = true, .announcement = score == Pick{} ? "" : stage_.legend()};
}

// The keyboard.

void RawInput::focus(const InputEvent& event) {
  const Target& target = event.target;
  const bool isOnStage = target.kind == Target::Kind::Stage;
  const bool isByPointer = press_ || echoesRelease(event);
  const bool isByKeyboard = event.kind == InputEvent::Kind::FocusByKeyboard && !isByPointer;
  stage_.setFocus(isOnStage, isByKeyboard);
  // A screen reader may focus any cell.
  if (isOnStage && !isByPointer && target.cell != stage_.cursor()) {
    stage_.putCursor(target.cell);
    wasEnterForAControl_ = false;
  }
  if (isByKeyboard && !isOnStage && target.score.side != stage_.picked().side) pick(target.score);
}

Reaction RawInput::key(const InputEvent& event) {
  const Target& target = event.target;
  const bool isOnStage = target.kind == Target::Kind::Stage;
  lastPress_.reset();
  releaseTime_.reset();
  wasEnterForAControl_ = isEnter(event.key) && (wasEnterForAControl_ || !isOnStage);
  if (target.kind == Target::Kind::List && goesThroughList(event.key))
    return {.isUsed = true, .opensList = true};
  if (target.isInSheet || target.kind == Target::Kind::Text) return {};
  for (const auto& [key, command] : kShortcuts) {
    if (event.key == key) return {.isUsed = true, .command = Command{command}};
  }
  for (const auto& [key, turn] : kTurns) {
    if (event.key != key || !stage_.cube()) continue;
    stage_.setCamera(stage_.camera().turnedBy(turn.x, turn.y));
    return {.isUsed = true};
  }
  if (event.key == "Escape") {
    stage_.setPicked({});
    return {};
  }
  if (target.kind == Target::Kind::Score) return keyOnScore(event);
  return isOnStage ? keyOnBoard(event) : Reaction{};
}

// A control that goes away leaves the focus to the board, where its key must not go on to play.
Reaction RawInput::keyOnBoard(const InputEvent& event) {
  const std::optional<int> cell = cellAfter(event.key, stage_.cursor(), stage_.rules());
  if (!cell && !isEnter(event.key)) return {};
  stage_.putCursor(cell.value_or(stage_.cursor()));
  if (cell || event.kind == InputEvent::Kind::HeldKey)
    return {.isUsed = true, .focusesCursor = true};
  if (wasEnterForAControl_)
    return {.isUsed = true, .announcement = "Choose a cell with the arrow keys."};
  return playing(stage_.cursor());
}

Reaction RawInput::keyOnScore(const InputEvent& event) {
  if (event.key != "Left" && event.key != "Right") return {};
  const Mark side = event.target.score.side;
  const int line = stage_.picked().side == side ? stage_.picked().line : Pick::kAllLines;
  const int last = stage_.scene().position.lines(side) - 1;
  return pick({side, std::clamp(line + (event.key == "Right" ? 1 : -1), Pick::kAllLines, last)});
}

}  // namespace ttt::match
