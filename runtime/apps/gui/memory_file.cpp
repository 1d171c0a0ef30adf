#include "ttt/gui/memory_file.hpp"

#include <QDir>
#include <QLockFile>
#include <QStandardPaths>
#include <system_error>

#include "ttt/cli/system.hpp"
#include "ttt/gui/pens.hpp"
#include "ttt/match/memory.hpp"

namespace ttt::gui {
namespace {

// A save takes far less, and Qt never breaks the lock of a program that still holds it.
constexpr int kMillisecondsUntilStale = 1000;

std::string nameOfFile(const QString& path) { return fromQt(QDir::toNativeSeparators(path)); }

}  // namespace

QString MemoryFile::usualPath() {
  return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/ttt/memory.txt";
}

// The lock keeps another window from saving between this one's reading and its writing.
bool MemoryFile::exchange(match::Match& match, int patience) const {
  if (path_.isEmpty()) return true;
  std::optional<match::Save> save = read(match);
  if (save && !save->setsAside && save->text.empty()) return true;

  QDir().mkpath(QFileInfo(path_).path());
  QLockFile lock(path_ + ".lock");
  lock.setStaleLockTime(kMillisecondsUntilStale);
  if (!lock.tryLock(patience) && lock.error() == QLockFile::LockFailedError) return false;
  save = read(match);
  const bool isSaved = save && (!save->setsAside || keepAside(match)) && write(match, save->text);
  if (!isSaved) match.tell(match::Notice::CannotSave, nameOfFile(path_));
  return true;
}

// Nothing if the file is there, but cannot be opened.
std::optional<match::Save> MemoryFile::read(match::Match& match) const {
  QFile file(path_);
  if (!file.open(QIODevice::ReadOnly))
    return file.exists() ? std::nullopt : std::optional(match.save(""));
  const QByteArray text = file.read(match::kLongestMemory + 1);
  if (file.error() != QFile::NoError) return std::nullopt;
  return match.save(std::string_view(text.data(), text.size()));
}

bool MemoryFile::keepAside(match::Match& match) const {
  QString aside;
  for (int number = 1; aside.isEmpty() || QFile::exists(aside); ++number)
    aside = QFileInfo(path_).dir().filePath(QString("unreadable-%1.txt").arg(number));
  if (!QDir().rename(path_, aside)) return false;
  match.tell(match::Notice::KeptAside, nameOfFile(aside));
  return true;
}

// Not with QSaveFile, which in Qt 6.4 puts an empty file in place when the disk is full.
bool MemoryFile::write(match::Match& match, const std::string& text) const try {
  if (text.empty()) return true;
  os::replaceFile(nameOfFile(path_), [&text](const os::File& file) { file.write(text); });
  match.tell(match::Notice::Saved);
  return true;
} catch (const std::system_error&) {
  return false;
}

}  // namespace ttt::gui
