#include "controls.hpp"

#include <QClipboard>
#include <QGridLayout>
#include <QGuiApplication>

#include "keys.hpp"
#include "sheets.hpp"
#include "ttt/gui/pens.hpp"

namespace ttt::gui {
namespace {

using match::View;
using CommandKind = match::Command::Kind;

QString withMnemonic(QString words, const QString& letters) {
  for (const QChar letter : letters) {
    if (words.contains(letter)) return words.insert(words.indexOf(letter), '&');
  }
  return words;
}

// The match reads these keys itself, so they are only named.
QPushButton* withKeysOf(CommandKind kind, QPushButton* button) {
  button->setToolTip(QKeySequence(toQt(match::keyFor(kind))).toString(QKeySequence::NativeText));
  return button;
}

}  // namespace

Controls::Controls(LiveMatch& match, BoardView* board, const InputFilter& input)
    : QObject(board), match_(match), board_(board), input_(input) {}

// The board gets the focus back, so that the next key plays, unless the player came here by Tab.
QPushButton* Controls::makeButton(QString text, const QList<QKeySequence>& keys,
                                  const std::function<void()>& action) {
  auto* button = new QPushButton;
  button->setText(text);
  button->setAccessibleName(text.remove('&'));
  giveKeys(button, keys, &QAbstractButton::click);
  connect(button, &QAbstractButton::clicked, this, [this, button, action] {
    if (!button->hasFocus() || input_.wasMouseLast()) board_->setFocus();
    action();
  });
  return button;
}

QPushButton* Controls::makeButton(match::Button View::*state, const QString& letters,
                                  const QList<QKeySequence>& keys) {
  const auto apply = [this, state] {
    match_.apply(match::Command((match_.view().*state).command));
  };
  viewButtons_.push_back({makeButton("", keys, apply), state, letters});
  return viewButtons_.back().button;
}

// Each keeps its size and its place, whatever it reads and even while it is hidden.
QLayout* Controls::makeBoardButtons() {
  auto* row = new QHBoxLayout;
  const auto add = [this, row](QPushButton* button, const QString& longestWords) {
    button->setFixedWidth(board_->fontMetrics().horizontalAdvance(longestWords + "MM"));
    keepPlaceOf(button);
    row->addWidget(button);
  };
  add(withKeysOf(CommandKind::Previous, makeButton(&View::previous, "s")), "Previous");
  add(withKeysOf(CommandKind::Next, makeButton(&View::next, "xs")), "Previous");
  add(makeButton(&View::main, "Ba", {{"Ctrl+B"}, {"Ctrl+G"}}), "Back to the mistake");
  row->addStretch();
  const auto onStage = [this](void (match::Stage::*change)()) {
    return [this, change] {
      (board_->stage().*change)();
      board_->redraw();
    };
  };
  resetView_ = makeButton("", {{"Ctrl+0"}}, onStage(&match::Stage::resetView));
  otherView_ = makeButton("", {{"Ctrl+F"}}, onStage(&match::Stage::changeView));
  add(otherView_, "Flat boards");
  add(resetView_, "Reset view");
  return row;
}

QWidget* Controls::makeClearButton() { return makeButton(&View::clearScores, "e", {{"Ctrl+K"}}); }

QLayout* Controls::makeGameButtons() {
  auto* grid = new QGridLayout;
  grid->setSpacing(6);
  values_ = makeButton(&View::values, "V", {{"Ctrl+E"}});
  values_->setCheckable(true);
  const auto addRow = [grid](const QList<QPushButton*>& buttons) {
    const int row = grid->rowCount();
    for (int index = 0; index < buttons.size(); ++index) {
      buttons[index]->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
      grid->addWidget(buttons[index], row, index, 1, buttons.size() == 1 ? -1 : 1);
    }
  };
  const auto pasteLink = [this] {
    match_.apply({.kind = CommandKind::Open, .text = fromQt(QGuiApplication::clipboard()->text())});
  };
  addRow({withKeysOf(CommandKind::Undo, makeButton(&View::undo, "U")),
          withKeysOf(CommandKind::Redo, makeButton(&View::redo, "R"))});
  addRow({makeButton(&View::hint, "H", {{"Ctrl+T"}, {"Ctrl+H"}}), values_});
  addRow({makeButton("Copy &link", {{"Ctrl+C"}}, [this] { match_.apply({CommandKind::Share}); }),
          makeButton("Pas&te link", {{"Ctrl+V"}}, pasteLink)});
  addRow(
      {makeButton("&Your games", {{"Ctrl+O"}}, [this] { openYourGames(board_->window(), match_); }),
       makeButton("Ho&w to play", {{"Ctrl+/"}, {"F1"}},
                  [this] { openHowToPlay(board_->window(), board_->stage().rules()); })});
  addRow({makeButton(&View::newGame, "Nn", {{"Ctrl+N"}})});
  return grid;
}

// Qt would pass the focus to the next button, where the same key would do something else.
void Controls::show(QPushButton* button, const match::Button& state, const QString& letters) const {
  const QString words = toQt(state.words);
  if (button->hasFocus() && (!state.isEnabled || words.isEmpty())) board_->setFocus();
  if (button->accessibleName() != words) button->setAccessibleName(words);
  button->setText(withMnemonic(words, letters));
  button->setEnabled(state.isEnabled);
  button->setDefault(state.isOffered);
  button->setVisible(!words.isEmpty());
}

void Controls::refresh() {
  const View& view = match_.view();
  const match::Stage& stage = board_->stage();
  for (const auto& [button, state, letters] : viewButtons_) show(button, view.*state, letters);
  show(otherView_, {.words = stage.otherView(), .isEnabled = true}, "dC");
  show(resetView_, {.words = stage.cube() ? "Reset view" : "", .isEnabled = stage.isTurned()}, "i");
  values_->setChecked(view.showsValues);
}

}  // namespace ttt::gui
