#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

// Step one of reading a board: part the line into fields.
namespace ttt::reader {

/// Why a line is not a board.
struct ReadError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct Field {
  std::string text;
  char separator = '\0';  ///< The one before it.
  bool quoted = false;
  bool inArray = false;
  bool endsGroup = false;  ///< A bracket closes after it.
};

using Fields = std::vector<Field>;
using Run = std::span<const Field>;

struct SplitLine {
  Fields fields;
  int openBrackets = 0;
};

/// Splits at each of `separators` outside quotes, and takes quotes and brackets off.
SplitLine splitFields(std::string_view line, std::string_view separators = ",;\t/|");

/// Trims the fields and splits them at spaces too.
Fields splitWords(const Fields& fields);

bool isBlank(const Field& field);

/// The UTF-8 characters of a text, or of fields one after another.
std::vector<std::string> charactersOf(std::string_view text);
std::vector<std::string> charactersOf(Run run);

}  // namespace ttt::reader
