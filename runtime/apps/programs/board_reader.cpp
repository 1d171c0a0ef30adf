#include "ttt/programs/board_reader.hpp"

#include "ttt/reader/board_reader.hpp"

namespace ttt::programs {

spelling::Reading readBoard(const std::string& text, const Rules& rules, bool mayBeCube) {
  const reader::Reading row = reader::readBoard(text, rules, mayBeCube);
  return {row.position, row.error};
}

}  // namespace ttt::programs
