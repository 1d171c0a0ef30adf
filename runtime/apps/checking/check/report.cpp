#include "report.hpp"

#include <array>

#include "ttt/cli/text.hpp"
#include "ttt/json.hpp"

namespace ttt::checking {
namespace {

// Someone's input, whole, as a JSON string can hold it.
Json jsonText(std::string_view text) { return cli::printable(text, text.size()); }

// A file writes -1 to pass. A move off the board is as it was written, which may be no number.
std::optional<int> numberInFile(int cell, const Verdict& verdict, int firstCell) {
  if (cell == kNoMove) return -1;
  if (cell >= 0 && cell < verdict.position.rules().cells()) return cell + firstCell;
  return cli::wholeNumber(verdict.illegalMove);
}

// "X 4, O 0, X 8".
std::string gameText(const Verdict& verdict, int firstCell) {
  std::string text;
  Mark side = verdict.position.rules().first;
  for (const int cell : verdict.game) {
    const std::optional<int> number = numberInFile(cell, verdict, firstCell);
    const std::string move =
        number ? std::to_string(*number) : '(' + cli::printable(verdict.illegalMove) + ')';
    text += std::string(", ") + toChar(side) + ' ' + (cell == kNoMove ? "none" : move);
    side = opponentOf(side);
  }
  return text.erase(0, 2);
}

std::string verdictText(const Verdict& verdict, int firstCell) {
  if (verdict.kind == Verdict::Kind::Unbeaten) return "unbeaten";
  const std::string board = verdict.position.toString();
  if (verdict.kind == Verdict::Kind::Unknown) return "unknown, until it answers " + board;
  return "beaten by " + gameText(verdict, firstCell) +
         (verdict.isForfeit() ? ", an illegal move in " : ", ending in ") + board;
}

Json verdictJson(const Verdict& verdict, int firstCell) {
  constexpr std::array kNames{"beaten", "unknown", "unbeaten"};
  Json json = Json::object({{"verdict", kNames[static_cast<std::size_t>(verdict.kind)]}});
  if (verdict.kind == Verdict::Kind::Unbeaten) return json;
  const auto jsonOfCell = [&](int cell) {
    const std::optional<int> number = numberInFile(cell, verdict, firstCell);
    return number ? Json(*number) : jsonText(verdict.illegalMove);
  };
  if (verdict.kind == Verdict::Kind::Beaten) {
    json.add("game", Json::list(verdict.game, jsonOfCell));
  } else {
    json.add("board", verdict.position.toString());
  }
  if (verdict.position.rules().first == Mark::O) json.add("first", "O");
  if (verdict.isForfeit()) json.add("illegal", true);
  return json;
}

}  // namespace

std::size_t Summary::best() const {
  std::size_t left = rows;
  for (const auto& [kind, total] : mistakes) left -= total;
  return left;
}

void Report::writeRow(const reader::Reading& row, const Mistake& mistake,
                      const std::vector<int>& best) {
  const std::string board = row.position.toString();
  const bool isReadable = mistake.kind != Mistake::Kind::Unreadable;
  if (isJson) {
    Json json = Json::object({{"line", row.lines.first},
                              {"board", row.error.empty() ? Json(board) : Json()},
                              {"move", jsonText(row.move)},
                              {"verdict", nameOf(mistake.kind)}});
    if (!mistake.detail.empty()) json.add("detail", jsonText(mistake.detail));
    if (isReadable)
      json.add("best", Json::list(best, [this](int cell) { return cell + firstCell; }));
    out << json.text() << '\n';
  } else if (isReadable) {  // Standard error has told of the others.
    out << "line " << row.lines.first << ": " << board << " move "
        << cli::printable(cli::lowerCase(row.move)) << ": " << nameOf(mistake.kind)
        << (mistake.detail.empty() ? "" : " (" + mistake.detail + ')')
        << "; best: " << (best.empty() ? "none" : joined(best, ' ', firstCell)) << '\n';
    hasRows = true;
  }
}

void Report::writeSummary(const Summary& summary) const {
  if (isJson) {
    Json json = Json::object({{"rows", summary.rows},
                              {"best", summary.best()},
                              {"unreadable", summary.count(Mistake::Kind::Unreadable)},
                              {"positions", summary.answered}});
    if (const std::size_t count = summary.count(Mistake::Kind::Unsettled); count > 0)
      json.add("unsettled", count);
    if (summary.playable) json.add("of", *summary.playable);
    for (const auto& [side, verdict] : summary.verdicts) {
      json.add(std::string(1, toChar(side)), verdictJson(verdict, firstCell));
    }
    out << json.text() << '\n';
    return;
  }
  if (hasRows) out << '\n';
  for (const auto& [kind, count] : summary.mistakes) out << nameOf(kind) << ": " << count << '\n';
  out << "positions answered: " << summary.answered
      << (summary.playable ? " of " + std::to_string(*summary.playable) : "") << '\n';
  for (const auto& [side, verdict] : summary.verdicts) {
    out << "as " << toChar(side) << ": " << verdictText(verdict, firstCell) << '\n';
  }
  out << summary.best() << " of " << summary.rows << " moves are best\n";
}

}  // namespace ttt::checking
