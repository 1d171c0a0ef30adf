#pragma once

#include <string>
#include <utility>
#include <variant>

namespace ttt::spelling {

/// Why some text is not what was asked for. Safe to show.
struct Error {
  std::string message;
};

/// A value, or why there is none.
template <class Value>
class Expected {
 public:
  Expected(Value value) : state_(std::move(value)) {}
  Expected(Error error) : state_(std::move(error)) {}

  explicit operator bool() const { return std::holds_alternative<Value>(state_); }
  Value& operator*() { return std::get<Value>(state_); }
  const Value& operator*() const { return std::get<Value>(state_); }
  Value* operator->() { return &**this; }
  const Value* operator->() const { return &**this; }
  const Error& error() const { return std::get<Error>(state_); }

 private:
  std::variant<Value, Error> state_;
};

}  // namespace ttt::spelling
