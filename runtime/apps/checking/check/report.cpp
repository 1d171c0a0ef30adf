#include "report.hpp"

#include <array>

#include "json.hpp"

namespace ttt::checking {
namespace {

Json asInTheFile(std::vector<int> cells, int firstCell) {
  for (int& cell : cells) cell += firstCell;
  return cells;
}

// A file writes -1 to pass. A move off the board is as it was written: a number, or "5,7".
Json gameOf(const Verdict& verdict, int firstCell) {
  Json game = Json::array();
  for (const int cell : verdict.game) {
    if (cell == kNoMove) {
      game.push_back(-1);
    } else if (cell >= 0 && cell < verdict.position.rules().cells()) {
      game.push_back(cell + firstCell);
    } else if (const auto number = cli::wholeNumber(verdict.illegalMove)) {
      game.push_back(*number);
    } else {
      game.push_back(jsonText(verdict.illegalMove));
    }
  }
  return game;
}

std::string moveText(const Json& move) {
  if (move.is_string()) return '(' + move.get<std::string>() + ')';
  return move == -1 ? "none" : move.dump();
}

// "X 4, O 0, X 8".
std::string gameText(const Verdict& verdict, int firstCell) {
  std::string text;
  Mark side = verdict.position.rules().first;
  for (const Json& move : gameOf(verdict, firstCell)) {
    text += std::string(", ") + toChar(side) + ' ' + moveText(move);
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
  Json json{{"verdict", kNames[static_cast<std::size_t>(verdict.kind)]}};
  if (verdict.kind == Verdict::Kind::Unbeaten) return json;
  if (verdict.kind == Verdict::Kind::Beaten) {
    json["game"] = gameOf(verdict, firstCell);
  } else {
    json["board"] = verdict.position.toString();
  }
  if (verdict.position.rules().first == Mark::O) json["first"] = "O";
  if (verdict.isForfeit()) json["illegal"] = true;
  return json;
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

void Report::writeRow(const reader::Reading& row, const Mistake& mistake,
                      const std::vector<int>& best) {
  const std::string board = row.position.toString();
  const bool isReadable = mistake.kind != Mistake::Kind::Unreadable;
  if (isJson) {
    Json json{{"line", row.lines.first},
              {"board", row.error.empty() ? Json(board) : Json()},
              {"move", jsonText(row.move)},
              {"verdict", nameOf(mistake.kind)}};
    if (!mistake.detail.empty()) json["detail"] = jsonText(mistake.detail);
    if (isReadable) json["best"] = asInTheFile(best, firstCell);
    out << json.dump() << '\n';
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
    Json json{{"rows", summary.rows},
              {"best", summary.best()},
              {"unreadable", summary.unreadable()},
              {"positions", summary.answered}};
    if (summary.playable) json["of"] = *summary.playable;
    for (const auto& [side, verdict] : summary.verdicts) {
      json[std::string(1, toChar(side))] = verdictJson(verdict, firstCell);
    }
    out << json.dump() << '\n';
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
