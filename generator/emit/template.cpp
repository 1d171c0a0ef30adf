#include "emit/template.hpp"

#include <algorithm>
#include <sstream>
#include <stdexcept>

namespace ttt::gen {
namespace {

// Removes and returns what precedes `end`, and removes `end` too.
std::string_view takeUntil(std::string_view& text, char end) {
  const std::string_view taken = text.substr(0, text.find(end));
  text.remove_prefix(std::min(taken.size() + 1, text.size()));
  return taken;
}

void fillIn(std::string_view line, const Fields& fields, std::ostream& out) {
  while (!line.empty()) {
    out << takeUntil(line, '@');
    if (line.empty()) break;
    const std::string_view name = takeUntil(line, '@');
    const auto field = fields.find(name);
    if (field != fields.end()) {
      field->second.write(out);
    } else if (name.empty()) {
      out << '@';
    } else {
      throw std::logic_error("a template needs the field " + std::string(name));
    }
  }
}

}  // namespace

void render(std::string_view file, const Fields& fields, std::ostream& out) {
  for (std::string_view text = templateText(file); !text.empty();) {
    std::string_view line = takeUntil(text, '\n');
    if (line.starts_with('?') && !fields.contains(takeUntil(line, ' ').substr(1))) continue;
    if (line.starts_with("%include ")) {
      std::ostringstream part;
      fillIn(line.substr(line.find(' ') + 1), fields, part);
      render(part.str(), fields, out);
    } else {
      fillIn(line, fields, out);
      out << '\n';
    }
  }
}

Field list(std::size_t count, ListStyle style, std::function<std::string(std::size_t)> item) {
  return Field::Writer(
      [count, style = std::move(style), item = std::move(item)](std::ostream& out) {
        for (std::size_t first = 0; first < count && out; first += style.perLine) {
          std::string line = (first == 0 ? "" : "\n") + style.indent + item(first);
          for (std::size_t i = first + 1; i < std::min(count, first + style.perLine); ++i) {
            line += style.between + item(i);
          }
          out << line << style.lineEnd;
        }
      });
}

}  // namespace ttt::gen
