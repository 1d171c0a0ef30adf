// Judging a player: `judge` in each language, and the example that grades a folder.
#include <algorithm>
#include <map>
#include <random>

#include "embed/formats.hpp"

using namespace embed;

namespace {

constexpr int kNever = 99;

// Two answers for each board that it can reach. It fails if it is asked about any other.
class Player {
 public:
  Player(const oracle::GridRules& rules, char side, unsigned seed)
      : rules_(rules),
        grid_(rules),
        side_(side),
        random_(seed),
        slipsOneIn_(1U << (2 * (seed % 11))) {
    shortestLoss_ = explore("---------");
  }

  std::string asLine() const {
    std::string line(1, side_);
    for (const auto& [board, cells] : answers_) line.append(" " + board).append(" " + cells);
    return line + '\n';
  }

  bool isBeaten() const { return shortestLoss_ < kNever; }

  void check(const std::string& verdict) const {
    BOOST_TEST_INFO_SCOPE(verdict);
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

  char answer(const std::string& board) {
    const bool slips = random_() % slipsOneIn_ == 0;
    const std::vector<int> cells = slips ? oracle::emptyCells(board) : grid_.solve(board).best;
    return static_cast<char>('0' + cells[random_() % cells.size()]);
  }

  // The fewest plies from here to a loss.
  int explore(const std::string& board) {
    if (grid_.solve(board).best.empty()) return hasLost(board) ? 0 : kNever;
    std::vector<int> moves = oracle::emptyCells(board);
    if (oracle::sideToMove(board) == side_) {
      if (!answers_.contains(board)) answers_[board] = {answer(board), answer(board)};
      moves = {answers_[board][0] - '0', answers_[board][1] - '0'};
    }
    int fewest = kNever;
    for (const int cell : moves) fewest = std::min(fewest, 1 + explore(oracle::after(board, cell)));
    return fewest;
  }

  oracle::GridRules rules_;
  oracle::Grid grid_;
  char side_;
  std::mt19937 random_;
  unsigned slipsOneIn_;
  int shortestLoss_ = kNever;
  std::map<std::string, std::string> answers_;
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(verdicts, Formats, *needs("python3 node javac java"))

BOOST_AUTO_TEST_CASE(judge_finds_a_shortest_loss_and_asks_only_what_can_be_reached) {
  for (const oracle::GridRules rules : {oracle::GridRules{}, {3, 3, 3, true}}) {
    std::vector<Player> players;
    std::string input;
    for (unsigned seed = 0; seed < 22; ++seed) {
      input += players.emplace_back(rules, seed % 2 == 0 ? 'X' : 'O', seed).asLine();
    }
    const auto beaten = std::ranges::count_if(players, &Player::isBeaten);
    BOOST_TEST((beaten > 2 && beaten < 20));
    for (const Language& language : std::vector<Language>{
             {"ttt-gen --format python $OPTIONS --output ttt.py", "python3 -B verdicts.py"},
             {"ttt-gen --format js $OPTIONS --output ttt.mjs", "node verdicts.mjs"},
             {"ttt-gen --format java $OPTIONS --output Ttt.java; javac Verdicts.java",
              "java Verdicts"}}) {
      BOOST_TEST_INFO_SCOPE(language.ask);
      build(language, "sorted", rules);
      const auto verdicts = support::split(output(language.ask, input), '\n');
      BOOST_REQUIRE(verdicts.size() == players.size());
      for (std::size_t i = 0; i < players.size(); ++i) players[i].check(verdicts[i]);
    }
  }
}

BOOST_AUTO_TEST_CASE(a_folder_is_graded_without_a_false_verdict) {
  const std::string graded = output("python3 -B examples/grading/grade.py submissions");
  for (const char* line : {"crash.py: FAIL as O: on --X------, Crashed: ZeroDivisionError(",
                           "exits.py: FAIL as X: on ---------, Crashed: its process ended\n",
                           "nameless.py: FAIL on loading, Crashed: NameError('it defines neither",
                           "one_in_nine.py: FAIL as O: beaten by X 0, O 1, ", "slow.py: PASS\n",
                           "textbook.py: PASS\n", "welcome.py: PASS\n"}) {
    CHECK_CONTAINS(graded, line);
  }
  BOOST_TEST(support::occurrences(graded, "\n") == 7);

  output("mkdir stuck");
  write("stuck/hang.py", "def get_best_move(board):\n    while True: pass\n");
  BOOST_TEST(output("python3 -B examples/grading/grade.py --seconds 3 stuck") ==
             "hang.py: FAIL as X: on ---------, Hung: no answer in 3 s\n");
}

BOOST_AUTO_TEST_SUITE_END()
