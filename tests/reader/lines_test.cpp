#include "reader/transcript.hpp"
#include "support/checks.hpp"

using Cases = std::vector<std::pair<std::string, std::string>>;

BOOST_AUTO_TEST_SUITE(reader_lines)

BOOST_AUTO_TEST_CASE(a_short_row_below_cell_columns_is_an_error) {
  for (const std::string row : {"7|", "7||", "7|||", "7|||X", "|.|||Q"}) {
    CHECK_CONTAINS(transcriptOf("id|c1|c2|c3|c4|c5|c6|c7|c8|c9\n" + row), "line 2: ");
  }
}

BOOST_AUTO_TEST_CASE(files_as_they_are_saved) {
  const std::string board = "X--XXOOO-\n";
  for (const auto& [text, expected] :
       Cases{{"\xEF\xBB\xBFX--XXOOO-\r\n\r\n  # note\r\nX--XXOOO-", board + board},
             {"X--XXOOO-\rX--XXOOO-\r", board + board},
             {"Class 7b boards\n======\n\nboard,notes\nX--XXOOO-,fine\n,\n", "skipped\n" + board},
             {"TL,TM,TR,ML,MM,MR,BL,BM,BR,class\nx,b,b,x,x,o,o,o,b,true\n,,,,,,,,,\n", board},
             {"x1,x2,x3,x4,x5,x6,x7,x8,x9,y\n1,0,0,1,1,2,2,2,0,1\n", board},
             {"id;Board\n7;X--/XXO/OO-\n", board},
             {"x,b,b,x,x,o,o,o,b,,\n", board},
             {"X--XXOOO-,X\nX--XXOOO- # mine\nX--/XXO/OO-,Bob\n", board + board + board},
             {"X--\nXXO\nOO-\nX--\nXXO\nOO-\n\nX--XXOOO-", board + board + board},
             {"   | X |   \nX--XXOOO-", "----X----\n" + board},
             {" X | O |\n   | X |\n   |   |\n", "XO--X----\n"},
             {"   \nX--XXOOO-", board},
             {"X23XX0009", board},
             {"Week 1\n------\nX to move\n3x3 boards\n2024-01-05 test\nX--XXOOO-",
              "skipped\nskipped\nskipped\nskipped\n" + board},
             {"id,a,b,c,d,e,f,g,h,i\n0,x,b,b,x,x,o,o,o,b", board},
             {"pupil,c1,c2,c3,c4,c5,c6,c7,c8,c9\n0,1,0,0,1,1,2,2,2,0", board},
             {",0,1,2,3,4,5,6,7,8\n0,1,0,0,1,1,2,2,2,0", board},
             {"1,2,3,4,5,6,7,8,9,class\nx,b,b,x,x,o,o,o,b,1", board},
             {"X--XXOOO-,8,Ann\n,,\n,,\n,,\n", board},
             {"X--XXOOO-,2024-01-05\nX--XXOOO-,0.1234567", board + board},
             {"X  , XXO, OO \nX   / XXO / OO \nX null null | X X O | O O null",
              board + board + board},
             {"X    \nX X O\nO O  ", board},
             {"[['X' ' ' ' ']\n ['X' 'X' 'O']\n ['O' 'O' ' ']]", board},
             {"[[1 0 0]\n [1 1 2]\n [2 2 0]]", board},
             {" X | None | None \n X | X | O \n O | O | None ", board},
             {"position,m0,m1,m2,m3,m4,m5,m6,m7,m8\nX--XXOOO-,0,0,0,0,0,0,0,0,1", board},
             {"a,b,c,d,e,f,g,h,i,m0,m1,m2,m3,m4,m5,m6,m7,m8\n1,0,0,1,1,2,2,2,0,0,0,0,0,0,0,0,0,1",
              board},
             {"X | - | -\n---------\nX | X | O\n---------\nO | O | -\n---------\n---------",
              board + "---------\n"},
             {"---------\n| X _ _ |\n| X X O |\n| O O _ |\n---------", board},
             {"X--------||----O----||---------", "X------------O-------------\n"},
             {"X--,---,---;;---,-O-,---;;---,---,---", "X------------O-------------\n"},
             {"```csv\nX--XXOOO-\n```\n", board},
             {"Game board:\n|X  |\n|XXO|\n|OO |\n\nIt is Foo's turn.\n", board + "skipped\n"}}) {
    BOOST_TEST(transcriptOf(text) == expected, text << " gave " << transcriptOf(text));
  }
}

