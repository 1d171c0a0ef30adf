#include "ttt/gui/main_window.hpp"

#include <QGridLayout>
#include <QShortcut>

#include "announcer.hpp"
#include "caption.hpp"
#include "how_to_play.hpp"
#include "scoreboard.hpp"
#include "settings_bar.hpp"
#include "ttt/gui/theme.hpp"
#include "ttt/session/wording.hpp"

namespace ttt::gui {
namespace {

QString paragraphsOf(const QStringList& lines) {
  QString html;
  for (const QString& line : lines)
    html += "<p style='margin: 0 0 4px'>" + line.toHtmlEscaped() + "</p>";
  return html;
}

}  // namespace

MainWindow::MainWindow(const session::Settings& settings, std::chrono::milliseconds pause)
    : match_(settings, pause),
      settings_(new SettingsBar(settings)),
      board_(new BoardView),
      rules_(new QLabel),
      caption_(new QLabel),
      scoreboard_(new Scoreboard),
      announcer_(new Announcer(scoreboard_->status())),
      values_(new QCheckBox("Show move &values")) {
  setWindowTitle("Tic-Tac-Toe");
  scoreboard_->setFixedWidth(15 * fontMetrics().height());

  auto* grid = new QGridLayout(this);
  grid->setContentsMargins(14, 12, 14, 12);
  grid->setSpacing(10);
  grid->addWidget(settings_, 0, 0, 1, 2);
  grid->addWidget(board_, 1, 0, 2, 1);
  grid->addLayout(makeCaptions(), 3, 0);
  grid->addWidget(scoreboard_, 1, 1, Qt::AlignTop);
  grid->addLayout(makeControls(), 2, 1, 2, 1, Qt::AlignBottom);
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

// A column as narrow as a book's, with room for the longest lesson so that the board keeps its
// size.
QLayout* MainWindow::makeCaptions() {
  rules_->setObjectName("rules");
  rules_->setFont(scaled(font(), 1, true));
  caption_->setObjectName("caption");
  caption_->setAlignment(Qt::AlignLeft | Qt::AlignTop);
  caption_->setWordWrap(true);
  const int em = fontMetrics().height();
  caption_->setFixedHeight(9 * fontMetrics().lineSpacing());
  caption_->setMinimumWidth(30 * em);
  caption_->setMaximumWidth(38 * em);

  auto* row = new QHBoxLayout;
  row->addWidget(caption_, 1);
  row->addStretch();
  auto* column = new QVBoxLayout;
  column->setSpacing(4);
  column->addWidget(rules_);
  column->addLayout(row);
  return column;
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
  rules_->setText(QString::fromStdString(session::goalOf(session.position().rules())));
  caption_->setText(paragraphsOf(captionFor(match_)));
  scoreboard_->showMatch(match_, settings_->names());
  undo_->setEnabled(session.canUndo());
  redo_->setEnabled(session.canRedo());
  hint_->setEnabled(match_.isPersonsTurn());
  const bool isOver = session.position().isOver();
  back_->setEnabled(isOver && match_.lesson());
  newGame_->setText(isOver ? "Play agai&n" : "&New game");
  newGame_->setAccessibleName(newGame_->text().remove('&'));
  newGame_->setDefault(isOver);
  announcer_->follow(match_);
}

void MainWindow::closeEvent(QCloseEvent* event) {
  match_.cancelSearch();
  QWidget::closeEvent(event);
}

}  // namespace ttt::gui
