#include "embed/judge.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <map>
#include <set>
#include <string_view>
#include <tuple>

#include "support/files.hpp"

namespace embed {
namespace {

using std::to_string;

constexpr int kWholeGame = 99;
constexpr std::size_t kSeeds = 600;

// The plies that easy, hard and very hard see, each entry as likely as the others.
const std::array<std::vector<int>, 3> kSights{{{1, 1, 2}, {3}, {kWholeGame}}};

// To be blocked, two wins, a fork to be made, one to be seen coming, lost anyway, and open.
const std::vector<Question> kSeededPositions{{"XX--O----"}, {"OO--X----", 'O'}, {"XX-XOO-O-"},
                                             {"XO--X---O"}, {"X---O---X"},      {"XO-X-----"},
                                             {"----X----"}, {"---------", 'O'}};

struct Move {
  int cell = 0;
  int value = 0;
  int plies = 0;
};

struct Answer {
  int best = 0;
  std::array<int, 3> byLevel{};
  std::string analysis;

  explicit Answer(const std::string& line) {
    char* rest = nullptr;
    best = static_cast<int>(std::strtol(line.c_str(), &rest, 10));
    for (int& cell : byLevel) cell = static_cast<int>(std::strtol(rest, &rest, 10));
    analysis = *rest == ' ' ? rest + 1 : rest;
  }
};

char other(char mark) { return mark == 'X' ? 'O' : 'X'; }

template <class Items, class Text>
std::string jsonList(const Items& items, Text text) {
  std::string list;
  for (const auto& item : items) list += (list.empty() ? "" : ",") + text(item);
  return '[' + list + ']';
}

std::set<int> cellsInLines(const oracle::GridRules& rules, const std::string& board) {
  std::set<int> found;
  for (int start = 0; start < std::ssize(board); ++start) {
    for (const auto& [down, across] : {std::pair{0, 1}, {1, 0}, {1, 1}, {1, -1}}) {
      std::vector<int> run;
      for (int row = start / rules.columns, column = start % rules.columns;
           row < rules.rows && column >= 0 && column < rules.columns && board[start] != '-' &&
           board[row * rules.columns + column] == board[start];
           row += down, column += across) {
        run.push_back(row * rules.columns + column);
      }
      if (std::ssize(run) >= rules.inARow) found.insert(run.begin(), run.end());
    }
  }
  return found;
}

// All that is true of one question.
struct Truth {
  std::string board;
  bool reachable = false;
  bool bothHaveLines = false;
  char mover = 'X';
  int status = 0;  // As in C.
  std::set<int> line;
  std::vector<Move> moves;

  Truth(const oracle::GridRules& rules, oracle::Grid& grid, const Question& question)
      : board(question.board), line(cellsInLines(rules, board)) {
    std::string xOpens = board;
    for (char& mark : xOpens) mark = mark == '-' || question.first == 'X' ? mark : other(mark);
    mover = oracle::sideToMove(xOpens) == 'X' ? question.first : other(question.first);
    bothHaveLines = grid.hasLine(board, 'X') && grid.hasLine(board, 'O');
    if (oracle::emptyCells(board).empty()) status = 3;
    if (!line.empty()) status = grid.hasLine(board, 'X') != rules.misere ? 1 : 2;
    // 4x4 has too many games to list, but some game reaches any board with fair counts and no line.
    const auto lead = std::ranges::count(xOpens, 'X') - std::ranges::count(xOpens, 'O');
    reachable =
        board.size() == 16 ? line.empty() && (lead == 0 || lead == 1) : grid.all().contains(xOpens);
    if (!reachable || status != 0) return;
    for (const int cell : oracle::emptyCells(board)) {
      const oracle::Verdict& reply = grid.solve(oracle::after(xOpens, cell));
      moves.push_back({cell, -reply.value, reply.plies + 1});
    }
  }

  std::vector<Move> bestWithin(int sight) const {
    const auto worth = [sight](const Move& move) {
      return move.plies > sight ? std::pair{0, 0} : std::pair{move.value, -move.value * move.plies};
    };
    std::vector<Move> best;
    for (const Move& move : moves) {
      const auto isBetter = [&](const Move& rival) { return worth(rival) > worth(move); };
      if (std::ranges::none_of(moves, isBetter)) best.push_back(move);
    }
    return best;
  }

  std::map<int, double> chances(std::size_t level) const {
    std::map<int, double> byCell;
    for (const int sight : kSights[level]) {
      const auto best = bestWithin(sight);
      const auto ways = static_cast<double>(best.size() * kSights[level].size());
      for (const Move& move : best) byCell[move.cell] += 1 / ways;
    }
    return byCell;
  }

  bool allows(std::size_t level, int cell) const {
    return moves.empty() ? cell == -1 : chances(level).contains(cell);
  }

  std::string asJson() const {
    if (!reachable) return "unreachable";
    const auto outcome = [](const Move& move) {
      return R"("value":)" + to_string(move.value) + R"(,"plies":)" + to_string(move.plies);
    };
    const auto object = [&](const Move& move) {
      return R"({"cell":)" + to_string(move.cell) + ',' + outcome(move) + '}';
    };
    const std::string start = R"({"board":")" + board + R"(","status":")" +
                              std::array{"playing", "x-won", "o-won", "tie"}[status] + '"';
    if (status != 0) {
      return start + R"(,"line":)" + jsonList(line, [](int cell) { return to_string(cell); }) + '}';
    }
    const auto best = bestWithin(kWholeGame);
    return start + R"(,"to_move":")" + mover + "\"," + outcome(best.front()) + R"(,"best":)" +
           jsonList(best, [](const Move& move) { return to_string(move.cell); }) +
           R"(,"line":[],"moves":)" + jsonList(moves, object) + '}';
  }