BOOST_AUTO_TEST_CASE(the_rule_of_a_markdown_table_is_no_board) {
  for (const std::string text :
       {"| board | move |\n|---|---|\n| X--XXOOO- | 8 |",
        "| board     | move |\n| --------- | ---: |\n| X--XXOOO- |    8 |",
        "|c1|c2|c3|c4|c5|c6|c7|c8|c9|move|\n|---|---|---|---|---|---|---|---|---|---|\n"
        "| X | - | - | X | X | O | O | O | - | 8 |"}) {
    // It gets a note only if it could be one.
    const std::string note = text.starts_with("| board | move") ? "" : "skipped\n";
    BOOST_TEST(transcriptOf(text, true) == note + "X--XXOOO-,8\n", text);
  }
  BOOST_TEST(transcriptOf("| board |\n|---------|\n|---------|") == "skipped\n---------\n");
  BOOST_TEST(transcriptOf("| board | move |\n| --------- | 4 |", true) == "---------,4\n");
}

BOOST_AUTO_TEST_CASE(finds_the_move_column) {
  for (const std::string text :
       {"X--XXOOO- 8", "X--XXOOO-\t8\tnote", R"("X--XXOOO-","8")", "X--XXOOO-, 8 # sure",
        R"(["X--XXOOO-", 8])", "| X--XXOOO- | 8 |", "X--\nXXO\nOO-,8", "x,b,b,x,x,o,o,o,b,8,10,10",
        "code,board,value,move\n0,X..XXOOO.,1,8", "board,value,move\nX--XXOOO-,1,8,note",
        "board score move\nX--XXOOO-  1 8", "move board\n8 X--XXOOO-",
        "board,move\nX--XXOOO-,8 # ok", "board,move\nx,b,b,x,x,o,o,o,b,8",
        "move,c1,c2,c3,c4,c5,c6,c7,c8,c9\n8,1,0,0,1,1,2,2,2,0",
        ",0,1,2,3,4,5,6,7,8,move\n0,1,0,0,1,1,2,2,2,0,8", "[[1,0,0],[1,1,2],[2,2,0]],8,10",
        "X  XXOOO ,8,10", "move,board\n8,\"X,,,X,X,O,O,O,\""}) {
    BOOST_TEST(transcriptOf(text, true).ends_with("X--XXOOO-,8\n"),
               text << " gave " << transcriptOf(text, true));
  }
}

