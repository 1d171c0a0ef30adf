#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <ostream>
#include <string>
#include <string_view>
#include <utility>

// A template is a source file with gaps, such as @name@. This fills the gaps in.
namespace ttt::gen {

/// What replaces `@name@` in a template. Long lists are streamed, never held as text.
class Field {
 public:
  using Writer = std::function<void(std::ostream&)>;

  Field(Writer writer) : writer_(std::move(writer)) {}
  Field(std::string text) : writer_([text = std::move(text)](std::ostream& out) { out << text; }) {}
  Field(const char* text) : Field(std::string(text)) {}
  Field(std::size_t number) : Field(std::to_string(number)) {}
  Field(int number) : Field(std::to_string(number)) {}

  void write(std::ostream& out) const { writer_(out); }

 private:
  Writer writer_;
};

using Fields = std::map<std::string, Field, std::less<>>;

/// Writes a file of templates/ with its fields filled in. A line `%include FILE` stands for that
/// file, and a line that starts with `?flag ` is kept only if there is a field of that name.
void render(std::string_view file, const Fields& fields, std::ostream& out);

/// The text of a file of templates/, which the build compiles in.
std::string_view templateText(std::string_view file);

struct ListStyle {
  std::string indent;
  std::size_t perLine = 1;
  std::string between = " ";
  std::string lineEnd{};
};

/// The texts of `item(0)` to `item(count - 1)`, in lines, with no newline after the last.
Field list(std::size_t count, ListStyle style, std::function<std::string(std::size_t)> item);

}  // namespace ttt::gen
