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

BOOST_AUTO_TEST_CASE(any_other_byte_in_any_cell_is_refused) {
  for (const std::string board : {"---------", "X--XXOOO-", "-O-XOXOXX"}) {
    for (int cell = 0; cell < 9; ++cell) {
      for (int byte = 0; byte < 256; ++byte) {
        std::string text = board;
        text[cell] = static_cast<char>(byte);
        if (byte != 'X' && byte != 'O' && byte != '-') BOOST_TEST(Game{}.getBestMove(text) == -1);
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
