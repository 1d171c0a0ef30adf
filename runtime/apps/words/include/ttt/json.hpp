#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

namespace ttt {

/// A value, written as JSON on one line. Strings must be UTF-8.
class Json {
 public:
  Json() = default;
  Json(bool value) : text_(value ? "true" : "false") {}
  Json(const char* value) : Json(std::string(value)) {}

  template <class Integer, class = std::enable_if_t<std::is_integral_v<Integer>>>
  Json(Integer value) : text_(std::to_string(value)) {}

  template <class Value>
  Json(const std::optional<Value>& value) : Json(value ? Json(*value) : Json()) {}

  Json(const std::string& value) : text_(1, '"') {
    constexpr std::string_view kHexDigits = "0123456789abcdef";
    for (const char one : value) {
      const auto byte = static_cast<unsigned char>(one);
      if (byte < ' ') {
        text_ += {'\\', 'u', '0', '0', kHexDigits[byte / 16], kHexDigits[byte % 16]};
        continue;
      }
      if (one == '"' || one == '\\') text_ += '\\';
      text_ += one;
    }
    text_ += '"';
  }

  /// Text that is JSON already, such as a fraction.
  static Json verbatim(std::string text) {
    Json json;
    json.text_ = std::move(text);
    return json;
  }

  static Json object(std::initializer_list<std::pair<const char*, Json>> members) {
    Json json = verbatim("{}");
    for (const auto& [name, value] : members) json.add(name, value);
    return json;
  }

  template <class Items, class Convert>
  static Json list(const Items& items, Convert convert) {
    std::string all;
    for (const auto& item : items) all += (all.empty() ? "" : ",") + Json(convert(item)).text_;
    return verbatim('[' + all + ']');
  }

  template <class Items>
  static Json list(const Items& items) {
    return list(items, [](const auto& item) { return item; });
  }

  /// Gives an object one more member.
  void add(const std::string& name, const Json& value) {
    text_.pop_back();
    text_ += (text_.size() > 1 ? "," : "") + Json(name).text_ + ':' + value.text_ + '}';
  }

  const std::string& text() const { return text_; }

 private:
  std::string text_ = "null";
};

}  // namespace ttt
