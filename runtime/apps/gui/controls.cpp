#include "controls.hpp"

#include <QCheckBox>
#include <QGridLayout>

#include "how_to_play.hpp"
#include "keys.hpp"

namespace ttt::gui {
namespace {

void setTitle(QAbstractButton* button, QString text) {
  button->setText(text);
  button->setAccessibleName(text.remove('&'));
}

}  // namespace

Controls::Controls(Match& match, BoardView* board) : QObject(board), match_(match), board_(board) {}

QPushButton* Controls::makeButton(const QString& text, const QList<QKeySequence>& keys,
                                  const std::function<void()>& action) {
  auto* button = new QPushButton;
  setTitle(button, text);
  giveKeys(button, keys, &QPushButton::click);
  connect(button, &QPushButton::clicked, this, action);
  return button;
}

// The board gets the focus back, so that the next key plays.
std::function<void()> Controls::atTheBoard(const std::function<void()>& action) const {
  return [board = board_, action] {
    board->setFocus();
    action();
  };
}

void Controls::addBoardButtonsTo(QBoxLayout* row) {
  const session::Session& session = match_.session();
  playOn_ = makeButton("Pl&ay on", {{"Ctrl+G"}}, atTheBoard([this] { match_.playOn(); }));
  previous_ = makeButton("Previou&s", {{"Ctrl+Left"}},
                         [this, &session] { match_.goToStep(session.stepNumber() - 1); });
  next_ = makeButton("Ne&xt", {{"Ctrl+Right"}},
                     [this, &session] { match_.goToStep(session.stepNumber() + 1); });
  otherView_ = makeButton({}, {{"Ctrl+F"}},
                          atTheBoard([this] { board_->chooseBoards(board_->cube().has_value()); }));
  resetView_ = makeButton("Reset v&iew", {{"Ctrl+0"}}, [this] { board_->setCamera({}); });
  for (QPushButton* button : {playOn_, previous_, next_, otherView_, resetView_})
    row->addWidget(button);
}

QLayout* Controls::makeGameButtons(const std::function<void()>& startGame) {
  auto* values = new QCheckBox;
  setTitle(values, "Show move &values");
  giveKeys(values, {{"Ctrl+E"}}, &QCheckBox::click);
  connect(values, &QCheckBox::toggled, this,
          atTheBoard([this, values] { match_.showValues(values->isChecked()); }));
  undo_ = makeButton("&Undo", {{"Ctrl+Z"}}, atTheBoard([this] { match_.undo(); }));
  redo_ =
      makeButton("&Redo", {{"Ctrl+Shift+Z"}, {"Ctrl+Y"}}, atTheBoard([this] { match_.redo(); }));
  hint_ =
      makeButton("&Hint", {{"Ctrl+T"}, {"Ctrl+H"}}, atTheBoard([this] { match_.askForHint(); }));
  back_ = makeButton("&Back to the mistake", {{"Ctrl+B"}},
                     atTheBoard([this] { match_.startLesson(); }));
  newGame_ = makeButton({}, {{"Ctrl+N"}}, atTheBoard(startGame));
  auto* help = makeButton("Ho&w to play", {{"Ctrl+/"}, {"F1"}},
                          atTheBoard([this] { makeHowToPlay(board_->window())->open(); }));

  auto* grid = new QGridLayout;
  grid->setSpacing(6);
  grid->addWidget(values, 0, 0, 1, 6);
  grid->addWidget(undo_, 1, 0, 1, 2);
  grid->addWidget(redo_, 1, 2, 1, 2);
  grid->addWidget(hint_, 1, 4, 1, 2);
  grid->addWidget(back_, 2, 0, 1, 6);
  grid->addWidget(newGame_, 3, 0, 1, 3);
  grid->addWidget(help, 3, 3, 1, 3);
  for (QPushButton* button : {undo_, redo_, hint_, newGame_, help})
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  return grid;
}

// Qt would pass the focus to the next button, where the same key would do something else.
void Controls::offer(QPushButton* button, bool isEnabled, bool isShown) const {
  if (button->hasFocus() && !(isEnabled && isShown)) board_->setFocus();
  button->setEnabled(isEnabled);
  button->setVisible(isShown);
}

void Controls::refresh() {
  const session::Session& session = match_.session();
  const auto& lesson = session.lesson();
  const bool computerWaits =
      session.isLookingBack() && !session.isPersonsTurn() && session.stepNumber() == 0;
  offer(playOn_, true, computerWaits && !lesson);
  offer(previous_, session.stepNumber() > 0, lesson.has_value());
  offer(next_, lesson && session.stepNumber() + 1 < lesson->steps.size(), lesson.has_value());
  offer(otherView_, true, board_->needsChoice());
  setTitle(otherView_, board_->cube() ? "Flat boar&ds" : "&Cube");
  offer(resetView_, board_->cube() && board_->camera() != Camera{},
        session.position().rules().layers > 1);

  offer(undo_, session.canUndo());
  offer(redo_, session.canRedo());
  offer(hint_, session.isPersonsTurn());
  offer(back_, match_.offeredLesson().has_value());
  const bool isOver = session.position().isOver();
  setTitle(newGame_, isOver ? "Play agai&n" : "&New game");
  newGame_->setDefault(isOver);
}

}  // namespace ttt::gui
