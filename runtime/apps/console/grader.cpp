#include <fcntl.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <optional>

#include "board_source.hpp"
#include "data_commands.hpp"
#include "drawing.hpp"
#include "thinking_sign.hpp"
#include "ttt/cli/file_buffers.hpp"
#include "ttt/session/engine.hpp"

namespace ttt::console {
namespace {

using std::to_string;

enum class Kind : std::uint8_t {
  WinThrownAway,
  TieThrownAway,
  SlowerWin,
  FasterLoss,
  MarginLost,
  TakenCell,
  OffTheBoard,
  AfterTheEnd,
  NoMove,
  Unreadable
};

constexpr std::array kKindNames{"a win thrown away",    "a tie thrown away",    "a slower win",
                                "a faster loss",        "margin lost",          "a taken cell",
                                "a cell off the board", "a move after the end", "no move",
                                "an unreadable row"};

const char* nameOf(Kind kind) { return kKindNames[static_cast<std::size_t>(kind)]; }

struct Mistake {
  Kind kind;
  std::string detail{};
};

// Data frames write 8 as 8.0 once a column has a gap.
std::optional<int> wholeNumber(std::string_view text) {
  const std::size_t point = text.find('.');
  const bool isWhole = point == std::string_view::npos ||
                       text.find_first_not_of('0', point + 1) == std::string_view::npos;
  return isWhole ? cli::parseNumber<int>(text.substr(0, point)) : std::nullopt;
}

Mistake compare(const Position& position, const MoveValue& played, const MoveValue& best) {
  const Kind thrownAway = best.value > 0 ? Kind::WinThrownAway : Kind::TieThrownAway;
  const bool keepsResult = played.result() == best.result();
  if (position.rules().countsLines()) {
    return {keepsResult ? Kind::MarginLost : thrownAway,
            counted(best.value - played.value, "line") + " of margin, from " +
                signedText(best.value) + " to " + signedText(played.value)};
  }
  if (!keepsResult) return {thrownAway, played.value == 0 ? "now a tie" : "now a loss"};
  return {best.value > 0 ? Kind::SlowerWin : Kind::FasterLoss,
          to_string(played.plies) + " plies instead of " + to_string(best.plies)};
}

class Grader {
 public:
  Grader(const cli::CommandLine& line, const Terminal& terminal)
      : terminal_(terminal),
        resultOnly_(line.has("result-only")),
        firstCell_(line.has("one-based") ? 1 : 0),
        source_(line, terminal, [this](const reader::Row& row) { grade(row); }) {}

  int run(std::streambuf& input) {
    source_.readStream(input, true);
    if (rows_ == 0) return cli::kFailure;
    suggestNumbering();
    std::size_t wrong = 0;
    if (!totals_.empty()) terminal_.out << '\n';
    for (const auto& [kind, count] : totals_) {
      terminal_.out << nameOf(kind) << ": " << count << '\n';
      wrong += count;
    }
    terminal_.out << rows_ - wrong << " of " << rows_ << " moves are best\n";
    return wrong == 0 ? cli::kSuccess : cli::kFailure;
  }

 private:
  void grade(const reader::Row& row) {
    ++rows_;
    const std::string word = cli::lowerCase(row.move);
    const std::optional<int> number = wholeNumber(word);
    const bool passes =
        word == "none" || word == "null" || number == -1 || (word.empty() && row.position.isOver());
    if (!row.error.empty() || (!number && !passes)) {
      ++totals_[Kind::Unreadable];
      if (!row.error.empty()) return;
      return source_.complain(
          "line " + to_string(row.line) + ": " +
          (word.empty() ? "there is no move after the board"
                        : "the move " + cli::inQuotes(row.move) + " is not a cell number"));
    }
    const auto mistake = think(terminal_, engines_.of(row.position.rules()), [&] {
      if (number && !passes) return judge(row.position, *number);
      return row.position.isOver() ? std::nullopt : std::optional(Mistake{Kind::NoMove});
    });
    if (!mistake) return;
    ++totals_[mistake->kind];
    const std::string best = think(terminal_, engines_.of(row.position.rules()),
                                   [&] { return bestMoves(row.position); });
    terminal_.out << "line " << row.line << ": " << row.position.toString() << " move " << word
                  << ": " << nameOf(mistake->kind)
                  << (mistake->detail.empty() ? "" : " (" + mistake->detail + ')')
                  << "; best: " << best << '\n';
  }

  std::optional<Mistake> judge(const Position& position, int number) {
    if (position.isOver()) return Mistake{Kind::AfterTheEnd};
    const int cell = std::max(number, -1) - firstCell_;
    const int otherCell = std::max(number, -1) - (1 - firstCell_);
    illegalAsRead_ += position.isLegal(cell) ? 0 : 1;
    illegalOtherwise_ += position.isLegal(otherCell) ? 0 : 1;
    if (cell < 0 || cell >= position.rules().cells()) return Mistake{Kind::OffTheBoard};
    if (!position.isLegal(cell)) return Mistake{Kind::TakenCell};
    session::Engine& engine = engines_.of(position.rules());
    const MoveValue played = engine.valueOf(position, cell);
    const MoveValue best = engine.valueOf(position, engine.bestMove(position, Random(0)));
    if (resultOnly_ ? played.result() == best.result() : played.rank() == best.rank()) {
      return std::nullopt;
    }
    return compare(position, played, best);
  }

  std::string bestMoves(const Position& position) {
    std::string text;
    for (const MoveValue& move :
         session::bestOf(engines_.of(position.rules()).valuesOf(position))) {
      text += (text.empty() ? "" : " ") + to_string(move.cell + firstCell_);
    }
    return text.empty() ? "none" : text;
  }

  void suggestNumbering() {
    if (illegalAsRead_ <= 10 * illegalOtherwise_) return;
    source_.complain(firstCell_ == 0 ? "these moves seem to be numbered from 1; try --one-based"
                                     : "these moves seem to be numbered from 0; drop --one-based");
  }

  const Terminal& terminal_;
  bool resultOnly_;
  int firstCell_;
  BoardSource source_;
  session::Engines engines_;
  std::size_t rows_ = 0;
  std::map<Kind, std::size_t> totals_;
  std::size_t illegalAsRead_ = 0;
  std::size_t illegalOtherwise_ = 0;  // under the other numbering
};

}  // namespace

int runCheck(const cli::CommandLine& line, const Terminal& terminal) {
  Grader grader(line, terminal);
  if (line.operands().empty() || line.operands()[0] == "-") return grader.run(terminal.in);
  const std::string& path = line.operands()[0];
  const auto file = cli::File::open(path, O_RDONLY);
  cli::InputBuffer input(file.descriptor(), path, terminal.out);
  return grader.run(input);
}

}  // namespace ttt::console
