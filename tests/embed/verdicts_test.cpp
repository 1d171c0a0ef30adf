// Judging a player: `judge` in each language, against the oracle.
#include <algorithm>
#include <map>
#include <random>
#include <set>

#include "embed/formats.hpp"

using namespace embed;

namespace {

constexpr int kNever = 99;

// Two answers for each board that it can reach. It fails if it is asked about any other.
class Player {
 public:
  Player(const oracle::GridRules& rules, oracle::Grid& grid, char side, unsigned seed)
      : rules_(rules),
        grid_(grid),
        side_(side),
        random_(seed),
        slipsOneIn_(1U << (2 * (seed % 11))),
        neverLoses_(seed >= 22) {
    shortestLoss_ = explore("---------");
  }

  std::string asLine(bool optimal) const {
    std::string line = side_ + std::string(optimal ? " optimal" : " plain");
    for (const auto& [board, cells] : answers_) line.append(" " + board).append(" " + cells);
    return line + '\n';
  }

  bool isBeaten() const { return shortestLoss_ < kNever; }

  bool isImperfect() const { return !isBeaten() && !mistakes_.empty(); }

  void check(const std::string& verdict, bool optimal) const {
    BOOST_TEST_INFO_SCOPE(verdict);
    if (optimal && isImperfect()) {
      const std::string start = "imperfect " + std::to_string(answers_.size()) + ' ';
      BOOST_REQUIRE(verdict.starts_with(start));
      BOOST_TEST(mistakes_.begin()->second.contains(verdict.substr(start.size())));
      return;
    }
    if (!isBeaten()) {
      BOOST_TEST(verdict == "unbeaten " + std::to_string(answers_.size()) + ' ');
      return;
    }
    const std::string game = verdict.substr(verdict.rfind(' ') + 1);
    BOOST_TEST(std::ssize(game) == shortestLoss_);
    std::string board(9, '-');
    for (const char cell : game) {
      const bool isOurs = oracle::sideToMove(board) == side_;
      BOOST_TEST((!isOurs || support::contains(answers_.at(board), {cell})));
      board = oracle::after(board, cell - '0');
    }
    BOOST_TEST(hasLost(board));
  }

 private:
  bool hasLost(const std::string& board) const {
    return grid_.hasLine(board, (side_ == 'X') == rules_.misere ? 'X' : 'O');
  }

  // The digits of the cells that lead to this value for the mover, or to a better one.
  std::string cellsWorth(const std::string& board, int value) {
    std::string cells;
    for (const int cell : oracle::emptyCells(board)) {
      if (-grid_.solve(oracle::after(board, cell)).value >= value) cells += std::to_string(cell);
    }
    return cells;
  }

  char answer(const std::string& board) {
    const oracle::Verdict truth = grid_.solve(board);
    char cell = static_cast<char>('0' + truth.best[random_() % truth.best.size()]);
    if (random_() % slipsOneIn_ == 0) {
      const std::string cells = cellsWorth(board, neverLoses_ ? 0 : -1);
      cell = cells[random_() % cells.size()];
    }
    const std::string best = cellsWorth(board, truth.value);
    if (!support::contains(best, {cell})) {
      mistakes_[9 - oracle::emptyCells(board).size()].insert(board + ' ' + cell + ' ' + best);
    }
    return cell;
  }

  // The fewest plies from here to a loss.
  int explore(const std::string& board) {
    if (grid_.solve(board).best.empty()) return hasLost(board) ? 0 : kNever;
    if (const auto known = pliesToLoss_.find(board); known != pliesToLoss_.end())
      return known->second;
    std::vector<int> moves = oracle::emptyCells(board);
    if (oracle::sideToMove(board) == side_) {
      answers_[board] = {answer(board), answer(board)};
      moves = {answers_[board][0] - '0', answers_[board][1] - '0'};
    }
    int fewest = kNever;
    for (const int cell : moves) fewest = std::min(fewest, 1 + explore(oracle::after(board, cell)));
    return pliesToLoss_[board] = fewest;
  }

  oracle::GridRules rules_;
  oracle::Grid& grid_;
  char side_;
  std::mt19937 random_;
  unsigned slipsOneIn_;
  bool neverLoses_;
  std::map<std::string, int> pliesToLoss_;
  int shortestLoss_ = kNever;
  std::map<std::size_t, std::set<std::string>> mistakes_;  // by the number of marks
  std::map<std::string, std::string> answers_;
};

std::vector<Player> playersOf(const oracle::GridRules& rules) {
  std::vector<Player> players;
  for (unsigned seed = 0; seed < 28; ++seed) {
    players.emplace_back(rules, oracleFor(rules), seed % 2 == 0 ? 'X' : 'O', seed);
  }
  const auto beaten = std::ranges::count_if(players, &Player::isBeaten);
  const auto imperfect = std::ranges::count_if(players, &Player::isImperfect);
  BOOST_TEST((beaten > 2 && imperfect > 2 && beaten + imperfect < 26));
  return players;
}

struct Judges : Formats {
  // It must find a shortest loss and the earliest mistake, and ask only what can be reached.
  void checkJudge(const Language& language, const std::string& compile = "") const {
    static const std::map<std::string, std::vector<Player>> kPlayers{
        {"plain", playersOf({})}, {"misere", playersOf({3, 3, 3, true})}};
    output("mkdir plain; cd plain\n" + language.build);
    output("mkdir misere; cd misere; OPTIONS=--misere\n" + language.build);
    output(compile);
    for (const auto& [game, players] : kPlayers) {
      std::string input;
      for (const Player& player : players) input += player.asLine(false) + player.asLine(true);
      const auto verdicts = support::split(output("cd " + game + '\n' + language.ask, input), '\n');
      BOOST_REQUIRE(verdicts.size() == 2 * players.size());
      for (std::size_t i = 0; i < verdicts.size(); ++i) {
        players[i / 2].check(verdicts[i], i % 2 == 1);
      }
    }
  }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(verdicts, Judges)

BOOST_AUTO_TEST_CASE(in_python, *needs("python3")) {
  checkJudge({"ttt-gen --format python $OPTIONS --output ttt.py; cp ../verdicts.py .",
              "python3 -B verdicts.py"});
}

BOOST_AUTO_TEST_CASE(in_javascript, *needs("node")) {
  checkJudge(
      {"ttt-gen --format js $OPTIONS --output ttt.mjs; cp ../verdicts.mjs .", "node verdicts.mjs"});
}

BOOST_AUTO_TEST_CASE(in_java, *needs("javac java")) {
  checkJudge(inJavaPackage("Verdicts"), kJavac + "{plain,misere}/*.java");
}

BOOST_AUTO_TEST_SUITE_END()
