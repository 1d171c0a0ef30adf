#include "sheets.hpp"

#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QShortcut>

#include "ttt/gui/pens.hpp"
#include "ttt/match/help.hpp"

namespace ttt::gui {
namespace {

struct Sheet {
  QDialog* dialog;
  QGridLayout* grid;
};

// Its size is in lines of text, and what does not fit scrolls.
Sheet makeSheet(QWidget* window, const QString& title, const QSize& size) {
  auto* dialog = new QDialog(window);
  dialog->setWindowTitle(title);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->resize(
      (window->fontMetrics().height() * size).boundedTo(0.9 * window->screen()->availableSize()));
  auto* area = new QScrollArea;
  area->setAccessibleName(title);
  area->setFrameShape(QFrame::NoFrame);
  area->setWidgetResizable(true);
  area->setWidget(new QWidget);
  auto* grid = new QGridLayout;
  area->widget()->setLayout(grid);
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
  QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
  auto* column = new QVBoxLayout(dialog);
  column->addWidget(area);
  column->addWidget(buttons);

  // The window's own keys do not reach past a dialog.
  QObject::connect(new QShortcut(QKeySequence("Ctrl+Q"), dialog), &QShortcut::activated, dialog,
                   [dialog, window] {
                     dialog->close();
                     window->close();
                   });
  return {dialog, grid};
}

template <class Paint>
QPixmap pixmapFor(const QWidget* window, const QSize& size, Paint paintOn) {
  QPixmap pixmap(window->devicePixelRatio() * size);
  pixmap.setDevicePixelRatio(window->devicePixelRatio());
  pixmap.fill(Qt::transparent);
  QPainter painter(&pixmap);
  paintOn(painter, QRectF({}, size), themeOf(window->palette()));
  return pixmap;
}

QLabel* paragraphsOn(const std::vector<match::Topic>& topics) {
  QString html;
  for (const auto& [title, text] : topics)
    html += "<p><b>" + toQt(title) + ".</b> " + toQt(text).toHtmlEscaped() + "</p>";
  auto* label = new QLabel(html);
  label->setWordWrap(true);
  return label;
}

// A removed game keeps its place, so that no other comes under the mouse.
void addRow(const Sheet& sheet, const match::GameRow& row, LiveMatch& match) {
  constexpr QSize kPicture{112, 56};
  const auto paintGame = [&row](QPainter& painter, const QRectF& area, const match::Theme& theme) {
    paint(painter, smallPicture(row.scene.position, fromQt(area), theme));
  };
  auto* open =
      new QPushButton(pixmapFor(sheet.dialog, kPicture, paintGame),
                      toQt(row.title + " · " + row.opponent + '\n' + row.state).replace('&', "&&"));
  open->setAccessibleName(toQt(row.description));
  open->setIconSize(kPicture);
  open->setStyleSheet("text-align: left; padding: 6px");
  open->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  auto* remove = new QPushButton("Remove");
  remove->setAccessibleName("Remove " + toQt(row.description));
  sheet.grid->addWidget(open, sheet.grid->rowCount(), 0);
  sheet.grid->addWidget(remove, sheet.grid->rowCount() - 1, 1);
  if (row.isOnShow) open->setFocus();

  QObject::connect(open, &QPushButton::clicked, &match, [&match, sheet, command = row.open] {
    sheet.dialog->close();
    match.apply(command);
  });
  QObject::connect(remove, &QPushButton::clicked, &match, [=, &match, command = row.remove] {
    sheet.dialog->setFocus();
    open->setEnabled(false);
    remove->setEnabled(false);
    remove->setText("Removed");
    match.apply(command);
  });
}

}  // namespace

void openHowToPlay(QWidget* window, const Rules& rules) {
  match::Help help = match::helpFor(rules);
  help.topics.back().text += " Rest the mouse on a button to see its own keys.";
  const auto [dialog, grid] =
      makeSheet(window, "How to play", help.lines.empty() ? QSize(44, 26) : QSize(64, 47));
  grid->addWidget(paragraphsOn({help.game}), 0, 0, 1, -1);
  int column = 0;
  for (const match::LineKind& kind : help.lines) {
    const auto paintKind = [&kind](QPainter& painter, const QRectF& area,
                                   const match::Theme& theme) {
      paintStage(painter, area, theme);
      paint(painter, kind.picture(fromQt(area.adjusted(10, 4, -10, -4)), theme));
    };
    auto* picture = new QLabel;
    picture->setPixmap(pixmapFor(window, {200, 240}, paintKind));
    grid->addWidget(picture, 1, column, Qt::AlignCenter);
    grid->addWidget(new QLabel(toQt(kind.caption)), 2, column++, Qt::AlignCenter);
  }
  grid->addWidget(paragraphsOn(help.topics), 3, 0, 1, -1);
  grid->setRowStretch(4, 1);
  dialog->open();
}

void openYourGames(QWidget* window, LiveMatch& match) {
  const match::GameList games = match.games();
  const Sheet sheet = makeSheet(window, "Your games", {38, 34});
  auto* note = new QLabel(toQt(games.note));
  note->setWordWrap(true);
  sheet.grid->addWidget(note, 0, 0, 1, -1);
  for (const match::GameRow& row : games.rows) addRow(sheet, row, match);
  sheet.grid->setColumnStretch(0, 1);
  sheet.grid->setRowStretch(sheet.grid->rowCount(), 1);
  sheet.dialog->open();
}

}  // namespace ttt::gui
