#pragma once

#include <cstddef>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include "emit/template.hpp"
#include "layout/table.hpp"

namespace ttt::gen {

struct Format {
  std::string name;
  std::string extensions;  ///< Those of its files, each between spaces.
  std::vector<Layout> layouts;
  std::size_t mostRecords = 0;  ///< What its usual toolchain takes: see docs/generator.md.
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
