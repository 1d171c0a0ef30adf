#include "ttt/spelling/spelling.hpp"

#include "oracle/naive_cube.hpp"
#include "spelling/styles.hpp"
#include "support/checks.hpp"

using namespace ttt::spelling;

namespace {

using Cases = std::vector<std::pair<std::string, std::string>>;

const Notation kUsual{};

// "<a><b>"
std::string shown(const Fields& fields) {
  std::string text;
  for (const Field& field : fields) text += '<' + field.text + '>';
  return text;
}

// The cells, and after a colon what follows them.
std::string spelt(std::string_view text, After after = After::Anything) {
  const Expected<Spelling> found = spell(text, kUsual, after);
  if (!found) return "none";
  std::string cells;
  for (const Token& cell : found->cells) cells += cell.text;
  return cells + ':' + shown(found->rest);
}

std::string boardOrError(const std::string& text, const Notation& notation = kUsual) {
  const Expected<Spelling> found = spell(withPlainFrame(text), notation, After::Anything);
  const Expected<std::string> board = found ? notation.plainBoardOf(found->alone()) : found.error();
  return board ? *board : board.error().message;
}

void checkStyles(const std::string& board, const std::vector<styles::Style>& all) {
  for (const styles::Style& style : all) {
    styles::forEachSpelling(board, style, [&](const std::string& text, const std::string&) {
      BOOST_TEST(boardOrError(text) == board, text);
    });
  }
}

}  // namespace

BOOST_AUTO_TEST_SUITE(spellings)

BOOST_AUTO_TEST_CASE(text_is_cut_into_fields) {
  BOOST_TEST(shown(splitFields(R"(X /"a,b"\n[1, 2])")) == "<X ><a,b><1>< 2>");
  BOOST_TEST(shown(splitColumns(R"(a/b;"c;""d""";)", ';')) == R"(<a/b><c;"d"><>)");
  BOOST_TEST(shown(splitItems("[[1, ']'], 'a' (2)]")) == "<[1, ']']><a><(2)>");
  BOOST_TEST(shown(kUsual.wordsOf(splitFields(" 1.0 0.0e+00, 2 "))) == "<1><0><2>");
  BOOST_TEST((leavesListOpen("[[X, O], [") && !leavesListOpen("[X], [")));
  BOOST_TEST((isList(" [X, (O)] ") && !isList("[X], [O]")));
}

BOOST_AUTO_TEST_CASE(the_escapes_of_json_are_undone) {
  BOOST_TEST(shown(splitFields(R"("\u0058\/\"\\\t\u00e9\u07ff\u0800\u274C\ud83d\udd34")")) ==
             "<X/\"\\\t\u00e9\u07ff\u0800\u274C\U0001F534>");
  BOOST_TEST(shown(splitFields(R"("a\q","\u12","b\")")) == R"(<a\q><\u12><b\>)");
}

BOOST_AUTO_TEST_CASE(each_layout_gives_its_cells_and_what_follows) {
  for (const auto& [text, expected] : Cases{{R"("x,b,o",8)", "xbo:<8>"},
                                            {"|X O|", "X O:"},
                                            {"|X|", "X:"},
                                            {"X   O", "X O:"},
                                            {"| X   O |", "X O:"},
                                            {"XX  O", "none"},
                                            {" X |   | O ", "X O:"},
                                            {"X  |   | O ", "X      O :"},
                                            {"X  /XXO/OO ,8", "X  XXOOO :<8>"},
                                            {"X  , XXO, OO ", "X  XXOOO :"},
                                            {"1,0,0,1,1,2,2,2,0,1", "none"},
                                            {"x,Q,o", "none"},
                                            {"X-- XXO OO-,note", "X--XXOOO-:<note>"},
                                            {"X--/XX/OOO-", "none"},
                                            {"|X--|\n+---+\nX X O\nOO-,8", "X--XXOOO-:<8>"},
                                            {"X--\nXXO", "none"}}) {
    BOOST_TEST(spelt(text) == expected, text << " gave " << spelt(text));
  }
  BOOST_TEST(spelt("1,0,0,1,1,2,2,2,0,1", After::Move) == "100112220:<1>");
}

BOOST_AUTO_TEST_CASE(a_grid_may_have_a_frame) {
  for (const std::string grid :
       {"┌───┬───┬───┐\n│ X │   │   │\n│   │ O │   │\n│   │ X │   │\n└───┴───┴───┘",
        "  ---------\n  | X . . |\n  | . O . |\n  | . X . |\n  ---------", "X|_|_\n_|O|_\n |X| "}) {
    BOOST_TEST(boardOrError(grid) == "X---O--X-", grid << " gave " << boardOrError(grid));
  }
}

BOOST_AUTO_TEST_CASE(a_refusal_names_its_cause) {
  for (const auto& [text, cause] : Cases{{"X--XXOOO", "8 cells, where 9 or 27 are needed"},
                                         {"X--XQOOO-", "'Q' at position 5"},
                                         {"X0X0X0000", "0 could be a nought or an empty cell"},
                                         {"100312220", "the number 3 at position 4"},
                                         {"X23XXOOO8", "the number 8 at position 9"},
                                         {"x.2XXOOO-", "the number 2 at position 3"},
                                         {"X,-,-,X,X,O,O,O,", "stray separator"},
                                         {"X . .\nO O\n. . X", "is a cell missing?"},
                                         {"['X--', 'XXO', 'OO-'", "never closed"},
                                         {"B...X....", "'B' could be a player"},
                                         {"x,e,b,b,b,b,b,b,b", "--marks"},
                                         {"b   X    ", "--marks"},
                                         {"B,null,X,null,null,null,null,null,null", "--marks"},
                                         {"XBbbbbbbb", "--marks"},
                                         {std::string(16, '-'), "--rows and --columns"},
                                         {std::string(64, '-'), "--game 4x4x4 or --game 8x8"}}) {
    CHECK_CONTAINS(boardOrError(text), cause);
  }
}

BOOST_AUTO_TEST_CASE(the_rules_say_which_boards_there_are) {
  BOOST_TEST(boardOrError("x.o./.x../....", {{.columns = 4}, false}) == "X-O--X------");
  CHECK_CONTAINS(boardOrError(std::string(27, '-'), {{}, false}), "27 cells, where 9 are");
  BOOST_TEST(boardOrError("B...X....", {.marks = {"X", "B", "."}}) == "O---X----");
  BOOST_TEST(boardOrError("X12XX0OO8") == "X--XXOOO-");
  BOOST_TEST(boardOrError("x._XX0oO-") == "X--XXOOO-");
}

BOOST_AUTO_TEST_CASE(random_boards_survive_every_spelling) {
  std::mt19937 random(5);
  for (int round = 0; round < support::rounds(12); ++round) {
    const std::string board = oracle::randomBoard(random, 9, (round + 4) % 6);
    checkStyles(board, styles::kOneLineStyles);
    checkStyles(board, styles::kManyLineStyles);
    checkStyles(oracle::randomBoard(random, 27, 27 - 2 * round), styles::kOneLineStyles);
  }
}

BOOST_AUTO_TEST_SUITE_END()
