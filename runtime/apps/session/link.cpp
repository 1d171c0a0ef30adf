#include "ttt/session/link.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include "ttt/ascii.hpp"
#include "ttt/games.hpp"
#include "ttt/words.hpp"

namespace ttt::session {
namespace {

constexpr unsigned kLinkFormat = 1;
constexpr std::size_t kLongestLink = 1000;
constexpr std::array kLinkFields{"v",     "game",  "rows", "columns", "in-a-row", "misere",
                                 "first", "level", "mark", "seed",    "from",     "moves"};

// A good link is all ASCII, so nothing else needs to be shown.
std::string quotedPart(std::string_view text) {
  constexpr std::size_t kLongest = 30;
  std::string shown(text.substr(0, kLongest));
  for (char& one : shown) {
    if (one < ' ' || one > '~') one = '?';
  }
  return '\'' + shown + (text.size() > kLongest ? "...'" : "'");
}

// The fields of a link, by name.
class LinkFields {
 public:
  template <class Value>
  using Choices = std::vector<std::pair<std::string, Value>>;

  explicit LinkFields(std::string_view text) {
    for (const std::string_view field : piecesOf(text, '&')) {
      const std::size_t end = std::min(field.find('='), field.size());
      if (!field.empty())
        fields_.push_back({field.substr(0, end), field.substr(std::min(end + 1, field.size()))});
    }
  }

  void checkNames() const {
    for (const Field& field : fields_) {
      if (std::find(kLinkFields.begin(), kLinkFields.end(), field.name) == kLinkFields.end()) {
        throw BadLink("there is no field " + quotedPart(field.name) + "; there are " +
                      listed({kLinkFields.begin(), kLinkFields.end()}, "and"));
      }
      if (find(field.name) != &field) throw BadLink(std::string(field.name) + " is given twice");
    }
  }

  bool has(std::string_view name) const { return find(name) != nullptr; }
  std::string_view text(std::string_view name) const { return has(name) ? find(name)->value : ""; }

  template <class Value>
  Value choice(const std::string& name, const Choices<Value>& choices, Value usual) const {
    if (!has(name)) return usual;
    std::vector<std::string> words;
    for (const auto& [word, value] : choices) {
      if (word == text(name)) return value;
      words.push_back(word);
    }
    throw BadLink(name + " takes " + listed(words, "or") + ", not " + quotedPart(text(name)));
  }

  std::uint64_t number(const std::string& name, std::uint64_t usual) const {
    if (!has(name)) return usual;
    if (const auto number = parseNumber<std::uint64_t>(text(name))) return *number;
    throw BadLink(name + " takes a whole number from 0 to " + std::to_string(UINT64_MAX) +
                  ", not " + quotedPart(text(name)));
  }

 private:
  struct Field {
    std::string_view name;
    std::string_view value;
  };

  const Field* find(std::string_view name) const {
    for (const Field& field : fields_) {
      if (field.name == name) return &field;
    }
    return nullptr;
  }

