#pragma once

#include "records/document.hpp"

namespace ttt::reader {

/// What a bracket starts: one record, or a document whose opening has been passed.
using Opening = std::variant<Outcome, Document>;

/// Reads the JSON object with which the first line starts.
Opening readObject(LineWindow& lines, const Context& context);

}  // namespace ttt::reader
