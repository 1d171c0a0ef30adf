#include <set>
#include <sstream>
#include <type_traits>

#include "oracle/naive_grid.hpp"
#include "support/checks.hpp"
#include "ttt/game.hpp"

using ttt::Board;
using ttt::BoardStatus;
using ttt::Flaw;
using ttt::Game;
using ttt::Mark;

static_assert(Game{}.getBestMove("X--XXOOO-") == 8);
static_assert(Game{}.getBestMove("--OXXO--X") == 0);
static_assert(Game{}.getBestMove("XXXOO----") == -1);
static_assert(Game{}.evaluate("XX-OO-X-O").plies == 1);
static_assert(Board::parse("X-OXO-O-X")->toString() == "|X O|\n|XO |\n|O X|\n");
static_assert(Game{Mark::O}.getBestMove("OX--OOX-X") == 3);
static_assert(Game{}.analyze("XX-OO-X-O").moves[2].plies == 2);
static_assert(Game{Mark::O}.chooseMove("OO-XX----", ttt::Level::Easy, 1) == 2);
static_assert(Game{}.chooseMove("---------", static_cast<ttt::Level>(3), 1) == -1);
static_assert(Board().after(4).text() == "----X----");
static_assert(std::is_same_v<ttt::TicTacToeBoard, Board>);
static_assert(std::is_same_v<decltype(ttt::Dictionary{}.find(Board())),
                             std::optional<ttt::Dictionary::Entry>>);
