#include "emit/names.hpp"

#include <string_view>

#include "ttt/cli/text.hpp"

namespace ttt::gen {
namespace {

// Keywords, then common macros and types: none of them can name a namespace.
constexpr std::string_view kReservedWords =
    " alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t"
    " char32_t class compl concept const consteval constexpr constinit const_cast continue co_await"
    " co_return co_yield decltype default delete do double dynamic_cast else enum explicit export"
    " extern false float for friend goto if inline int long main mutable namespace new noexcept not"
    " not_eq nullptr operator or or_eq private protected public register reinterpret_cast requires"
    " return short signed sizeof static static_assert static_cast std struct switch template this"
    " thread_local throw true try typedef typeid typename union unsigned using virtual void"
    " volatile wchar_t while xor xor_eq"
    " NULL linux unix size_t int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t ";

// Besides the integer types and their limits, what <cstdint> takes.
constexpr std::string_view kTakenInCpp =
    " PTRDIFF_MAX PTRDIFF_MIN PTRDIFF_WIDTH SIG_ATOMIC_MAX SIG_ATOMIC_MIN SIG_ATOMIC_WIDTH SIZE_MAX"
    " SIZE_WIDTH WCHAR_MAX WCHAR_MIN WCHAR_WIDTH WINT_MAX WINT_MIN WINT_WIDTH ";

// The classes that templates/java declares or uses.
constexpr std::string_view kTakenInJava =
    " Analysis ArrayList Arrays AssertionError Collections Collectors EnumMap Exception HashMap"
    " IllegalArgumentException IntStream Integer Level List Long Map Mark Math Move Override"
    " SplittableRandom StackOverflowError Status String System ToIntFunction Verdict ";

bool isIn(std::string_view words, const std::string& name) {
  return cli::holds(words, ' ' + name + ' ');
}

bool isUpper(char c) { return c >= 'A' && c <= 'Z'; }

bool isIntegerTypeOrLimit(const std::string& name) {
  for (const std::string size :
       {"8", "16", "32", "64", "_least8", "_least16", "_least32", "_least64", "_fast8", "_fast16",
        "_fast32", "_fast64", "ptr", "max"}) {
    for (const std::string& type : {"int" + size, "uint" + size}) {
      const std::string macro = cli::upperCase(type);
      if (name == type + "_t" || name == macro + "_MAX" || name == macro + "_WIDTH") return true;
    }
    if (name == "INT" + cli::upperCase(size) + "_MIN") return true;
  }
  return false;
}

}  // namespace

bool isReservedWord(const std::string& name) { return isIn(kReservedWords, name); }

bool canNameNamespace(const std::string& name) {
  return !isIn(kTakenInCpp, name) && !isIntegerTypeOrLimit(name);
}

bool isKeptForCompilers(const std::string& name) {
  return name.size() > 1 && name[0] == '_' && (name[1] == '_' || isUpper(name[1]));
}

std::string javaClassOf(const std::string& name) {
  const std::string upper = cli::upperCase(name);
  std::string joined;
  for (std::size_t i = 0; i < name.size(); ++i) {
    if (name[i] != '_') joined += i == 0 || name[i - 1] == '_' ? upper[i] : name[i];
  }
  return joined;
}

bool canNameJavaClass(const std::string& name) {
  const std::string joined = javaClassOf(name);
  return !joined.empty() && isUpper(joined.front()) && !isIn(kTakenInJava, joined);
}

}  // namespace ttt::gen
