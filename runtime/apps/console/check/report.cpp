#include "report.hpp"

#include <array>

#include "ttt/cli/text.hpp"

namespace ttt::console {
namespace {

// A file writes -1 to pass.
std::vector<int> asInTheFile(std::vector<int> cells, int firstCell) {
  for (int& cell : cells) cell = cell == kNoMove ? -1 : cell + firstCell;
  return cells;
}

// "X 4, O 0, X 8".
std::string gameText(const Verdict& verdict, int firstCell) {
  std::string text;
  Mark side = verdict.position.rules().first;
  for (const int number : asInTheFile(verdict.game, firstCell)) {
    text +=
        std::string(", ") + toChar(side) + ' ' + (number == -1 ? "none" : std::to_string(number));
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

std::string verdictJson(const Verdict& verdict, int firstCell) {
  constexpr std::array kNames{"beaten", "unknown", "unbeaten"};
  std::string json =
      R"({"verdict":)" + cli::jsonString(kNames[static_cast<std::size_t>(verdict.kind)]);
  if (verdict.kind == Verdict::Kind::Unbeaten) return json + '}';
  if (verdict.kind == Verdict::Kind::Beaten) {
    json += R"(,"game":[)" + joined(asInTheFile(verdict.game, firstCell), ',') + ']';
  } else {
    json += R"(,"board":)" + cli::jsonString(verdict.position.toString());
  }
  if (verdict.position.rules().first == Mark::O) json += R"(,"first":"O")";
  return json + (verdict.isForfeit() ? R"(,"illegal":true})" : "}");
}

}  // namespace

std::size_t Summary::best() const {
  std::size_t count = rows;
  for (const auto& [kind, total] : mistakes) count -= total;
  return count;
}

std::size_t Summary::unreadable() const {
  return mistakes.contains(Mistake::Kind::Unreadable) ? mistakes.at(Mistake::Kind::Unreadable) : 0;
}

void Report::writeRow(const reader::Row& row, const Mistake& mistake,
                      const std::vector<int>& best) {
  const std::string board = row.position.toString();
  const bool isReadable = mistake.kind != Mistake::Kind::Unreadable;
  if (isJson) {
    out << R"({"line":)" << row.line << R"(,"board":)"
        << (row.error.empty() ? cli::jsonString(board) : "null") << R"(,"move":)"
        << cli::jsonString(row.move) << R"(,"verdict":)" << cli::jsonString(nameOf(mistake.kind));
    if (!mistake.detail.empty()) out << R"(,"detail":)" << cli::jsonString(mistake.detail);
    out << (isReadable ? R"(,"best":[)" + joined(best, ',', firstCell) + "]}\n" : "}\n");
  } else if (isReadable) {  // Standard error has told of the others.
    out << "line " << row.line << ": " << board << " move "
        << cli::printable(cli::lowerCase(row.move)) << ": " << nameOf(mistake.kind)
        << (mistake.detail.empty() ? "" : " (" + mistake.detail + ')')
        << "; best: " << (best.empty() ? "none" : joined(best, ' ', firstCell)) << '\n';
    hasRows = true;
  }
}

void Report::writeSummary(const Summary& summary) const {
  if (isJson) {
    out << R"({"rows":)" << summary.rows << R"(,"best":)" << summary.best() << R"(,"unreadable":)"
        << summary.unreadable() << R"(,"positions":)" << summary.answered;
    if (summary.playable) out << R"(,"of":)" << *summary.playable;
    for (const auto& [side, verdict] : summary.verdicts) {
      out << ",\"" << toChar(side) << "\":" << verdictJson(verdict, firstCell);
    }
    out << "}\n";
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

}  // namespace ttt::console