static_assert(!ttt::Dictionary{}.find(*Board::parse("XXXOO----")));
static_assert(sizeof(ttt::table::kEntries) + sizeof(ttt::table::kIndex) +
                  sizeof(ttt::detail::kBitsInByte) + sizeof(ttt::detail::kDigitOfCharacter) <=
              24'000);

namespace {

// The table's wins against every line of play, times 8 * 6 * 4 * 2 as X or 9 * 7 * 5 * 3 as O.
int weightedWins(const std::string& board, char table, int weight) {
  const oracle::Grid grid;
  BOOST_REQUIRE(!grid.hasLine(board, table == 'X' ? 'O' : 'X'));
  if (grid.hasLine(board, table)) return weight;
  const std::vector<int> moves = oracle::emptyCells(board);
  if (moves.empty()) return 0;
  if (oracle::sideToMove(board) == table) {
    return weightedWins(oracle::after(board, Game{}.getBestMove(board)), table, weight);
  }
  int wins = 0;
  for (const int cell : moves) {
    wins +=
        weightedWins(oracle::after(board, cell), table, weight / static_cast<int>(moves.size()));
  }
  return wins;
}

std::vector<int> cellsOfLines(const std::string& board) {
  std::set<int> cells;
  for (const std::string line : {"012", "345", "678", "036", "147", "258", "048", "246"}) {
    const std::string marks{board[line[0] - '0'], board[line[1] - '0'], board[line[2] - '0']};
    if (marks == "XXX" || marks == "OOO")
      cells.insert({line[0] - '0', line[1] - '0', line[2] - '0'});
  }
  return {cells.begin(), cells.end()};
}

// `board` is one that X opened and a game can reach; `text` is the same as `game` shows it.
void checkAnalysis(const Game& game, const std::string& text, const std::string& board, char mover,
                   oracle::Grid& grid) {
  const ttt::Analysis found = game.analyze(text);
  const oracle::Verdict verdict = grid.solve(board);
  BOOST_TEST((found.value == verdict.value && found.plies == verdict.plies));
  BOOST_TEST(std::vector(found.best.begin(), found.best.end()) == verdict.best);
  BOOST_TEST(std::vector(found.line.begin(), found.line.end()) == cellsOfLines(text));
  BOOST_TEST(toChar(found.winner) == (found.line.empty() ? '-' : text[found.line[0]]));
  BOOST_TEST(toChar(found.toMove) == (verdict.best.empty() ? '-' : mover));
  BOOST_TEST(found.moves.size() == (verdict.best.empty() ? 0 : oracle::emptyCells(board).size()));
  for (const ttt::MoveValue& move : found.moves) {
    const oracle::Verdict& reply = grid.solve(oracle::after(board, move.cell));
    BOOST_TEST((move.value == -reply.value && move.plies == reply.plies + 1));
  }
}

}  // namespace

BOOST_AUTO_TEST_SUITE(classic)

BOOST_AUTO_TEST_CASE(every_board_agrees_with_minimax) {
  oracle::Grid grid;
  int code = 0;
  for (const std::string& text : oracle::allBoards(9)) {
    BOOST_TEST_INFO_SCOPE(text);
    const Board board = Board::parse(text).value();
    const ttt::Evaluation found = Game{}.evaluate(text);
    BOOST_TEST(board.code() == code++);
    BOOST_TEST(grid.accepts(text, Game{}.getBestMove(text)));
    BOOST_TEST(found.move == Game{}.getBestMove(text));
    if (!grid.all().contains(text)) {
      BOOST_TEST((found.status == BoardStatus::Unreachable && found.flaw != Flaw::None));
      continue;
    }
    const oracle::Verdict& verdict = grid.solve(text);
    BOOST_TEST(
        (found.status == (verdict.best.empty() ? BoardStatus::Finished : BoardStatus::Playable)));
    BOOST_TEST(found.value == verdict.value);
    BOOST_TEST(found.plies == verdict.plies);
    BOOST_TEST((board.flaw() == Flaw::None));
    BOOST_TEST(board.isFinished() == verdict.best.empty());
    BOOST_TEST(board.isTie() == (verdict.best.empty() && verdict.value == 0));
    BOOST_TEST(toChar(board.sideToMove()) == oracle::sideToMove(text));
    BOOST_TEST((board.winner() == Mark::X) == grid.hasLine(text, 'X'));
    BOOST_TEST((board.winner() == Mark::O) == grid.hasLine(text, 'O'));
  }
  BOOST_TEST(code == 19'683);
}

BOOST_AUTO_TEST_CASE(the_whole_opponent_agrees_with_minimax_for_either_opener) {
  using ttt::Level;
  oracle::Grid grid;
  std::uint64_t seed = 0;
  for (const Mark first : {Mark::X, Mark::O}) {
    const Game game(first);
    const auto shown = [&](const std::string& text) {
      return first == Mark::X ? text : oracle::swapped(text);
    };
    for (const std::string& board : oracle::allBoards(9)) {
      const std::string text = shown(board);
      BOOST_TEST_INFO_SCOPE(text);
      BOOST_TEST(std::string_view(Board::parse(text).value().text()) == text);
      BOOST_TEST(grid.accepts(board, game.getBestMove(text)));
      BOOST_TEST(grid.accepts(board, game.chooseMove(text, Level::VeryHard, ++seed)));
      const bool isReachable = grid.all().contains(board);
      BOOST_TEST((game.analyze(text).status != BoardStatus::Unreachable) == isReachable);
      if (isReachable)
        checkAnalysis(game, text, board, shown({oracle::sideToMove(board)})[0], grid);
      const int plies = isReachable ? grid.solve(board).plies : 0;
      for (const auto& [level, sight] : {std::pair{Level::Easy, 1}, {Level::Hard, 3}}) {
        const int move = game.chooseMove(text, level, seed);
        BOOST_TEST((plies <= sight ? grid.accepts(board, move) : board.at(move) == '-'));
      }
    }
  }
  BOOST_TEST((Game{Mark::O}.analyze("X--------").flaw == Flaw::TooManyX));
  BOOST_TEST((Game{Mark::O}.analyze("OO-------").flaw == Flaw::TooManyO));
  BOOST_TEST((Game{Mark::O}.analyze("OOOXXX---").flaw == Flaw::PlayAfterWin));
  BOOST_TEST((Game{}.analyze("X").status == BoardStatus::Malformed));
}

BOOST_AUTO_TEST_CASE(never_loses_and_wins_most_often_against_random_moves) {
  BOOST_TEST(weightedWins("---------", 'X', 384) == 2 * 191);
  BOOST_TEST(weightedWins("---------", 'O', 945) == 866);
}

BOOST_AUTO_TEST_CASE(says_why_a_board_is_bad) {
  for (const char* text : {"", "X--XXOOO", "X--XXOOO--", "X--XQOOO-", "x--xxooo-"}) {
    BOOST_TEST((Game{}.evaluate(text).status == BoardStatus::Malformed));
    BOOST_TEST(Game{}.getBestMove(text) == -1);
  }
  BOOST_TEST((Game{}.evaluate("XX-------").flaw == Flaw::TooManyX));
  BOOST_TEST((Game{}.evaluate("O--------").flaw == Flaw::TooManyO));
  BOOST_TEST((Game{}.evaluate("XXXOOO---").flaw == Flaw::PlayAfterWin));
}

BOOST_AUTO_TEST_CASE(a_dot_is_an_empty_cell_and_any_other_byte_is_refused) {
  for (const std::string board : {"---------", "X--XXOOO-", "-O-XOXOXX"}) {
    for (int cell = 0; cell < 9; ++cell) {
      for (int byte = 0; byte < 256; ++byte) {
        std::string text = board;
        text[cell] = static_cast<char>(byte);
        std::string plain = text;
        if (byte == '.') plain[cell] = '-';
        const bool isCell = support::contains("XO-", plain.substr(cell, 1));
        BOOST_TEST(Game{}.getBestMove(text) == (isCell ? Game{}.getBestMove(plain) : -1));
      }
    }
  }
  BOOST_TEST(Game{}.getBestMove("?????????") == -1);
}

BOOST_AUTO_TEST_CASE(the_index_leads_to_each_entry_and_to_nothing_else) {
  const ttt::Dictionary dictionary;
  const auto* next = dictionary.begin();
  for (unsigned code = 0; code <= 0xFFFF; ++code) {
    const auto entry = dictionary.find(static_cast<ttt::BoardCode>(code));
    if (!entry) continue;
    BOOST_REQUIRE((next != dictionary.end() && next->code == code));
    BOOST_REQUIRE((entry->code == code && entry->move == next->move &&
                   entry->value == next->value && entry->plies == next->plies));
    ++next;
  }
  BOOST_TEST(next - dictionary.begin() == 4520);
}

BOOST_AUTO_TEST_CASE(a_board_can_be_streamed) {
  std::ostringstream text;
  text << Board().after(4).after(2).toString();
  BOOST_TEST(text.str() == "|  O|\n| X |\n|   |\n");
}

BOOST_AUTO_TEST_SUITE_END()
