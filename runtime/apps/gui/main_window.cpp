#include "ttt/gui/main_window.hpp"

#include <QEvent>
#include <QGridLayout>
#include <QScreen>
#include <QScrollArea>
#include <QShortcut>

#include "announcer.hpp"
#include "caption.hpp"
#include "controls.hpp"
#include "move_list.hpp"
#include "scoreboard.hpp"
#include "settings_bar.hpp"
#include "ttt/gui/theme.hpp"
#include "ttt/session/wording.hpp"

namespace ttt::gui {
namespace {

constexpr QSize kStartingSize{1100, 740};

QString paragraphsOf(const QStringList& lines) {
  QString html;
  for (const QString& line : lines)
    html += "<p style='margin: 0 0 3px'>" + line.toHtmlEscaped() + "</p>";
  return html;
}

}  // namespace

MainWindow::MainWindow(const session::Settings& settings, std::chrono::milliseconds pause)
    : match_(settings, pause),
      settings_(new SettingsBar(settings)),
      board_(new BoardView),
      rules_(new QLabel),
      caption_(new QLabel),
      captionArea_(new QScrollArea),
      scoreboard_(new Scoreboard),
      movesTitle_(new QLabel),
      moves_(new MoveList),
      controls_(new Controls(match_, board_)),
      announcer_(new Announcer(scoreboard_->status())) {
  setWindowTitle("Tic-Tac-Toe");
  auto* grid = new QGridLayout(this);
  grid->setContentsMargins(14, 12, 14, 12);
  grid->setSpacing(10);
  grid->addWidget(settings_, 0, 0, 1, 2);
  grid->addLayout(makeBoardColumn(), 1, 0);
  grid->addWidget(makeSidePanel(), 1, 1);
  grid->setRowStretch(1, 1);

  connectParts();
  resize(kStartingSize.boundedTo(0.92 * screen()->availableSize()));
  refresh();
  board_->setFocus();
}

QLayout* MainWindow::makeBoardColumn() {
  rules_->setObjectName("rules");
  rules_->setFont(scaled(font(), 1, true));
  rules_->setWordWrap(true);
  rules_->setFixedHeight(2 * fontMetrics().lineSpacing() + 2);
  auto* row = new QHBoxLayout;
  row->addWidget(rules_, 1);
  controls_->addBoardButtonsTo(row);

  caption_->setObjectName("caption");
  caption_->setAlignment(Qt::AlignLeft | Qt::AlignTop);
  caption_->setWordWrap(true);

  captionArea_->setWidget(caption_);
  captionArea_->setWidgetResizable(true);
  captionArea_->setFrameShape(QFrame::NoFrame);
  captionArea_->setFocusPolicy(Qt::NoFocus);

  captionArea_->setMinimumWidth(36 * fontMetrics().height());

  auto* column = new QVBoxLayout;
  column->setSpacing(4);
  column->addWidget(board_, 1);
  column->addLayout(row);
  column->addWidget(captionArea_);
  return column;
}

QWidget* MainWindow::makeSidePanel() {
  auto* panel = new QWidget;
  panel->setFixedWidth(16 * fontMetrics().height());
  movesTitle_->setBuddy(moves_);
  auto* column = new QVBoxLayout(panel);
  column->setContentsMargins({});
  column->setSpacing(6);
  column->addWidget(scoreboard_);
  column->addSpacing(4);
  column->addWidget(movesTitle_);
  column->addWidget(moves_, 1);
  column->addLayout(controls_->makeGameButtons([this] { startGame(); }));
  return panel;
}

// The parts outlive this window's own members, and would still signal as they lose the focus.
MainWindow::~MainWindow() {
  for (QWidget* part : findChildren<QWidget*>()) part->blockSignals(true);
}

void MainWindow::connectParts() {
  connect(&match_, &Match::changed, this, &MainWindow::refresh);
  afterActivation_.setSingleShot(true);
  connect(&afterActivation_, &QTimer::timeout, this, [this] { announcer_->follow(match_); });
  connect(board_, &BoardView::cellChosen, &match_, &Match::play);
  connect(board_, &BoardView::viewChanged, controls_, &Controls::refresh);
  connect(moves_, &MoveList::currentRowChanged, &match_, &Match::goTo);
  // A lesson leaves the list on the move before its mistake, so choosing that one changes no row.
  for (const auto chosen : {&MoveList::clicked, &MoveList::activated}) {
    connect(moves_, chosen, this, [this](const QModelIndex& move) {
      if (match_.session().lesson()) match_.goTo(move.row());
    });
  }
  connect(settings_, &SettingsBar::gameChanged, this, &MainWindow::startGame);
  connect(settings_, &SettingsBar::opponentChanged, this,
          [this] { match_.changeOpponent(settings_->settings().level); });
  connect(settings_, &SettingsBar::namesChanged, this,
          [this] { match_.setNames(settings_->names()); });
  for (const PlayerCard* card : scoreboard_->cards()) {
    connect(card, &PlayerCard::pointerChanged, board_,
            [this] { board_->pointAt(scoreboard_->pointer()); });
    connect(card, &PlayerCard::linePicked, announcer_, &Announcer::announce);
  }
  connect(new QShortcut(QKeySequence("Ctrl+Q"), this), &QShortcut::activated, this,
          &QWidget::close);
}

void MainWindow::startGame() { match_.newGame(settings_->settings()); }

void MainWindow::refresh() {
  const session::Session& session = match_.session();
  settings_->showSettings(session.settings());
  board_->setScene(match_.scene());
  rules_->setText(QString::fromStdString(session::goalOf(session.position().rules())));
  caption_->setText(paragraphsOf(captionFor(match_)));
  scoreboard_->showMatch(match_);
  movesTitle_->setText(match_.isJudging() ? "&Moves (looking for mistakes\u2026)" : "&Moves");
  moves_->showMoves(session);
  controls_->refresh();
  announcer_->follow(match_);
}

// The caption has room for a whole lesson, so that the board keeps its size when one appears. Only
// long names make it scroll.
void MainWindow::resizeEvent(QResizeEvent* /*event*/) {
  const bool isWide = width() > 70 * fontMetrics().height();
  captionArea_->setFixedHeight((isWide ? 5 : 7) * (fontMetrics().lineSpacing() + 2));
}

// The announcer waits a moment, because the focus comes only after this event.
void MainWindow::changeEvent(QEvent* event) {
  QWidget::changeEvent(event);
  if (event->type() != QEvent::ActivationChange) return;
  afterActivation_.start(0);
}

void MainWindow::closeEvent(QCloseEvent* event) {
  match_.cancelSearch();
  QWidget::closeEvent(event);
}

}  // namespace ttt::gui
