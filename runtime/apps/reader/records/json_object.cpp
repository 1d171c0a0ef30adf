#include "records/json_object.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "records/brackets.hpp"

namespace ttt::reader {
namespace {

using Json = nlohmann::ordered_json;

// Makes each member a column as it is parsed, with a list's items as fields. No tree is built.
class MemberCollector : public nlohmann::json_sax<Json> {
 public:
  JsonObject object;
  std::string error;

  bool null() override { return add("null"); }
  bool boolean(bool value) override { return add(value ? "true" : "false"); }
  bool number_integer(number_integer_t value) override { return add(std::to_string(value)); }
  bool number_unsigned(number_unsigned_t value) override { return add(std::to_string(value)); }
  bool number_float(number_float_t value, const string_t& /*text*/) override {
    return add(Json(value).dump());
  }
  bool string(string_t& value) override { return add(std::move(value), true); }
  bool binary(binary_t& /*value*/) override { return false; }

  bool start_object(std::size_t /*size*/) override {
    if (objects_ == 1) add("{}");  // No cell or move is an object, so what it holds is left out.
    ++objects_;
    return goDeeper();
  }

  bool key(string_t& key) override {
    if (objects_ == 1) object.keys.push_back(cli::lowerCase(key));
    return true;
  }

  bool end_object() override {
    --objects_;
    --depth_;
    return true;
  }

  bool start_array(std::size_t /*size*/) override {
    if (objects_ == 1) {
      ++next_.depth;
      ++next_.listsOpened;
    }
    return goDeeper();
  }

  bool end_array() override {
    --depth_;
    if (objects_ != 1) return true;
    if (next_.listsOpened > 0) add("");  // The list is empty.
    next_.separator = Field::kEndOfList;
    if (--next_.depth == 0) endList();
    return true;
  }

  bool parse_error(std::size_t /*position*/, const std::string& token,
                   const nlohmann::detail::exception& problem) override {
    const std::string_view what = problem.what();
    error = "bad JSON:" + cli::printable(what.substr(what.find(": ") + 1), 150);
    // Python writes these words, and the parser stops at their first letter.
    const bool isWord =
        !token.empty() && cli::holds(what, "invalid ") && !cli::holds(what, "string");
    if (isWord && (token.ends_with('N') || token.ends_with('I'))) {
      error = "bad JSON: NaN, Infinity and None are not JSON; write null";
    }
    return false;
  }

 private:
  bool goDeeper() {
    if (++depth_ > kDeepest) error = kTooDeep;
    return error.empty();
  }

  bool add(std::string text, bool isQuoted = false) {
    if (objects_ != 1) return true;
    if (next_.depth == 0) {
      object.values.push_back({std::move(text), isQuoted});
      return true;
    }
    list_.push_back({std::move(text), next_.separator, next_.depth, next_.listsOpened, isQuoted});
    next_ = {.depth = next_.depth};
    return true;
  }

  // A list of one, such as an analysis's only best move, is as good as its item.
  void endList() {
    const Field& first = list_.front();
    const bool isOneItem = list_.size() == 1 && (first.isQuoted || !first.text.empty());
    object.values.push_back(isOneItem ? Column{first.text, first.isQuoted}
                                      : listOf(std::move(list_)));
    list_.clear();
    next_ = {};
  }

  std::size_t depth_ = 0;
  int objects_ = 0;  // that are open
  Fields list_;
  Field next_;  // where the next item will stand
};

std::optional<Error> findOtherRules(std::string_view text, const Rules& rules) {
  const Json stated = Json::parse(text).value("rules", Json());
  const Json ours{{"rows", rules.rows},
                  {"columns", rules.columns},
                  {"in_a_row", rules.inARow},
                  {"misere", rules.isMisere()}};
  for (const auto& rule : ours.items()) {
    if (!stated.contains(rule.key()) || stated[rule.key()] == rule.value()) continue;
    return Error{"the table's rules are " + cli::printable(stated.dump()) +
                 "; give --rows, --columns, --in-a-row and --misere to match"};
  }
  return std::nullopt;
}

}  // namespace

Result<JsonObject> parseObject(std::string_view text, const Rules& rules) {
  constexpr std::size_t kUsualMembers = 4;
  MemberCollector members;
  members.object.keys.reserve(kUsualMembers);
  members.object.values.reserve(kUsualMembers);
  if (!Json::sax_parse(text, &members)) return Error{members.error};
  if (std::ranges::count(members.object.keys, "rules") > 0) {
    if (auto other = findOtherRules(text, rules)) return *other;
  }
  return std::move(members.object);
}

}  // namespace ttt::reader
