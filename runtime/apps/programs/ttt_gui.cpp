#include <QApplication>
#include <QIcon>
#include <QPainter>
#include <cstdlib>
#include <iostream>
#include <string>

#include "ttt/gui/main_window.hpp"
#include "ttt/gui/pens.hpp"
#include "ttt/settings.hpp"

namespace {

using namespace ttt;

std::string help() {
  return "Usage: ttt-gui [OPTION...]\nPlays tic-tac-toe in a window, on flat boards and in a "
         "cube.\nWith no options, it goes on with your last game.\n\n" +
         cli::helpFor(gameOptions(true)) + R"(
Examples:
  ttt-gui
  ttt-gui --game cube --level hard --mark o
  ttt-gui --open 'ttt.html#game=cube&level=hard&seed=7&moves=13-0'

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
  const match::Theme theme = gui::themeOf(QApplication::palette());
  const auto markAt = [&theme](double middle, Mark mark) {
    return match::Token{
        .centre = {middle, middle}, .radius = 29, .mark = mark, .markColour = theme.of(mark)};
  };
  gui::paint(painter, {markAt(20, Mark::X), markAt(45, Mark::O)});
  return picture;
}

gui::Start readStart(const cli::CommandLine& line) {
  const std::optional<session::Link> link = readOpenedGame(line);
  const auto describesGame = [&line](const cli::Option& option) { return line.has(option.name); };
  return {.settings = readSettings(line),
          .resumes = link || std::ranges::none_of(gameOptions(true), describesGame),
          .link = line.value("open").value_or(""),
          .memoryPath = gui::MemoryFile::usualPath()};
}

int showWindow(const gui::Start& start, char** argv) {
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
  gui::MainWindow window(start);
  window.show();
  return QApplication::exec();
}

}  // namespace

int main(int argc, char** argv) {
  return cli::runProgram("ttt-gui", argc, argv, [argv](const auto& arguments, std::ostream& out) {
    const cli::CommandLine line(arguments, {gameOptions(true)});
    if (line.answerInquiry("ttt-gui", help(), out)) return cli::kSuccess;
    return showWindow(readStart(line), argv);
  });
}
