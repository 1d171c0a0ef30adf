#pragma once

#include <nlohmann/json.hpp>

#include "ttt/cli/text.hpp"
#include "ttt/mark.hpp"

namespace ttt::checking {

using Json = nlohmann::ordered_json;

/// Someone's input, whole, as a JSON string can hold it.
inline Json jsonText(std::string_view text) { return cli::printable(text, text.size()); }

inline Json jsonOf(Mark mark) { return std::string(1, toChar(mark)); }

}  // namespace ttt::checking
