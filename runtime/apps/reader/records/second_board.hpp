#pragma once

#include "records/record.hpp"

namespace ttt::reader {

/// Looks for a board in what the record leaves unread. It is an error if the line cannot be right
/// with it, and otherwise the record's remark.
std::optional<Error> findSecondBoard(const Columns& columns, const Picks& picks, Record& record,
                                     const Format& format);

}  // namespace ttt::reader
