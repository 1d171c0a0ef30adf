// The time to paint a window of 1280x800 while a full cube turns, beside an empty Qt window.
#include <QApplication>
#include <QThread>
#include <QWindow>
#include <cstdio>

#include "stopwatch.hpp"
#include "ttt/gui/main_window.hpp"

namespace {

constexpr int kFrames = 360;

void waitUntil(const std::function<bool()>& isReady) {
  for (; !isReady(); QThread::msleep(5)) QApplication::processEvents();
}

void showAtFullSize(QWidget& window) {
  window.resize(1280, 800);
  window.show();
  waitUntil([&] { return window.windowHandle()->isExposed(); });
}

template <class Frame>
void report(const char* title, Frame frame) {
  std::printf("%-42s %5.2f ms a frame\n", title, 1000 * medianSecondsFor(kFrames, frame));
}

}  // namespace

int main(int argc, char** argv) {
  using namespace ttt;
  const QApplication application(argc, argv);
  QWidget empty;
  showAtFullSize(empty);
  report("An empty window", [&] { empty.repaint(); });
  empty.hide();

  // O takes the last cell, and wins with 12 lines. Its studded lines are the slower to draw.
  const Position start =
      Position(Rules::cube().openedBy(Mark::O)).with("OOOOOOOOOOOXX-XXXXOXXXXXXXO");
  gui::MainWindow window({{.rules = start.rules(), .level = std::nullopt, .from = start.marks()}});
  showAtFullSize(window);
  gui::BoardView& board = *window.findChild<gui::BoardView*>();
  board.cells()[13]->click();
  waitUntil([&] { return !window.view().isThinking && !window.view().isJudging; });
  std::printf("A full cube with %zu lines on show:\n", board.stage().highlight().lines.size());
  const auto turnAndPaint = [&](QWidget& part) {
    board.stage().setCamera(board.stage().camera().turnedBy(1, 0));
    board.redraw();
    part.repaint();
  };
  report("  The cube and its boards, as in a drag", [&] { turnAndPaint(board); });
  report("  The whole window", [&] { turnAndPaint(window); });
}
