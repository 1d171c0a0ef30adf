#include "ttt/programs/board_reader.hpp"

namespace ttt::programs {

spelling::Reading readBoard(const std::string& text, const Rules& rules, bool mayBeCube) {
  return spelling::readBoard(text, rules, mayBeCube);
}

}  // namespace ttt::programs
