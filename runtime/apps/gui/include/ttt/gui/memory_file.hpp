#pragma once

#include <QString>
#include <optional>
#include <utility>

#include "ttt/match/match.hpp"

namespace ttt::gui {

/// The file in which a match is remembered. Several windows may share it.
class MemoryFile {
 public:
  /// With an empty path, nothing is remembered.
  explicit MemoryFile(QString path) : path_(std::move(path)) {}

  /// In the user's own folder for programs' data.
  static QString usualPath();

  /// Gives the match what other windows have saved, and saves its own changes. It is false if the
  /// file was still locked after so many milliseconds. After any failure the old file is whole.
  bool exchange(match::Match& match, int patience = 0) const;

 private:
  std::optional<match::Save> read(match::Match& match) const;
  bool keepAside(match::Match& match) const;
  bool write(match::Match& match, const std::string& text) const;

  QString path_;
};

}  // namespace ttt::gui
