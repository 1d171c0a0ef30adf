#pragma once

#include "cells/notation.hpp"
#include "records/record.hpp"

namespace ttt::reader {

/// An object's members, in their order. A key may come twice.
struct JsonObject {
  std::vector<std::string> keys;  ///< In lower case.
  Columns values;
};

/// Refuses one that states other `rules`, whose boards would pass for ours.
Result<JsonObject> parseObject(std::string_view text, const Rules& rules);

}  // namespace ttt::reader