BOOST_AUTO_TEST_CASE(a_mistyped_first_board_is_an_error_that_names_the_cause) {
  for (const auto& [text, cause] :
       Cases{{"X--XXOOO--", "10 cells"},
             {" X--XXOOO", "8 cells"},
             {"X  XXOOO", "8 cells"},
             {"X--XXOOO,8", "8 cells"},
             {"X--XXOOO,a long remark about it", "8 cells"},
             {"x,b,b,x,x,o,o,o,b,x", "10 cells"},
             {"1,0,0,1,1,2,2,2,0,1", "10 cells"},
             {"X;;;X;X;O;O;O;;", "10 cells"},
             {"X--------/----O----", "18 cells"},
             {"X--------/----O---/---------", "26 cells"},
             {"X--------,----Q----,---------", "'Q' at position 14"},
             {"X--/XX/OOO-", "same length"},
             {R"([["X",null],[null,"X","X","O"],["O","O",null]])", "same length"},
             {R"(["X--","XXO","OO-")", "never closed"},
             {"X--\nXXO\n", "6 cells"},
             {"x,b,b,x,xx,o,o,o,b", "the field 'xx' at position 5"},
             {"X,-,-,X,X,O,O,O,", "stray separator"},
             {"X\u2014XXOOO-", "long dash"},
             {"X\u2013\u2013XXOOO\u2013", "long dash"},
             {"X????O???", "'?'"},
             {"X\u2014O\u2014-,4,Alice", "long dash"},
             {"XXOO,8,Alice", "4 cells"},
             {"X,NaN,NaN,X,X,O,O,O,NaN,1", "'NaN'"},
             {"\u0425\u041E\u0425\u041E-----,1", "position 1"},
             {"X\u00A0\u00A0XXOOO\u00A0", "non-breaking space"},
             {"-+-------", "'+'"},
             {"-------------", "13 cells"},
             {"X,O,,X O,,,,", "same length"},
             {"[1,0,0,1,1,2,2,2,0,5]", "10 cells"},
             {"X--------|---O-|---------", "cube"},
             {"X--|---|---|-|-O-|---|---|---|---", "cube"},
             {"X        |    O   |         ", "cube"},
             {"X,-,-,-,-,-,-,-,-,nul,-,-,-,O,-,-,-,-,-,-,-,-,-,-,-,-,-", "cube"},
             {"XnnnnOnnn", "'n'"},
             {"X--X\x1BOOO-", "a control character at position 5"},
             {"X00XXOOO0", "0 could be"},
             {"X32XXOOO9", "does not fit"},
             {"100112223", "does not fit"},
             {"XO-O-----", "O has too many"},
             {std::string("\xFF\xFEX\0-\0\n\0", 8), "UTF-16"},
             {std::string("X\0-\0-\0\n\0", 8), "UTF-16"}}) {
    CHECK_CONTAINS(transcriptOf(text), cause);
    BOOST_TEST(
        (transcriptOf(text).starts_with("line 1: ") || transcriptOf(text).starts_with("lines 1-")),
        text);
    BOOST_TEST(support::occurrences(transcriptOf(text), "\n") == 1, text);
  }
}

BOOST_AUTO_TEST_CASE(a_move_is_its_whole_column) {
  BOOST_TEST(transcriptOf("X--XXOOO-,[8,1]\nX--XXOOO-,8/1\nx,x,x,o,o,b,b,b,b,none", true) ==
             "X--XXOOO-,8,1\nX--XXOOO-,8/1\nXXXOO----,none\n");
  CHECK_CONTAINS(transcriptOf("board,score,move\nX--XXOOO-,8", true),
                 "2 columns, where the header has 3");
}

BOOST_AUTO_TEST_CASE(a_bad_row_spoils_only_its_own_grid) {
  for (const auto& [grid, start] :
       Cases{{"X-Q\n---\n---\n", "line 1: "}, {"X--\n-Q-\n---\n", "lines 1-2: "}}) {
    const auto seen = support::split(transcriptOf(grid + "X--\n-O-\n---"), '\n');
    BOOST_REQUIRE(seen.size() == 3U);
    BOOST_TEST(seen[0].starts_with(start));
    BOOST_TEST(seen[1] == "skipped");
    BOOST_TEST(seen[2] == "X---O----");
  }
  const auto seen = support::split(transcriptOf("X--\n---\n--\nX--\n-O-\n---"), '\n');
  BOOST_REQUIRE(seen.size() == 2U);
  BOOST_TEST(seen[0].starts_with("lines 1-3: "));
  BOOST_TEST(seen[1] == "X---O----");
}

BOOST_AUTO_TEST_CASE(words_below_the_data_are_an_error) {
  BOOST_TEST(transcriptOf("X--XXOOO-\nThat is all\n").starts_with("X--XXOOO-\nline 2: "));
}

BOOST_AUTO_TEST_CASE(a_line_may_be_64_kib_and_no_more) {
  std::string line = "X--XXOOO-,";
  line.resize(65'536, 'z');
  BOOST_TEST(transcriptOf(line + "\r\n" + line + "z\r\n--OXXO--X\r\nX") ==
             "X--XXOOO-\nline 2: the line is longer than 64 KiB\n--OXXO--X\n"
             "line 4: 1 cell, where 9 or 27 are needed\n");
}

BOOST_AUTO_TEST_SUITE_END()
