#pragma once

#include "ttt/spelling/expected.hpp"
#include "ttt/spelling/fields.hpp"

namespace ttt::reader {

/// How deep lists and objects may be nested.
inline constexpr std::size_t kDeepest = 32;
inline constexpr std::string_view kTooDeep = "the JSON is nested more than 32 deep";

/// An object's members, in their order. A key may come twice.
struct JsonObject {
  std::vector<std::string> keys;  ///< In lower case.
  spelling::Fields values;        ///< A list or an object is given as JSON text with no spaces.
};

/// The text must start with `{`, and be one object as RFC 8259 has it.
spelling::Expected<JsonObject> parseJson(std::string_view text);

}  // namespace ttt::reader
