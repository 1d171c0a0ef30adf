#pragma once

#include <cstddef>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include "emit/template.hpp"
#include "layout/table.hpp"

// The kinds of file that ttt-gen writes, such as cpp, python and csv, and their limits.
namespace ttt::gen {

struct Format {
  std::string name;
  std::string extensions;  ///< Such as " .h .c ", each between spaces.
  std::vector<Layout> layouts;
  std::size_t mostRecords = 0;  ///< docs/generator.md says where each limit comes from.
  std::string templateFile;
  void (*addFields)(const Table& table, Fields& fields) = nullptr;

  bool offers(Layout layout) const;
};

/// The default comes first.
const std::vector<Format>& formats();

/// Throws std::length_error, with the size and the options that would shrink it.
void checkSize(const Format& format, Layout layout, const Solution& solution);

/// `name` must be an identifier.
void emit(const Format& format, const Table& table, const std::string& name, std::ostream& out);

}  // namespace ttt::gen
