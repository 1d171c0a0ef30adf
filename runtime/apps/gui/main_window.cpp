#include "ttt/gui/main_window.hpp"

#include <QGridLayout>
#include <QGuiApplication>
#include <QScreen>
#include <QScrollArea>
#include <QShortcut>
#include <QWindow>

#include "announcer.hpp"
#include "controls.hpp"
#include "input_filter.hpp"
#include "move_list.hpp"
#include "scoreboard.hpp"
#include "settings_bar.hpp"
#include "ttt/gui/pens.hpp"

namespace ttt::gui {
namespace {

constexpr QSize kStartingSize{1100, 740};

QString captionOf(const match::View& view) {
  const QString paragraph = "<p style='margin: 0 0 3px'>%1</p>";
  QString html = view.goal.empty() ? "" : paragraph.arg("<b>" + toQt(view.goal) + "</b>");
  for (const std::string& line : view.caption) html += paragraph.arg(toQt(line).toHtmlEscaped());
  return html;
}

}  // namespace

MainWindow::MainWindow(const Start& start)
    : match_(start, this),
      settings_(new SettingsBar(match_)),
      board_(new BoardView),
      caption_(new QLabel),
      scoreboard_(new Scoreboard),
      movesTitle_(new QLabel),
      moves_(new MoveList),
      announcer_(new Announcer(scoreboard_->status())),
      input_(new InputFilter(match_, board_, announcer_)),
      controls_(new Controls(match_, board_, *input_)) {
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
  caption_->setObjectName("caption");
  caption_->setAlignment(Qt::AlignLeft | Qt::AlignTop);
  caption_->setWordWrap(true);

  // It has room for any message, so that the board keeps its size. Only long names make it scroll.
  auto* captionArea = new QScrollArea;
  captionArea->setFixedHeight(5 * (fontMetrics().lineSpacing() + 3));
  captionArea->setWidget(caption_);
  captionArea->setWidgetResizable(true);
  captionArea->setFrameShape(QFrame::NoFrame);
  captionArea->setFocusPolicy(Qt::NoFocus);

  auto* column = new QVBoxLayout;
  column->setSpacing(4);
  column->addWidget(board_, 1);
  column->addLayout(controls_->makeBoardButtons());
  column->addWidget(captionArea);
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
  column->addWidget(controls_->makeClearButton(), 0, Qt::AlignHCenter);
  column->addWidget(movesTitle_);
  column->addWidget(moves_, 1);
  column->addLayout(controls_->makeGameButtons());
  return panel;
}

// The parts outlive this window's own members, and would still signal as they lose the focus.
MainWindow::~MainWindow() {
  for (QWidget* part : findChildren<QWidget*>()) part->blockSignals(true);
}

void MainWindow::connectParts() {
  using Kind = match::Command::Kind;
  connect(&match_, &LiveMatch::changed, this, &MainWindow::refresh);
  // Another window may have saved meanwhile. The announcer needs the focus, which comes later.
  connect(qApp, &QGuiApplication::focusWindowChanged, &match_, &LiveMatch::catchUp,
          Qt::QueuedConnection);
  connect(board_, &BoardView::redrawn, this, [this] {
    controls_->refresh();
    for (PlayerCard* card : scoreboard_->cards()) card->showPick(board_->stage().pick());
  });
  for (QAbstractButton* cell : board_->cells()) input_->watchClicksOn(cell);
  for (PlayerCard* card : scoreboard_->cards()) input_->watchClicksOn(card);
  connect(moves_, &MoveList::currentRowChanged, this, [this](int row) {
    match_.apply({Kind::GoTo, row});
  });
  // A lesson leaves the list on the move before its mistake, so choosing that one changes no row.
  for (const auto chosen : {&MoveList::clicked, &MoveList::activated}) {
    connect(moves_, chosen, this, [this](const QModelIndex& move) {
      match_.apply({Kind::GoTo, move.row()});
    });
  }
  connect(settings_, &SettingsBar::chosen, this, [this] {
    if (input_->wasMouseLast()) board_->setFocus();
  });
  connect(new QShortcut(QKeySequence("Ctrl+Q"), this), &QShortcut::activated, this,
          &QWidget::close);
}

void MainWindow::refresh() {
  settings_->showView(view());
  board_->showView(view());
  caption_->setText(captionOf(view()));
  scoreboard_->showView(view());
  movesTitle_->setText("&Moves " + toQt(view().movesNote));
  moves_->showView(view());
  if (isVisible()) announcer_->announce(toQt(match_.takeAnnouncement()));
}

void MainWindow::closeEvent(QCloseEvent* event) {
  match_.leave();
  QWidget::closeEvent(event);
}

}  // namespace ttt::gui
