#include <algorithm>

#include "board_source.hpp"
#include "report.hpp"
#include "ttt/checking/commands.hpp"
#include "ttt/cli/file_buffers.hpp"
#include "ttt/cli/rule_options.hpp"
#include "ttt/console/thinking_sign.hpp"
#include "ttt/settings.hpp"

namespace ttt::checking {
namespace {

class FileChecker {
 public:
  FileChecker(const cli::CommandLine& line, const console::Terminal& terminal)
      : line_(line),
        terminal_(terminal),
        rules_(readGame(line)),
        side_(line.choice("mark", cli::markNames())),
        report_{terminal.out, line.has("json"), line.has("one-based") ? 1 : 0},
        source_(line, terminal, [this](const reader::Reading& row) { grade(row); }) {
    if (side_ && !line.has("unbeatable")) throw cli::UsageError("--mark goes with --unbeatable");
    if (needsEveryPosition() && rules_.cells() > Policy::kMostCells)
      throw cli::UsageError(kTooLarge);
  }

  int run(std::streambuf& input) {
    source_.readStream(input, true);
    if (summary_.rows == 0) return cli::kFailure;
    suggestNumbering();
    judgePolicies();
    if (needsEveryPosition() && !summary_.playable) source_.complain(kTooLarge);
    report_.writeSummary(summary_);
    return passes() ? cli::kSuccess : cli::kFailure;
  }

 private:
  static constexpr const char* kTooLarge =
      "--unbeatable and --complete go through every position, so boards may have 16 cells at most";

  bool needsEveryPosition() const { return line_.has("unbeatable") || line_.has("complete"); }

  // From 0, or kNoMove; nothing if the move cannot be read.
  static std::optional<int> cellOf(const reader::Reading& row) {
    const std::string word = cli::lowerCase(row.move);
    if (word == "none" || word == "null" || cli::wholeNumber(word) == -1 ||
        (word.empty() && row.position.isOver())) {
      return kNoMove;
    }
    return row.cell;
  }

  void grade(const reader::Reading& row) {
    ++summary_.rows;
    if (!row.error.empty()) return record(row, {Mistake::Kind::Unreadable, row.error});
    const std::optional<int> cell = cellOf(row);
    if (!cell) {
      const std::string cause =
          row.move.empty() ? "there is no move after the board"
                           : "the move " + cli::inQuotes(row.move) + " is not a cell number";
      source_.complainOfRow(reader::nameOf(row.lines) + ": " + cause + "; see --move-column");
      return record(row, {Mistake::Kind::Unreadable, cause});
    }
    const Position& position = row.position;
    if (!position.isOver()) learn(position, *cell, row.move);
    session::Engine& engine = engines_.of(position.rules());
    const auto mistake = console::think(
        terminal_, engine, [&] { return findMistake(engine, position, *cell, resultOnly_); });
    if (mistake) record(row, *mistake);
  }

  void learn(const Position& position, int cell, const std::string& written) {
    const auto known = std::ranges::find(policies_, position.rules(), &Policy::rules);
    (known == policies_.end() ? policies_.emplace_back(position.rules()) : *known)
        .add(position, cell, written);
    if (cell == kNoMove) return;
    illegalAsRead_ += position.isLegal(cell) ? 0 : 1;
    illegalOtherwise_ += position.isLegal(report_.firstCell == 0 ? cell - 1 : cell + 1) ? 0 : 1;
  }

  void record(const reader::Reading& row, const Mistake& mistake) {
    ++summary_.mistakes[mistake.kind];
    if (line_.has("summary") || mistake.kind == Mistake::Kind::Unsettled) return;
    if (mistake.kind == Mistake::Kind::Unreadable) return report_.writeRow(row, mistake, {});
    session::Engine& engine = engines_.of(row.position.rules());
    const auto moves =
        console::think(terminal_, engine, [&] { return engine.valuesOf(row.position); });
    report_.writeRow(row, mistake, session::cellsOf(session::bestOf(moves)));
  }

  void suggestNumbering() {
    if (illegalAsRead_ <= 10 * illegalOtherwise_) return;
    source_.complain(report_.firstCell == 0
                         ? "these moves seem to be numbered from 1; try --one-based"
                         : "these moves seem to be numbered from 0; drop --one-based");
  }

  // A file may hold the games of both openers. A side is then as good as in the worse of them.
  void judgePolicies() {
    if (policies_.empty()) policies_.emplace_back(rules_);
    for (const Policy& policy : policies_) summary_.answered += policy.answered();
    const auto isTooLarge = [](const Policy& policy) {
      return policy.rules().cells() > Policy::kMostCells;
    };
    if (std::ranges::any_of(policies_, isTooLarge)) return;
    const auto badness = [](const Verdict& verdict) {
      return std::pair(verdict.kind, verdict.game.size());
    };
    for (const Policy& policy : policies_) {
      summary_.playable = summary_.playable.value_or(0) + policy.playable();
      for (const Mark side : {Mark::X, Mark::O}) {
        summary_.verdicts[side] =
            std::ranges::min(summary_.verdicts[side], policy.verdictFor(side), {}, badness);
      }
    }
  }

  bool passes() const {
    if (line_.has("complete") && summary_.playable != summary_.answered) return false;
    if (!line_.has("unbeatable"))
      return summary_.best() + summary_.count(Mistake::Kind::Unsettled) == summary_.rows;
    const auto holds = [this](const auto& each) {
      return each.second.kind == Verdict::Kind::Unbeaten || (side_ && side_ != each.first);
    };
    return summary_.playable && summary_.count(Mistake::Kind::Unreadable) == 0 &&
           std::ranges::all_of(summary_.verdicts, holds);
  }

  const cli::CommandLine& line_;
  const console::Terminal& terminal_;
  Rules rules_;
  std::optional<Mark> side_;
  bool resultOnly_ = line_.has("result-only");
  Report report_;
  BoardSource source_;
  session::Engines engines_;
  std::vector<Policy> policies_;
  Summary summary_;
  std::size_t illegalAsRead_ = 0;
  std::size_t illegalOtherwise_ = 0;  // under the other numbering
};

int runCheck(const cli::CommandLine& line, const console::Terminal& terminal) {
  FileChecker checker(line, terminal);
  if (line.operands().empty() || line.operands()[0] == "-") return checker.run(terminal.in);
  cli::InputBuffer input(os::File::openToRead(line.operands()[0]), terminal.out);
  return checker.run(input);
}

}  // namespace

console::Subcommand checkCommand() {
  const cli::Options options{
      {"unbeatable", "", "pass if no opponent can beat these moves, best or not"},
      {"mark", "x|o", "with --unbeatable: only that side must be unbeaten"},
      {"complete", "", "also fail if a position is not answered"},
      {"result-only", "", "accept any move that keeps the result"},
      {"one-based", "", "moves are numbered from 1"},
      {"summary", "", "leave out the line for each row"},
      {"json", "", "an object for each row that is not best, then a summary"}};
  return {"check",
          "[FILE]",
          "grade rows of board,move, and say whether they can be beaten",
          {options + readingOptions(true), 1},
          {"ttt check answers.csv", "ttt check --unbeatable --mark o --summary agent.jsonl"},
          runCheck};
}

}  // namespace ttt::checking
