#include "records/record.hpp"

#include <algorithm>

namespace ttt::reader {
namespace {

// `placeOf` gives the place of one column, or nothing.
Places placesOf(std::string_view wanted, char joiner, const auto& placeOf) {
  if (const auto whole = placeOf(wanted)) return {*whole};
  for (std::size_t at = 0; at < wanted.size(); ++at) {
    if (wanted[at] != joiner) continue;
    const auto first = placeOf(wanted.substr(0, at));
    const auto second = placeOf(wanted.substr(at + 1));
    if (first && second) return {*first, *second};
  }
  return {};
}

Places placesNumbered(std::string_view wanted, char joiner) {
  return placesOf(wanted, joiner, [](std::string_view text) -> std::optional<std::size_t> {
    const std::size_t number = cli::parseNumber<std::size_t>(cli::trimmed(text)).value_or(0);
    if (number == 0) return std::nullopt;
    return number - 1;
  });
}

Column innerListOf(Fields fields) {
  for (Field& field : fields) field.listsOpened = std::min(field.listsOpened, --field.depth);
  return listOf(std::move(fields));
}

}  // namespace

Column listOf(Fields fields) {
  std::string text;
  for (const Field& field : fields) text.append(text.empty() ? "[" : ",").append(field.text);
  fields.front().separator = '\0';
  return {text + ']', false, Split{std::move(fields)}};
}

Columns itemsOf(Run list) {
  const auto startsItem = [](const Field& field) { return field.depth - field.listsOpened <= 1; };
  Columns items;
  for (auto first = list.begin(); first != list.end();) {
    const auto end = std::find_if(first + 1, list.end(), startsItem);
    items.push_back(first->depth > 1 ? innerListOf({first, end})
                                     : Column{first->text, first->isQuoted});
    first = end;
  }
  return items;
}

Places placesNamed(std::string_view wanted, Names names, char joiner) {
  if (names.empty()) return {};
  return placesOf(wanted, joiner, [&](std::string_view name) -> std::optional<std::size_t> {
    const auto found = std::ranges::find(names, cli::lowerCase(cli::trimmed(name)));
    if (name.empty() || found == names.end()) return std::nullopt;
    return static_cast<std::size_t>(found - names.begin());
  });
}

Result<Places> pickColumns(const Record& record, std::string_view usual, std::string_view option,
                           char joiner) {
  Places places = placesNamed(option.empty() ? usual : option, record.names, joiner);
  for (const std::size_t place : places) {
    if (std::ranges::count(record.names, record.names[place]) == 1) continue;
    return Error{std::string(record.isObject ? "two keys" : "two columns") + " are named " +
                 cli::inQuotes(record.names[place])};
  }
  if (places.empty() && !option.empty()) {
    places = placesNumbered(option, joiner);
    if (places.empty()) return Error{"no column is named " + cli::inQuotes(option)};
  }
  if (places.empty() || std::ranges::max(places) < record.columns.size()) return places;
  const std::string need = option.empty() ? "the header has " + std::to_string(record.names.size())
                                          : cli::inQuotes(option) + " is asked for";
  return Error{counted(record.columns.size(), "column") + ", where " + need};
}

}  // namespace ttt::reader