  std::string asC() const {
    unsigned bits = 0;
    for (const int cell : line) bits |= 1U << cell;
    std::string text = to_string(status) + ' ' + to_string(bits) + ' ';
    for (const Move& move : moves) {
      text +=
          to_string(move.cell) + '=' + to_string(move.value) + ':' + to_string(move.plies) + ',';
    }
    return text;
  }
};

std::string boardOf(const oracle::GridRules& rules, std::size_t code) {
  std::string board(static_cast<std::size_t>(rules.rows * rules.columns), '-');
  for (std::size_t cell = 0; code != 0; ++cell, code /= 3) board[cell] = "-XO"[code % 3];
  return board;
}

bool isRight(const Truth& truth, Dialect dialect, const Answer& answer) {
  for (std::size_t level = 0; level < kSights.size(); ++level) {
    if (!truth.allows(level, answer.byLevel[level])) return false;
  }
  if (!truth.allows(2, answer.best)) return false;
  if (dialect == Dialect::Json) return answer.analysis == truth.asJson();
  if (truth.bothHaveLines) return answer.analysis.substr(1) == truth.asC().substr(1);
  return answer.analysis == truth.asC();
}

std::string_view afterBestMove(std::string_view answer) { return answer.substr(answer.find(' ')); }

}  // namespace

oracle::Grid& oracleFor(const oracle::GridRules& rules) {
  static std::map<std::tuple<int, int, int, bool>, oracle::Grid> solved;
  return solved.try_emplace({rules.rows, rules.columns, rules.inARow, rules.misere}, rules)
      .first->second;
}

std::vector<Question> everyBoard(const oracle::GridRules& rules, std::size_t mostBoards) {
  const auto count = static_cast<std::size_t>(std::lround(std::pow(3, rules.rows * rules.columns)));
  // A step that is a multiple of 3 would never fill the first cell.
  const std::size_t step = count <= mostBoards ? 1 : count / mostBoards / 3 * 3 + 2;
  std::vector<Question> questions;
  for (std::size_t code = 0; code < count; code += step) {
    for (const char first : {'X', 'O'}) questions.push_back({boardOf(rules, code), first, code});
  }
  return questions;
}

std::vector<Question> manySeeds() {
  std::vector<Question> questions;
  for (const Question& position : kSeededPositions) {
    for (std::size_t seed = 0; seed < kSeeds; ++seed) {
      questions.push_back({position.board, position.first, seed});
    }
  }
  return questions;
}

std::string asInput(const std::vector<Question>& questions) {
  std::string input;
  for (const auto& [board, first, seed] : questions) {
    input += board + ' ' + first + ' ' + to_string(seed) + '\n';
  }
  return input;
}

std::string firstMistake(const oracle::GridRules& rules, Dialect dialect,
                         const std::vector<Question>& questions, const std::string& output,
                         const std::string& passed) {
  const auto lines = support::split(output, '\n');
  if (lines.size() != questions.size()) return to_string(lines.size()) + " answers";
  const auto others = support::split(passed, '\n');
  oracle::Grid& grid = oracleFor(rules);
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (!others.empty() && lines[i] == others.at(i)) continue;
    if (!others.empty() && afterBestMove(lines[i]) != afterBestMove(others[i])) {
      return asInput({questions[i]}) + lines[i] + "\ndiffers from\n" + others[i];
    }
    const Truth truth(rules, grid, questions[i]);
    if (isRight(truth, dialect, Answer(lines[i]))) continue;
    return asInput({questions[i]}) + lines[i] + "\nis wrong for\n" + truth.asJson();
  }
  return "";
}

std::string firstWrongMove(const oracle::GridRules& rules, const std::string& output) {
  const auto boards = oracle::allBoards(rules.rows * rules.columns);
  const auto lines = support::split(output, '\n');
  if (lines.size() != boards.size()) return to_string(lines.size()) + " answers";
  oracle::Grid& grid = oracleFor(rules);
  for (std::size_t i = 0; i < boards.size(); ++i) {
    if (!grid.accepts(boards[i], std::stoi(lines[i]))) return boards[i] + ": " + lines[i];
  }
  return "";
}

std::string firstBias(const std::string& output) {
  constexpr std::size_t kFewSeeds = 10;
  const auto lines = support::split(output, '\n');
  oracle::Grid& grid = oracleFor({});
  for (std::size_t i = 0; i < kSeededPositions.size(); ++i) {
    for (std::size_t level = 0; level < kSights.size(); ++level) {
      const std::string place = kSeededPositions[i].board + " at level " + to_string(level + 1);
      const auto chances = Truth({}, grid, kSeededPositions[i]).chances(level);
      std::map<int, double> counts;
      for (std::size_t seed = 0; seed < kSeeds; ++seed) {
        ++counts[Answer(lines.at(i * kSeeds + seed)).byLevel[level]];
        if (seed + 1 == kFewSeeds && counts.size() == 1 && chances.size() > 1) {
          return place + ": the first seeds all give one cell";
        }
      }
      for (const auto& [cell, chance] : chances) {
        const double expected = chance * kSeeds;
        if (std::abs(counts[cell] - expected) <= 4 * std::sqrt(expected)) continue;
        return place + ": cell " + to_string(cell) + " came " + to_string(counts[cell]) + " times";
      }
    }
  }
  return "";
}

}  // namespace embed
