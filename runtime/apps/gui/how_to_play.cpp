#include "how_to_play.hpp"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QKeySequence>
#include <QLabel>
#include <array>

#include "cube_painter.hpp"

namespace ttt::gui {
namespace {

struct Example {
  const char* caption;
  std::array<int, 3> cells;
};

constexpr std::array<Example, 4> kExamples{{{"Within a board (24)", {12, 13, 14}},
                                            {"Straight down (9)", {5, 14, 23}},
                                            {"Diagonally across the boards (12)", {6, 16, 26}},
                                            {"From corner to corner (4)", {2, 13, 24}}}};

class LinePicture : public QWidget {
 public:
  explicit LinePicture(const Example& example) {
    Cells line = 0;
    for (const int cell : example.cells) line |= Cells{1} << cell;
    scene_.position = Position(Rules::cube()).with(Marks{line, 0});
    setAccessibleName(example.caption);
    setMinimumSize(210, 240);
  }

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const Theme theme(palette());
    const Highlight highlight{.lines = session::linesOf(scene_.position, Mark::X)};
    drawStage(painter, rect(), theme);
    paintCube({painter, theme, scene_, highlight}, {Camera(), rect().adjusted(10, 0, -10, 0)});
  }

 private:
  Scene scene_;
};

// "Ctrl+T", or on a Mac the sign of the Command key.
QString nameOfKeys(const char* keys) {
  return QKeySequence(keys).toString(QKeySequence::NativeText);
}

QLabel* paragraph(const QString& text) {
  auto* label = new QLabel(text);
  label->setWordWrap(true);
  return label;
}

}  // namespace

QDialog* makeHowToPlay(QWidget* parent) {
  auto* dialog = new QDialog(parent);
  dialog->setWindowTitle("How to play");
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  auto* grid = new QGridLayout(dialog);
  grid->setContentsMargins(18, 18, 18, 18);
  grid->setVerticalSpacing(12);
  grid->addWidget(
      paragraph(
          "<p><b>Flat boards.</b> The first to get a line along a row, a column or a diagonal "
          "wins, or in mis\u00E8re loses. The text below the board says how long it must be.</p>"
          "<p><b>3-D.</b> The three boards are the layers of a cube, from top to bottom. "
          "Play goes on until all 27 cells are full, and the most lines wins. "
          "There are 49 lines, of these kinds:</p>"),
      0, 0, 1, -1);
  for (int column = 0; column < std::ssize(kExamples); ++column) {
    grid->addWidget(new LinePicture(kExamples[column]), 1, column);
    grid->addWidget(new QLabel(kExamples[column].caption), 2, column, Qt::AlignCenter);
  }
  grid->setRowStretch(1, 1);
  grid->addWidget(
      paragraph(
          "<p><b>Seeing the lines.</b> Point at an empty cell to see what it would complete or "
          "block, and at a mark to see the lines through it. Point at a score to see that side's "
          "lines, or at a number under it to see one alone. Drag the cube to turn it.</p>"
          "<p><b>Keys.</b> The arrows move, Page Up and Page Down change layer, and Space or "
          "Enter plays. Shift and an arrow turns the cube. " +
          nameOfKeys("Ctrl+T") +
          " gives a hint. Tab reaches every control, and resting the mouse on a button shows its "
          "own keys.</p>"),
      3, 0, 1, -1);
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
  QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
  grid->addWidget(buttons, 4, 0, 1, -1);
  return dialog;
}

}  // namespace ttt::gui
