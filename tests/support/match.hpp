#pragma once

#include <memory>
#include <string>

#include "support/checks.hpp"
#include "ttt/match/match.hpp"

namespace support {

using Do = ttt::match::Command::Kind;

/// The options of the list of opponents.
inline constexpr int kEasy = 0, kVeryHard = 2, kSecondPerson = 3, kFriend = 4;

/// A tab whose every question is answered at once, and which saves as a front end does.
struct Sitting {
  using Store = std::shared_ptr<std::string>;

  explicit Sitting(const ttt::session::Settings& settings, std::uint64_t chance = 1,
                   Store shared = std::make_shared<std::string>())
      : match(settings, chance), store(std::move(shared)) {
    answerAll();
  }

  /// Another tab on the same store, at an address or with none.
  Sitting newTab(const std::string& link = {}) const {
    static std::uint64_t chance = 1000;
    ++chance;
    Sitting tab({.seed = chance}, chance, store);
    if (!link.empty()) tab.open(link);
    return tab;
  }
  void reload() { *this = newTab(view.link); }

  static std::string answerTo(const std::string& question) {
    static ttt::session::Engines engines;
    return ttt::match::answerTo(question, engines);
  }

  void save() {
    const std::string text = match.save(*store).text;
    if (text.empty()) return;
    if (canSave) *store = text;
    match.tell(canSave ? ttt::match::Notice::Saved : ttt::match::Notice::CannotSave, "the store");
  }

  void answerAll() {
    save();
    for (std::string question; !(question = match.question().text).empty();)
      match.answer(question, answerTo(question));
    save();
    view = match.view();
  }

  void apply(const ttt::match::Command& command) {
    save();
    match.apply(command);
    answerAll();
  }
  void apply(Do kind, int number = 0, const std::string& text = {}) { apply({kind, number, text}); }
  void open(const std::string& link) { apply(Do::Open, 0, link); }

  /// The main button, which must have these words.
  void press(const std::string& words) {
    BOOST_REQUIRE_EQUAL(view.main.words, words);
    if (view.main.command.kind == Do::Share) match.tell(ttt::match::Notice::LinkShared);
    apply(view.main.command);
  }

  void play(std::initializer_list<int> cells) {
    for (const int cell : cells) apply(Do::Play, cell);
  }

  void playFirstFreeCellsToTheEnd() {
    while (!position().isOver()) apply(Do::Play, position().legalMoves().front());
  }

  const ttt::Position& position() const { return view.scene.position; }
  std::string board() const { return position().toString(); }

  std::string score() const {
    const auto [wins, losses, ties] = view.tally;
    return std::to_string(wins.number) + ' ' + std::to_string(losses.number) + ' ' +
           std::to_string(ties.number);
  }

  std::string caption() const {
    std::string text;
    for (const std::string& line : view.caption) text += line + '\n';
    return text;
  }

  /// How each of "Your games" stands, with a star at the one on show.
  std::string games() {
    save();
    std::string text;
    for (const ttt::match::GameRow& row : match.games().rows)
      text += (text.empty() ? "" : ", ") + row.state + (row.isOnShow ? "*" : "");
    return text;
  }

  ttt::match::Match match;
  Store store;
  bool canSave = true;
  ttt::match::View view;
};

/// Two people in the cube, from a start that leaves the searches little to do.
inline ttt::session::Settings cubeFrom(const std::string& marks) {
  return {.rules = ttt::Rules::cube(),
          .level = std::nullopt,
          .from = ttt::Position(ttt::Rules::cube()).with(marks).marks()};
}

/// X has one line, 0-1-2, and O one, 24-25-26. At 13 X completes 4-13-22 and blocks O's 12-13-14.
inline constexpr const char* kMiddleGame = "XXXOX----X--O-O-------X-OOO";

/// "X 0 1 2, O 3 4 5?", where ? is a threat.
inline std::string textOf(const std::vector<ttt::session::Line>& lines) {
  std::string text;
  for (const ttt::session::Line& line : lines) {
    text += (text.empty() ? "" : ", ") + std::string(1, toChar(line.owner));
    for (const int cell : ttt::membersOf(line.cells)) text += ' ' + std::to_string(cell);
    if (!line.isComplete) text += '?';
  }
  return text;
}

}  // namespace support
