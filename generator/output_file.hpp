#pragma once

#include <functional>
#include <ostream>
#include <string>

// Writes the file of --output safely, and compares the file of --check.
namespace ttt::gen {

/// Writes the same text each time it is called.
using Content = std::function<void(std::ostream&)>;

/// Throws std::system_error if the file cannot be read.
bool fileHolds(const std::string& path, const Content& content);

/// Replaces the file in one step, unless it already holds the content. After a failure, which
/// throws std::system_error, or a signal, the old file is whole. A device, a pipe or a name for
/// an open descriptor is written through instead.
void updateFile(const std::string& path, const Content& content);

}  // namespace ttt::gen
