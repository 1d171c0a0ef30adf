#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ttt {

/// "1 line", "4,520 lines".
inline std::string counted(std::size_t count, std::string_view one, std::string_view many = {}) {
  std::string text = std::to_string(count);
  for (std::size_t end = text.size(); end > 3; end -= 3) text.insert(end - 3, 1, ',');
  text += ' ';
  if (count == 1) return text.append(one);
  return many.empty() ? text.append(one) + 's' : text.append(many);
}

/// "a, b or c", with `last` before the final item.
inline std::string listed(const std::vector<std::string>& items, std::string_view last) {
  std::string text;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i > 0) text += i + 1 == items.size() ? ' ' + std::string(last) + ' ' : ", ";
    text += items[i];
  }
  return text;
}

}  // namespace ttt
