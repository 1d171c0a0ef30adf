#include "records/text_record.hpp"

#include <algorithm>

#include "records/grids.hpp"

namespace ttt::reader {
namespace {

enum class Quote : std::uint8_t { Closed, Open, Stray };

// Where the quoted text at the start of `text` ends, or npos.
std::size_t closingQuoteOf(std::string_view text) {
  std::size_t at = text.find('"');
  while (at != std::string_view::npos && text.substr(at + 1).starts_with('"')) {
    at = text.find('"', at + 2);
  }
  return at;
}

// A quote opens only at the start of a field.
Quote afterFields(std::string_view text, std::string_view separators, bool startsField) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '"' && startsField) {
      const std::size_t length = closingQuoteOf(text.substr(at + 1));
      if (length == std::string_view::npos) return Quote::Open;
      at += length + 1;
    }
    startsField = cli::holds(separators, text[at]) || (startsField && text[at] == ' ');
  }
  return Quote::Closed;
}

// For a line that starts within quotes. If they close within a field, they were never meant to
// open.
Quote afterLineInQuotes(std::string_view line, std::string_view separators) {
  const std::size_t end = closingQuoteOf(line);
  if (end == std::string_view::npos) return Quote::Open;
  const std::string_view rest = line.substr(end + 1);
  if (!rest.empty() && !cli::holds(",;\t| ", rest[0])) return Quote::Stray;
  return afterFields(rest, separators, false);
}

}  // namespace

Result<std::size_t> linesOfQuotedRecord(LineWindow& lines, char delimiter) {
  const std::string_view separators =
      delimiter == '\0' ? ",;\t/|" : std::string_view(&delimiter, 1);
  const std::string& first = lines.peek()->text;
  const bool isPaired = std::ranges::count(first, '"') % 2 == 0;
  Quote quote = isPaired ? Quote::Closed : afterFields(first, separators, true);
  std::size_t count = 1;
  for (std::size_t size = first.size(); quote == Quote::Open; ++count) {
    const Line* line = lines.peek(count);
    if (line == nullptr) break;
    size += line->text.size() + 1;
    if (size > kLongestLine) return Error{"a quote is not closed within 64 KiB"};
    quote = afterLineInQuotes(line->text, separators);
  }
  if (quote == Quote::Closed) return count;
  return Error{"a quote is never closed"};
}

std::string textOf(LineWindow& lines, std::size_t count) {
  std::string text = withPlainFrame(lines.peek()->text);
  for (std::size_t at = 1; at < count; ++at) text.append("\n").append(lines.peek(at)->text);
  return text;
}

}  // namespace ttt::reader
