#include "ttt/gui/main_window.hpp"

#include <QGridLayout>
#include <QShortcut>

#include "cell_words.hpp"
#include "how_to_play.hpp"
#include "scoreboard.hpp"
#include "settings_bar.hpp"
#include "ttt/session/wording.hpp"

namespace ttt::gui {
namespace {

QString captionFor(const Match& match, const Scene& scene) {
  const Rules& rules = scene.position.rules();
  if (const auto& advice = match.advice()) {
    const QString text = QString::fromStdString(advice->text);
    return scene.hint ? "Hint: play " + nameOfCell(rules, *scene.hint) + ". " + text : text;
  }
  if (scene.values.empty()) return QString::fromStdString(session::goalOf(rules));
  return rules.countsLines()
             ? "Final margins in lines, with best play."
             : "With best play: a win or a loss in so many of your moves, or a tie.";
}

}  // namespace

MainWindow::MainWindow(const session::Settings& settings, std::chrono::milliseconds pause)
    : match_(settings, pause),
      settings_(new SettingsBar(settings)),
      board_(new BoardView),
      caption_(new QLabel),
      scoreboard_(new Scoreboard),
      values_(new QCheckBox("Show move &values")) {
  setWindowTitle("Tic-Tac-Toe");
  caption_->setAlignment(Qt::AlignCenter);
  caption_->setObjectName("caption");
  caption_->setWordWrap(true);
  // It has room for the longest advice, so that the board keeps its size.
  caption_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  caption_->setFixedHeight(4 * fontMetrics().lineSpacing());
  scoreboard_->setFixedWidth(15 * fontMetrics().height());

  auto* grid = new QGridLayout(this);
  grid->setContentsMargins(14, 12, 14, 12);
  grid->setSpacing(10);
  grid->addWidget(settings_, 0, 0, 1, 2);
  grid->addWidget(board_, 1, 0, 2, 1);
  grid->addWidget(caption_, 3, 0, 1, 2);
  grid->addWidget(scoreboard_, 1, 1, Qt::AlignTop);
  grid->addLayout(makeControls(), 2, 1, Qt::AlignBottom);
  grid->setColumnStretch(0, 1);
  grid->setRowStretch(1, 1);

  connect(&match_, &Match::changed, this, &MainWindow::refresh);
  connect(board_, &BoardView::cellChosen, &match_, &Match::play);
  connect(values_, &QCheckBox::toggled, &match_, &Match::showValues);
  connect(values_, &QCheckBox::toggled, board_, qOverload<>(&QWidget::setFocus));
  connect(settings_, &SettingsBar::namesChanged, this, &MainWindow::refresh);
  connect(settings_, &SettingsBar::settingsChanged, this,
          [this] { match_.newGame(settings_->settings()); });
  connect(new QShortcut(QKeySequence("Ctrl+Q"), this), &QShortcut::activated, this,
          &QWidget::close);

  resize(900, 660);
  refresh();
  board_->setFocus();
}

// The board gets the focus back, so that the next key plays.
template <class Action>
QPushButton* MainWindow::makeButton(const QString& text, const QList<QKeySequence>& keys,
                                    Action action) {
  auto* button = new QPushButton(text);
  button->setAccessibleName(QString(text).remove('&'));
  button->setToolTip(keys.front().toString(QKeySequence::NativeText));
  auto* shortcut = new QShortcut(this);
  shortcut->setKeys(keys);
  connect(shortcut, &QShortcut::activated, button, &QPushButton::click);
  connect(button, &QPushButton::clicked, this, [this, action] {
    board_->setFocus();
    action();
  });
  return button;
}

QLayout* MainWindow::makeControls() {
  undo_ = makeButton("&Undo", {{"Ctrl+Z"}}, [this] { match_.undo(); });
  redo_ = makeButton("&Redo", {{"Ctrl+Shift+Z"}, {"Ctrl+Y"}}, [this] { match_.redo(); });
  hint_ = makeButton("&Hint", {{"Ctrl+H"}}, [this] { match_.askForHint(); });
  back_ = makeButton("&Back to the mistake", {{"Ctrl+B"}}, [this] { match_.goBack(); });
  newGame_ =
      makeButton("&New game", {{"Ctrl+N"}}, [this] { match_.newGame(settings_->settings()); });
  auto* help = makeButton("Ho&w to play", {{"F1"}}, [this] { makeHowToPlay(this)->open(); });
  values_->setAccessibleName("Show move values");

  auto* grid = new QGridLayout;
  grid->setSpacing(6);
  grid->addWidget(values_, 0, 0, 1, 3);
  int column = 0;
  for (QPushButton* button : {undo_, redo_, hint_}) {
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    grid->addWidget(button, 1, column++);
  }
  grid->addWidget(back_, 2, 0, 1, 3);
  grid->addWidget(newGame_, 3, 0, 1, 3);
  grid->addWidget(help, 4, 0, 1, 3);
  return grid;
}

void MainWindow::refresh() {
  const session::Session& session = match_.session();
  board_->setScene(match_.scene());
  caption_->setText(captionFor(match_, board_->scene()));
  scoreboard_->showMatch(match_, settings_->names());
  undo_->setEnabled(session.canUndo());
  redo_->setEnabled(session.canRedo());
  hint_->setEnabled(match_.isPersonsTurn());
  const bool isOver = session.position().isOver();
  back_->setEnabled(isOver && match_.advice());
  newGame_->setText(isOver ? "Play agai&n" : "&New game");
  newGame_->setAccessibleName(newGame_->text().remove('&'));
  newGame_->setDefault(isOver);
}

void MainWindow::closeEvent(QCloseEvent* event) {
  match_.cancelSearch();
  QWidget::closeEvent(event);
}

}  // namespace ttt::gui
