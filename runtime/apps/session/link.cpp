#include "ttt/session/link.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <map>

#include "ttt/ascii.hpp"
#include "ttt/games.hpp"
#include "ttt/words.hpp"

namespace ttt::session {
namespace {

constexpr unsigned kLinkFormat = 2;
constexpr std::size_t kLongestLink = 1000;
constexpr std::array kLinkFields{"v",     "game", "rows", "columns", "in-a-row", "misere", "first",
                                 "level", "mark", "seed", "from",    "moves",    "end"};

// A good link is all ASCII, so nothing else needs to be shown.
std::string quotedPart(std::string_view text) {
  constexpr std::size_t kLongest = 30;
  std::string shown(text.substr(0, kLongest));
  for (char& one : shown) {
    if (one < ' ' || one > '~') one = '?';
  }
  return '\'' + shown + (text.size() > kLongest ? "...'" : "'");
}

bool isField(std::string_view name) {
  return std::find(kLinkFields.begin(), kLinkFields.end(), name) != kLinkFields.end();
}

// In lower case, with %26 and &amp; turned back into what they stand for.
std::string decoded(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string_view digits = text.substr(at + 1, 2);
    unsigned char byte = 0;
    const bool isEncoded =
        text[at] == '%' &&
        std::from_chars(digits.data(), digits.data() + digits.size(), byte, 16).ptr -
                digits.data() ==
            2;
    plain += isEncoded ? static_cast<char>(byte) : text[at];
    if (isEncoded) at += 2;
    for (const std::string_view entity : {"&amp;", "&AMP;", "&#38;", "&#038;", "&#x26;"}) {
      if (plain.ends_with(entity)) plain.resize(plain.size() - entity.size() + 1);
    }
  }
  return lowerCase(plain);
}

// Nothing if there is no end mark, or if it was put before other fields by hand. A mail program may
// have broken the line, and anything may come after the mark, such as "&gt;" or a tracker's fields.
std::optional<std::string> upToEndMark(std::string text) {
  constexpr std::string_view kEndMark = "&end";
  std::erase_if(text, [](char one) { return one == '\r' || one == '\n'; });
  const std::size_t mark = text.find(kEndMark);
  if (mark == std::string::npos) return std::nullopt;
  const std::size_t end = mark + kEndMark.size();
  for (const std::string_view piece : piecesOf(std::string_view(text).substr(end), '&')) {
    if (isField(piece.substr(0, piece.find('=')))) return std::nullopt;
  }
  return text.substr(0, end);
}

// What follows the #, without all that chat and mail programs do to a link.
std::string bodyOf(std::string_view link) {
  std::string text = decoded(decoded(link));  // A forwarded link may have been encoded twice.
  // Words around the link may have a # of their own.
  text = trimmed(text.substr(text.rfind('#', text.rfind("#v=")) + 1));
  if (const std::optional<std::string> marked = upToEndMark(text)) return *marked;
  std::size_t size = text.find_last_of("abcdefghijklmnopqrstuvwxyz0123456789-&=") + 1;
  // A board's dots are cells. startIn knows if there is one too many.
  if (text.substr(text.rfind('&') + 1).starts_with("from="))
    size = text.find_first_not_of('.', size);
  return text.substr(0, size);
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
        fields_.emplace(field.substr(0, end), field.substr(std::min(end + 1, field.size())));
    }
  }

  void checkNames() const {
    for (const auto& [name, value] : fields_) {
      if (!isField(name)) {
        throw BadLink("there is no field " + quotedPart(name) + "; there are " +
                      listed({kLinkFields.begin(), kLinkFields.end()}, "and"));
      }
      if (fields_.count(name) > 1) throw BadLink(name + " is given twice");
    }
  }

  bool has(const std::string& name) const { return fields_.contains(name); }
  std::string text(const std::string& name) const {
    return has(name) ? fields_.find(name)->second : "";
  }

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
  std::multimap<std::string, std::string> fields_;
};

void checkFormat(const LinkFields& fields) {
  if (!fields.has("v")) return;
  const std::string text = fields.text("v");
  const unsigned format = parseNumber<unsigned>(text).value_or(0);
  if (format == 0)
    throw BadLink("v takes the number of the format, 1 or 2, not " + quotedPart(text));
  if (format > kLinkFormat) {
    throw BadLink("v is " + std::to_string(format) + ", so it comes from a later release of ttt");
  }
  if (format > 1 && !fields.has("end")) throw BadLink("it is cut short, as it lacks its &end");
}

// As with --from, the size of the board names the game unless a field does.
Rules rulesIn(const LinkFields& fields) {
  const auto valueOf = [&fields](const std::string& name) {
    return fields.has(name) ? std::optional(fields.text(name)) : std::nullopt;
  };
  const games::Fields given{valueOf, quotedPart};
  const std::string board = fields.text("from");
  std::optional<Rules> implied = games::impliedBy(board.size());
  if (!implied && board.ends_with('.')) implied = games::impliedBy(board.size() - 1);
  return implied && !games::namesGame(given) ? *implied : games::readRules(given);
}

Marks startIn(std::string board, const Rules& rules) try {
  if (std::ssize(board) == rules.cells() + 1 && board.ends_with('.')) board.pop_back();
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
  levels.insert(levels.end(), {{"two", std::nullopt}, {"friend", std::nullopt}});

  Settings settings{rulesIn(fields).openedBy(fields.choice("first", openers, Mark::X)),
                    fields.choice("level", levels, Settings().level),
                    fields.choice("mark", marks, Mark::X), fields.number("seed", spareSeed),
                    fields.text("first") == "alternate"};
  if (settings.level) games::checkComputerPlays(settings.rules);
  settings.isByLink = fields.text("level") == "friend";
  if (settings.isByLink && !fields.has("seed"))
    throw BadLink("level=friend needs a seed, which names the game");
  if (!fields.has("from")) return settings;
  if (settings.alternates) throw BadLink("from settles who moves, so first cannot alternate");
  settings.from = startIn(fields.text("from"), settings.rules);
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

Position endOf(const Link& link) {
  Position position = startOf(link.settings);
  for (const int cell : link.moves) position = position.after(cell);
  return position;
}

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
  const char* people = settings.isByLink ? "friend" : "two";
  add("level", settings.level ? levelNames()[static_cast<int>(*settings.level)].first : people, "");
  if (!settings.isByLink) add("mark", letterOf(settings.person), "x");
  add("from", settings.from == Marks{} ? "" : startOf(settings).toString(), "");
  add("seed", std::to_string(settings.seed), "");
  add("moves", joined(link.moves, '-'), "");
  return text + "&end";
}

Link readLink(std::string_view text, std::uint64_t spareSeed) try {
  const std::string body = bodyOf(text);
  if (body.size() > kLongestLink)
    throw BadLink("it is longer than the limit of " + counted(kLongestLink, "character"));
  if (trimmed(text).empty()) throw BadLink("it is empty");
  if (body.find('=') == std::string::npos || body == "v=")
    throw BadLink("it is cut short, or is not a game's link");
  const LinkFields fields(body);
  checkFormat(fields);  // First, as a later format may have other fields.
  fields.checkNames();
  Link link{settingsIn(fields, spareSeed)};
  link.moves = cellsIn(fields.text("moves"), startOf(link.settings));
  if (link.settings.isByLink) link.settings.person = endOf(link).sideToMove();
  return link;
} catch (const std::invalid_argument& error) {
  throw BadLink(error.what());
}

}  // namespace ttt::session
