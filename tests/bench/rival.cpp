// Usage: bench_rival [GAMES [NODES]]
// Very hard beside Debian's fairy-stockfish: the time to prove the empty 6x6, and a match of GAMES
// games on each of two boards. With NODES there is only the match, and the rival searches so many
// nodes a move in place of 0.3 s, which gives the same games on a busy machine.
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "stopwatch.hpp"
#include "ttt/threats/solver.hpp"

namespace {

using std::to_string;
using namespace ttt;

// A game of drops with pieces that cannot move, in the form of the rival's file of variants.
std::string variantFor(const Rules& rules) {
  std::string board = to_string(rules.columns);
  for (int row = 1; row < rules.rows; ++row) board += '/' + to_string(rules.columns);
  const std::string hands =
      std::string(rules.cells() / 2, 'P') + std::string(rules.cells() / 2, 'p');
  return "[inarow]\nmaxRank = " + to_string(rules.rows) +
         "\nmaxFile = " + to_string(rules.columns) + "\nconnectN = " + to_string(rules.inARow) +
         "\nstartFen = " + board + '[' + hands +
         "] w - - 0 1\nimmobile = p\npieceDrops = true\ndoubleStep = false\ncastling = false\n"
         "stalemateValue = draw\nimmobilityIllegal = false\nnMoveRule = 0\n";
}

// fairy-stockfish with its default options, which speaks UCI through two pipes.
class Rival {
 public:
  explicit Rival(const Rules& rules) : columns_(rules.columns) {
    start();
    const auto file = std::filesystem::temp_directory_path() / ("ttt-rival-" + to_string(process_));
    std::ofstream(file) << variantFor(rules);
    ask("uci\nsetoption name VariantPath value " + file.string() +
            "\nsetoption name UCI_Variant value inarow\nisready",
        "readyok");
    std::filesystem::remove(file);
  }
  Rival(const Rival&) = delete;
  Rival& operator=(const Rival&) = delete;
  ~Rival() {
    std::fclose(commands_);  // It quits at the end of its input.
    ::waitpid(process_, nullptr, 0);
    std::fclose(answers_);
  }

  /// All that it says, up to the end of the line that starts with `last`.
  std::string ask(const std::string& commands, const std::string& last) {
    std::fprintf(commands_, "%s\n", commands.c_str());
    std::fflush(commands_);
    std::string said;
    for (std::array<char, 4096> line{}; !std::string(line.data()).starts_with(last);
         said += line.data()) {
      if (std::fgets(line.data(), line.size(), answers_) == nullptr) {
        throw std::runtime_error("fairy-stockfish is not installed, or has stopped");
      }
    }
    return said;
  }

  int moveAfter(const std::vector<int>& played, const std::string& limit) {
    std::string commands = "position startpos moves";
    for (const int cell : played) {
      commands += std::string(" P@") + static_cast<char>('a' + cell % columns_) +
                  to_string(cell / columns_ + 1);
    }
    const std::string start = "bestmove P@";
    const std::string said = ask(commands + "\ngo " + limit, "bestmove");
    if (said.rfind(start) == std::string::npos) throw std::runtime_error("no move in: " + said);
    const std::string square = said.substr(said.rfind(start) + start.size(), 2);
    return columns_ * (square[1] - '1') + square[0] - 'a';
  }

 private:
  void start() {
    std::array<int, 2> in{};
    std::array<int, 2> out{};
    if (::pipe(in.data()) != 0 || ::pipe(out.data()) != 0 || (process_ = ::fork()) < 0) {
      throw std::runtime_error("cannot start fairy-stockfish");
    }
    if (process_ == 0) {
      ::dup2(in[0], STDIN_FILENO);
      ::dup2(out[1], STDOUT_FILENO);
      ::close(in[1]);
      ::execlp("sh", "sh", "-c", "PATH=$PATH:/usr/games exec fairy-stockfish", nullptr);
      std::_Exit(127);
    }
    ::close(in[0]);
    ::close(out[1]);
    commands_ = ::fdopen(in[1], "w");
    answers_ = ::fdopen(out[0], "r");
  }

