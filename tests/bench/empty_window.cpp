// The baseline for window.sh.
#include <QApplication>
#include <QWidget>

int main(int argc, char** argv) {
  const QApplication application(argc, argv);
  QWidget window;
  window.setWindowTitle("Tic-Tac-Toe");
  window.resize(1100, 740);
  window.show();
  return QApplication::exec();
}
