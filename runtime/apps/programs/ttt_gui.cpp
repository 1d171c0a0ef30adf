#include <QApplication>
#include <QIcon>
#include <QPainter>
#include <cstdlib>
#include <iostream>
#include <string>

#include "ttt/gui/main_window.hpp"
#include "ttt/gui/theme.hpp"
#include "ttt/programs/board_reader.hpp"
#include "ttt/settings.hpp"

namespace {

using namespace ttt;

std::string help() {
  return "Usage: ttt-gui [OPTION...]\nPlays tic-tac-toe on flat boards and on 3x3x3 in a "
         "window.\n\n" +
         cli::helpFor(gameOptions(true)) + R"(
Examples:
  ttt-gui
  ttt-gui --game cube --level hard --mark o

With no display, ttt plays the same games in a terminal.
)";
}

std::string startUpWarnings;

// Qt would abort. Its last message says to reinstall; the cause is in the warnings before it.
void onStartUpMessage(QtMsgType type, const QMessageLogContext& /*context*/, const QString& text) {
  if (type != QtFatalMsg || startUpWarnings.empty()) startUpWarnings += qUtf8Printable(text + '\n');
  if (type != QtFatalMsg) return;
  const bool lacksDisplay = cli::holds(startUpWarnings, "connect to display");
  std::cerr << startUpWarnings << "ttt-gui: cannot open a window, "
            << (lacksDisplay ? "as there is no display" : "for the reason above")
            << ". Run ttt to play in the terminal.\n";
  std::_Exit(cli::kFailure);
}

QIcon drawIcon() {
  QPixmap picture(64, 64);
  picture.fill(Qt::transparent);
  QPainter painter(&picture);
  painter.setRenderHint(QPainter::Antialiasing);
  const gui::Theme theme(QApplication::palette());
  gui::drawMark(painter, Mark::X, {20, 20}, 17, theme.x);
  gui::drawMark(painter, Mark::O, {45, 45}, 17, theme.o);
  return picture;
}

int showWindow(const session::Settings& settings, char** argv) {
  // An exception would end neither Qt's event loop nor the search thread well.
  std::set_new_handler([] {
    std::cerr << "ttt-gui: out of memory\n";
    std::_Exit(cli::kFailure);
  });
  int argumentsForQt = 1;
  qInstallMessageHandler(onStartUpMessage);
  const QApplication application(argumentsForQt, argv);
  qInstallMessageHandler(nullptr);
  std::cerr << startUpWarnings;
  QApplication::setDesktopFileName("ttt-gui");
  QApplication::setWindowIcon(drawIcon());
  gui::MainWindow window(settings);
  window.show();
  return QApplication::exec();
}

}  // namespace

int main(int argc, char** argv) {
  return cli::runProgram("ttt-gui", argc, argv, [argv](const auto& arguments, std::ostream& out) {
    const cli::CommandLine line(arguments, {gameOptions(true)});
    if (line.answerInquiry("ttt-gui", help(), out)) return cli::kSuccess;
    return showWindow(readSettings(line, programs::readBoard), argv);
  });
}
