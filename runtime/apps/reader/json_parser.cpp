#include "ttt/reader/json_parser.hpp"

#include <cstdlib>
#include <utility>

namespace ttt::reader {
namespace {

using spelling::Error;

spelling::Field fieldOf(std::string value) {
  if (value.starts_with('"')) return {.text = spelling::unquoted(value), .isQuoted = true};
  const bool hasExponent =
      cli::holds("-0123456789", value[0]) && !cli::isOnly(value, "-.0123456789");
  return {hasExponent ? std::to_string(std::strtod(value.c_str(), nullptr)) : std::move(value)};
}

// Each `take` moves some of the text to `taken_`, or gives false and stops at the fault.
class JsonParser {
 public:
  explicit JsonParser(std::string_view text) : rest_(text) {}

  spelling::Expected<JsonObject> run() && {
    if (takeValue() && rest_.empty()) return std::move(object_);
    if (depth_ > kDeepest) return Error{std::string(kTooDeep)};
    if (rest_.starts_with("NaN") || rest_.starts_with("Infinity") || rest_.starts_with("None")) {
      return Error{"bad JSON: NaN, Infinity and None are not JSON; write null"};
    }
    const std::string_view fault = cli::trimmed(rest_);
    if (fault.empty()) return Error{"bad JSON: a bracket or a quote is never closed"};
    if (fault[0] == '\'') return Error{"bad JSON: its strings need double quotes"};
    if (cli::holds("]}", fault[0]))
      return Error{"bad JSON: a comma is left over, or something is missing, before " +
                   cli::inQuotes(fault)};
    return Error{"bad JSON: it goes wrong at " + cli::inQuotes(fault)};
  }

 private:
  bool takeValue() {
    skipSpaces();
    const bool isWhole = rest_.starts_with('{')   ? takeItems('{', '}')
                         : rest_.starts_with('[') ? takeItems('[', ']')
                         : rest_.starts_with('"') ? takeString()
                                                  : takeWord();
    skipSpaces();
    return isWhole;
  }

  bool takeItems(char opener, char closer) {
    if (++depth_ > kDeepest) return false;
    take(opener);
    skipSpaces();
    for (bool isFirst = true; !take(closer); isFirst = false) {
      if (!isFirst && !take(',')) return false;
      if (!(opener == '{' ? takeMember() : takeValue())) return false;
    }
    --depth_;
    return true;
  }

  bool takeMember() {
    const bool isOutermost = depth_ == 1;
    skipSpaces();
    if (isOutermost) taken_.clear();
    if (!takeString()) return false;
    if (isOutermost) object_.keys.push_back(cli::lowerCase(spelling::unquoted(taken_)));
    skipSpaces();
    if (!take(':')) return false;
    if (isOutermost) taken_.clear();
    if (!takeValue()) return false;
    if (isOutermost) object_.values.push_back(fieldOf(taken_));
    return true;
  }

  bool takeString() {
    const std::optional<std::size_t> length = spelling::lengthOfJsonString(rest_);
    return length && takeBytes(*length);
  }

  bool takeWord() {
    for (const std::string_view word : {"true", "false", "null"}) {
      if (rest_.starts_with(word)) return takeBytes(word.size());
    }
    take('-');
    if (!take('0') && !takeDigits()) return false;
    if (take('.') && !takeDigits()) return false;
    if (!take('e') && !take('E')) return true;
    if (!take('+')) take('-');
    return takeDigits();
  }

  bool takeDigits() {
    return takeBytes(std::min(rest_.find_first_not_of(cli::kDecimalDigits), rest_.size()));
  }

  bool take(char one) { return rest_.starts_with(one) && takeBytes(1); }

  bool takeBytes(std::size_t count) {
    taken_.append(rest_.data(), count);
    rest_.remove_prefix(count);
    return count > 0;
  }

  void skipSpaces() {
    while (!rest_.empty() && cli::holds(" \t\r\n", rest_[0])) rest_.remove_prefix(1);
  }

  std::string_view rest_;
  std::string taken_;  // of the outermost key or value
  std::size_t depth_ = 0;
  JsonObject object_;
};

}  // namespace

spelling::Expected<JsonObject> parseJson(std::string_view text) { return JsonParser(text).run(); }

}  // namespace ttt::reader
