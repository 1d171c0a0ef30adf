#pragma once

#include <string>
#include <utility>

#include "browser.hpp"

namespace ttt::web {

/// An element of page/page.html. Text is only ever set as text, because it may hold a name.
class Element {
 public:
  explicit Element(std::string selector) : selector_(std::move(selector)) {}

  const char* selector() const { return selector_.c_str(); }
  Element part(const char* selector) const { return Element(selector_ + ' ' + selector); }
  Element child(int index) const {
    return Element(selector_ + ">:nth-child(" + std::to_string(index + 1) + ')');
  }

  void setText(const std::string& text) const { browser::setText(selector(), text.c_str()); }
  void setValue(const std::string& text) const { browser::setValue(selector(), text.c_str()); }
  void set(const char* attribute, const std::string& value) const {
    browser::setAttribute(selector(), attribute, value.c_str());
  }
  void flag(const char* attribute, bool isSet) const { set(attribute, isSet ? "true" : ""); }

  /// Makes one child for each item, and calls `show` with the child, the item and its index.
  template <class Items, class Show>
  void showList(const Items& items, Show show) const {
    browser::setLength(selector(), std::to_string(items.size()).c_str());
    for (int index = 0; const auto& item : items) {
      show(child(index), item, index);
      ++index;
    }
  }

 private:
  std::string selector_;
};

}  // namespace ttt::web