  std::vector<Field> fields_;
};

void checkFormat(const LinkFields& fields) {
  if (!fields.has("v")) return;
  const std::string_view text = fields.text("v");
  const unsigned format = parseNumber<unsigned>(text).value_or(0);
  if (format == 0) throw BadLink("v takes the number of the format, 1, not " + quotedPart(text));
  if (format > kLinkFormat) {
    throw BadLink("v is " + std::to_string(format) + ", so it comes from a later release of ttt");
  }
}

// As with --from, the size of the board names the game unless a field does.
Rules rulesIn(const LinkFields& fields) try {
  const auto valueOf = [&fields](const std::string& name) {
    return fields.has(name) ? std::optional(std::string(fields.text(name))) : std::nullopt;
  };
  const games::Fields given{valueOf, quotedPart};
  const std::optional<Rules> implied = games::impliedBy(fields.text("from").size());
  return implied && !games::namesGame(given) ? *implied : games::readRules(given);
} catch (const std::invalid_argument& error) {
  throw BadLink(error.what());
}

void checkLevel(const Settings& settings) try {
  if (settings.level) games::checkComputerPlays(settings.rules);
} catch (const std::invalid_argument& error) {
  throw BadLink("level: " + std::string(error.what()));
}

Marks startIn(std::string board, const Rules& rules) try {
  std::replace(board.begin(), board.end(), 'x', 'X');
  std::replace(board.begin(), board.end(), 'o', 'O');
  const Position start = Position(rules).with(board);
  if (start.flaw() != Flaw::None) throw BadLink(explain(start.flaw(), rules.first));
  if (start.isOver()) throw BadLink("that game is over");
  return start.marks();
} catch (const std::invalid_argument& error) {
  throw BadLink("from: " + std::string(error.what()));
}

Settings settingsIn(const LinkFields& fields, std::uint64_t spareSeed) {
  const LinkFields::Choices<Mark> marks{{"x", Mark::X}, {"o", Mark::O}, {"0", Mark::O}};
  LinkFields::Choices<Mark> openers = marks;
  openers.emplace_back("alternate", Mark::X);
  LinkFields::Choices<std::optional<Level>> levels(levelNames().begin(), levelNames().end());
  levels.emplace_back("two", std::nullopt);

  Settings settings{rulesIn(fields).openedBy(fields.choice("first", openers, Mark::X)),
                    fields.choice("level", levels, Settings().level),
                    fields.choice("mark", marks, Mark::X), fields.number("seed", spareSeed),
                    fields.text("first") == "alternate"};
  checkLevel(settings);
  if (!fields.has("from")) return settings;
  if (settings.alternates) throw BadLink("from settles who moves, so first cannot alternate");
  settings.from = startIn(std::string(fields.text("from")), settings.rules);
  return settings;
}

std::vector<int> cellsIn(std::string_view moves, Position position) {
  const int count = position.rules().cells();
  std::vector<int> cells;
  for (const std::string_view move : piecesOf(moves, '-')) {
    const std::string fault = "moves: move " + std::to_string(cells.size() + 1);
    const int cell = parseNumber<int>(move).value_or(count);
    if (cell >= count) {
      throw BadLink(fault + " is " + quotedPart(move) + ", not a cell from 0 to " +
                    std::to_string(count - 1));
    }
    if (position.isOver()) throw BadLink(fault + " comes after the end of the game");
    if (!position.isLegal(cell))
      throw BadLink(fault + " is at " + std::to_string(cell) + ", which is taken");
    position = position.after(cell);
    cells.push_back(cell);
  }
  return cells;
}

}  // namespace

std::string textOf(const Link& link) {
  const Settings& settings = link.settings;
  const Rules& rules = settings.rules;
  std::string text = std::string(kPageAddress) + "#v=" + std::to_string(kLinkFormat);
  const auto add = [&text](const char* name, const std::string& value, const char* usual) {
    if (value != usual) text += '&' + (name + ('=' + value));
  };
  const auto letterOf = [](Mark mark) { return mark == Mark::X ? "x" : "o"; };
  for (const auto& [name, value] : games::fieldsOf(rules)) add(name.c_str(), value, "");
  add("first", letterOf(rules.first), "x");
  add("level", settings.level ? levelNames()[static_cast<int>(*settings.level)].first : "two", "");
  add("mark", letterOf(settings.person), "x");
  add("from", settings.from == Marks{} ? "" : startOf(settings).toString(), "");
  add("seed", std::to_string(settings.seed), "");
  add("moves", joined(link.moves, '-'), "");
  return text;
}

Link readLink(std::string_view text, std::uint64_t spareSeed) {
  if (const auto hash = text.find('#'); hash != std::string_view::npos)
    text.remove_prefix(hash + 1);
  text = trimmed(text);
  if (text.size() > kLongestLink)
    throw BadLink("it is longer than the limit of " + counted(kLongestLink, "character"));
  const std::string lower = lowerCase(text);
  const LinkFields fields(lower);
  checkFormat(fields);  // First, as a later format may have other fields.
  fields.checkNames();
  const Settings settings = settingsIn(fields, spareSeed);
  return {settings, cellsIn(fields.text("moves"), startOf(settings))};
}

}  // namespace ttt::session