  int columns_;
  pid_t process_ = 0;
  std::FILE* commands_ = nullptr;
  std::FILE* answers_ = nullptr;
};

// Each of our runs starts from nothing, and includes making the solver.
void timeTheProof(const Rules& rules) {
  const double ours = medianSecondsFor(21, [&] {
    threats::Solver solver(rules);
    const Position empty(rules);
    if (solver.valueOf(empty, solver.bestMove(empty).value()).value().value != 1) {
      throw std::runtime_error("the win was not proved");
    }
  });
  Rival rival(rules);
  std::string said;
  const double theirs =
      secondsFor([&] { said = rival.ask("position startpos\ngo mate 18", "bestmove"); });
  if (said.find("score mate") == std::string::npos)
    throw std::runtime_error("the rival found no win");
  std::printf(
      "Proving the empty %s with %d: ttt %.2f ms, fairy-stockfish %.0f ms, %.0f times as fast\n",
      rules.shape().c_str(), rules.inARow, 1e3 * ours, 1e3 * theirs, theirs / ours);
}

class Match {
 public:
  Match(const Rules& rules, std::string limit)
      : rules_(rules), limit_(std::move(limit)), solver_(rules), rival_(rules) {}

  // Each opening is two cells picked at random, and is played from both sides.
  void play(int games) {
    int wins = 0;
    int losses = 0;
    for (int game = 0; game < games; ++game) {
      Random random(game / 2);
      std::vector<int> played = Position(rules_).legalMoves();
      random.shuffle(played);
      played.resize(2);
      const Mark ours = game % 2 == 0 ? Mark::X : Mark::O;
      const Mark winner = playOn(played, ours, random);
      wins += winner == ours ? 1 : 0;
      if (winner != opponentOf(ours)) continue;
      ++losses;
      std::printf("  lost as %c:", toChar(ours));
      for (const int cell : played) std::printf(" %d", cell);
      std::printf("\n");
    }
    std::printf(
        "%s with %d, the rival at %s: %d wins, %d losses, %d ties; our slowest move %.0f ms\n",
        rules_.shape().c_str(), rules_.inARow, limit_.c_str(), wins, losses, games - wins - losses,
        1e3 * slowest_);
    std::fflush(stdout);
  }

 private:
  // Adds the rest of the game to `played`, and gives the winner.
  Mark playOn(std::vector<int>& played, Mark ours, Random random) {
    rival_.ask("ucinewgame\nisready", "readyok");
    Position position(rules_);
    for (const int cell : played) position = position.after(cell);
    while (!position.isOver()) {
      const int cell = position.sideToMove() == ours ? ourMove(position, random.fork(played.size()))
                                                     : rival_.moveAfter(played, limit_);
      position.checkLegal(cell);
      position = position.after(cell);
      played.push_back(cell);
    }
    return position.winner();
  }

  int ourMove(const Position& position, Random random) {
    int cell = 0;
    slowest_ =
        std::max(slowest_, secondsFor([&] { cell = solver_.bestMove(position, random).value(); }));
    return cell;
  }

  Rules rules_;
  std::string limit_;
  threats::Solver solver_;
  Rival rival_;
  double slowest_ = 0;
};

}  // namespace

int main(int argc, char** argv) try {
  const int games = argc > 1 ? std::stoi(argv[1]) : 100;
  const std::string limit = argc > 2 ? "nodes " + to_string(std::stoi(argv[2])) : "movetime 300";
  if (argc <= 2) timeTheProof({6, 6, 4});
  for (const Rules& rules : {Rules{8, 8, 5}, Rules{6, 6, 4}}) Match(rules, limit).play(games);
} catch (const std::exception& error) {
  std::fprintf(stderr, "bench_rival: %s\n", error.what());
  return 1;
}
