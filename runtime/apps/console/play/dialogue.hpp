#pragma once

#include <memory>
#include <optional>
#include <string>

#include "prompter.hpp"
#include "ttt/console/drawing.hpp"
#include "ttt/session/review.hpp"

namespace ttt::console {

/// A move, or a word such as `hint` in its place.
struct Request {
  std::string word{};
  int cell = 0;             ///< A legal one.
  bool isLabelled = false;  ///< It was typed as the window names it.
};

using Players = session::SideNames;

/// The words and pictures of one way to play. GameInteraction runs the turns.
class Dialogue {
 public:
  Dialogue(const session::Session& session, Players players, const Terminal& terminal)
      : session_(session), players_(std::move(players)), terminal_(terminal) {}
  virtual ~Dialogue() = default;

  virtual std::string introduction() const = 0;
  virtual std::string help() const = 0;
  virtual CellNaming naming() const = 0;
  std::string nameOfCell(int cell) const { return console::nameOfCell(rules(), cell, naming()); }

  /// What a person sees before moving, and everyone at the end.
  virtual std::string turn() const = 0;
  virtual std::string result() const = 0;

  /// Each side's completed lines.
  std::string allLines() const;

  Players namesInLessons() const;

  /// Asks until the request makes sense.
  virtual Request ask(Prompter& prompter) const = 0;

 protected:
  const session::Settings& settings() const { return session_.settings(); }
  const Position& position() const { return session_.position(); }
  const Rules& rules() const { return position().rules(); }
  const std::string& nameOf(Mark mark) const { return players_[mark == Mark::X ? 0 : 1]; }

  bool areBothHere() const { return session_.isPerson(Mark::X) && session_.isPerson(Mark::O); }

  /// The board, on which the new lines stand out.
  std::string board(const std::vector<std::string>& notes = {}) const;
  /// "111-222-333".
  std::string nameOfLine(Cells line) const;
  /// The heading, and after it the names of the lines.
  std::string listOfLines(const std::string& heading,
                          const std::vector<session::Line>& lines) const;
  std::string gameOver() const;
  std::string tally(Mark side) const;
  std::string bothScores() const;
  std::string helpOnWords() const;
  /// Whether this game takes the word in place of a move.
  bool isWord(std::string_view answer) const;

  /// One number for each of `sizes`, from 1, as a cell: `2 1 3`, `2,1,3`, or digits such as `213`.
  static std::optional<int> cellAt(std::string_view answer, const std::vector<int>& sizes);

  const session::Session& session_;
  Players players_;
  const Terminal& terminal_;
};

/// The dialogue of `ttt referee` on a flat board, by row and column.
std::unique_ptr<Dialogue> makeRefereeDialogue(const session::Session& session, Players players,
                                              const Terminal& terminal);

/// A move or a word at one prompt: every game against the computer or a friend, and any with
/// layers.
std::unique_ptr<Dialogue> makePromptDialogue(const session::Session& session, Players players,
                                             const Terminal& terminal);

}  // namespace ttt::console
