#include <boost/property_tree/json_parser.hpp>
#include <sstream>

#include "oracle/naive_cube.hpp"
#include "oracle/naive_grid.hpp"
#include "support/checks.hpp"
#include "ttt/reader/board_reader.hpp"

namespace {

using Cases = std::vector<std::pair<std::string, std::string>>;

// A line for each thing read: "board", "board,move", "line N: error" "title" or "note".
// The notes on columns and lists are tested with the files.
std::string read(const std::string& text, bool wantsMoves = false) {
  std::string seen;
  const auto onRow = [&](const ttt::reader::Row& row) {
    if (!row.error.empty()) {
      seen += "line " + std::to_string(row.line) + ": " + std::string(row.error) + '\n';
    } else {
      seen += row.position.toString() + (wantsMoves ? ',' + std::string(row.move) : "") + '\n';
    }
  };
  const auto onNote = [&](std::size_t, std::string_view note) {
    if (note.starts_with("skipped")) seen += "title\n";
    if (note.starts_with("read as the empty board")) seen += "note\n";
  };
  std::stringbuf input(text);
  ttt::reader::readBoards(input, {.wantsMoves = wantsMoves}, {onRow, onNote});
  return seen;
}

// How to write a board: what stands around and between its cells, rows and layers.
struct Style {
  std::string open;
  std::string cell;
  std::string row;
  std::string layer;
  std::string close;
  std::vector<std::string>
      empties;  // "#0" and "#1" are the cell's own number, "#" the code's digits
};

std::string spell(const std::string& board, const Style& style, const std::string& empty,
                  const std::string& marks) {
  std::string text = style.open;
  for (std::size_t cell = 0; cell < board.size(); ++cell) {
    if (cell > 0) text += cell % 9 == 0 ? style.layer : (cell % 3 == 0 ? style.row : style.cell);
    if (board[cell] != '-') {
      text += (empty == "#" ? "12" : marks)[board[cell] == 'X' ? 0 : 1];
    } else if (empty.starts_with('#')) {
      text += std::to_string(empty == "#" ? 0 : cell + empty[1] - '0');
    } else {
      text += empty;
    }
  }
  return text + style.close;
}

const std::vector<std::string> kCharacters{"-", ".", "_", "b", "E", "#"};
const std::vector<std::string> kCharactersOrSpace{"-", ".", "_", "b", "E", "#", " "};
const std::vector<std::string> kFields{"-", ".", "b", "null", "#", "#0", "#1", "", " "};
const std::vector<std::string> kWords{"-", "_", "e", "#", "#0", "#1"};

const std::vector<Style> kOneLineStyles{{"", "", "", "", "", kCharactersOrSpace},
                                        {"\"", "", "", "", "\"", kCharactersOrSpace},
                                        {" \t", "", "", "", "  ", kCharacters},
                                        {"", "", "/", "/", "", kCharactersOrSpace},
                                        {"", "", "|", "|", "", kCharacters},
                                        {"|", "", "|", "|", "|", kCharacters},
                                        {"", "", "", "|", "", kCharactersOrSpace},
                                        {"", "", ",", ",", "", kCharacters},
                                        {"", "", " ", "  ", "", kCharacters},
                                        {"", "", "/", " | ", "", kCharacters},
                                        {"", " ", " ", " ", "", kWords},
                                        {"", " ", " / ", " / ", "", kWords},
                                        {"", ",", ",", ",", "", kFields},
                                        {"", ", ", ", ", ", ", "", kFields},
                                        {"", ";", ";", ";", "", kFields},
                                        {"", "\t", "\t", "\t", "", kFields},
                                        {"", "|", "|", "|", "", kFields},
                                        {"", ",", ";", ";", "", kFields},
                                        {"\"", ",", ",", ",", "\"", kFields},
                                        {"\"", "\",\"", "\",\"", "\",\"", "\"", kFields},
                                        {"[", ",", ",", ",", "]", kWords},
                                        {"[\"", "\", \"", "\", \"", "\", \"", "\"]", kFields},
                                        {"[\"", "", "\",\"", "\",\"", "\"]", kCharactersOrSpace},
                                        {"[[['", "', '", "'], ['", "']], [['", "']]]", kFields}};

const std::vector<Style> kManyLineStyles{
    {"", "", "\n", "", "", kCharactersOrSpace},
    {"|", "", "|\r\n|", "", "|", kCharactersOrSpace},
    {"", " ", "\n", "", "", kWords},
    {"", ",", "\n", "", "", kFields},
    {"", "|", "\n-----\n", "", "", kCharactersOrSpace},
    {"", " | ", "\n---------\n", "", "", kCharactersOrSpace},
    {" ", " | ", " \n---+---+---\n ", "", " ", kCharactersOrSpace},
    {"+---+\n| ", " | ", " |\n+---+\n| ", "", " |\n+---+", kCharactersOrSpace},
    {"[[\"", "\",\"", "\"],\n [\"", "", "\"]]", kFields},
    {"[\n  \"", "\",\n  \"", "\",\n  \"", "", "\"\n]", kFields}};

void checkRoundTrip(const std::string& board, const Style& style, bool withMove) {
  const bool hasEmpty = support::contains(board, "-");
  for (const std::string& empty : style.empties) {
    for (const std::string marks : {"XO", "xo", "X0"}) {
      if (marks == "X0" && (empty.starts_with('#') || !hasEmpty)) continue;
      const std::string text = spell(board, style, empty, marks);
      // The empty board in its own numbers could be a header, and gets a note.
      const std::string note =
          empty.size() == 2 && board.find_first_of("XO") == std::string::npos ? "note\n" : "";
      BOOST_TEST(read(text + '\n') == note + board + '\n', text << " gave " << read(text + '\n'));
      if (!withMove) continue;
      for (const std::string move : {"0", "8"}) {
        const std::string row = text + ',' + move;
        BOOST_TEST(read(row, true) == note + board + ',' + move + '\n',
                   row << " gave " << read(row, true));
      }
    }
  }
}

}  // namespace

BOOST_AUTO_TEST_SUITE(reader)

BOOST_AUTO_TEST_CASE(the_collected_spellings) {
  const std::map<std::string, std::string> causes{
      {"X0X0X0000", "0 could be a nought or an empty cell"},
      {"X--XXOOO", "8 cells, where 9 or 27 are needed"},
      {"X--XQOOO-", "'Q' at position 5"},
      {"XX-------", "X has moved twice"},
      {"XXXOOO---", "play went on after a win"}};
  const auto path = support::sourceDir() / "tests/data/spellings.jsonl";
  for (const std::string& line : support::split(support::readFile(path), '\n')) {
    std::istringstream json(line);
    boost::property_tree::ptree record;
    boost::property_tree::read_json(json, record);
    const auto input = record.get<std::string>("input");
    if (record.count("error") == 0) {
      BOOST_TEST(read(input) == record.get<std::string>("board") + '\n', input);
    } else {
      CHECK_CONTAINS(read(input), causes.at(input));
    }
  }
}

BOOST_AUTO_TEST_CASE(random_boards_survive_every_spelling) {
  std::mt19937 random(5);
  oracle::Grid grid;
  for (int trial = 0; trial < 60; ++trial) {
    const std::string board = oracle::randomBoard(random, 9, trial % 10);
    if (!grid.all().contains(board)) continue;
    for (const Style& style : kOneLineStyles) checkRoundTrip(board, style, true);
    for (const Style& style : kManyLineStyles) checkRoundTrip(board, style, false);
  }
  for (int marks = 0; marks <= 27; ++marks) {
    const std::string board = oracle::randomBoard(random, 27, marks);
    for (const Style& style : kOneLineStyles) checkRoundTrip(board, style, true);
  }
}

// Blank first and last columns look like the outer bars of a grid, but the header says otherwise.
BOOST_AUTO_TEST_CASE(cell_columns_stay_where_their_header_puts_them) {
  const Cases before{{"", ""}, {"id|", "7|"}, {"|", "|"}, {"|id|", "|7|"}};
  const Cases after{
      {"", ""},         {"|", "|"}, {"|note", "|"}, {"|turn|", "|X|"}, {"|turn|note", "|O|"},
      {"|a|b|c", "|||"}};
  const Style bars{"", "|", "|", "|", "", {"", " ", "-"}};
  std::mt19937 random(6);
  for (int trial = 0; trial < 40; ++trial) {
    const std::string board = oracle::randomBoard(random, 9, 1 + trial % 4);
    for (const auto& [namesBefore, fieldsBefore] : before) {
      for (const auto& [namesAfter, fieldsAfter] : after) {
        for (const std::string& empty : bars.empties) {
          const std::string text = namesBefore + "c1|c2|c3|c4|c5|c6|c7|c8|c9" + namesAfter + '\n' +
                                   fieldsBefore + spell(board, bars, empty, "XO") + fieldsAfter;
          for (const char separator : {'|', ',', ';', '\t'}) {
            std::string file = text;
            std::ranges::replace(file, '|', separator);
            BOOST_TEST(read(file) == "title\n" + board + '\n', file << " gave " << read(file));
          }
        }
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(a_short_row_below_cell_columns_is_an_error) {
  for (const std::string row : {"7|", "7||", "7|||", "7|||X", "|.|||Q"}) {
    CHECK_CONTAINS(read("id|c1|c2|c3|c4|c5|c6|c7|c8|c9\n" + row), "title\nline 2: ");
  }
}

BOOST_AUTO_TEST_CASE(files_as_they_are_saved) {
  const std::string board = "X--XXOOO-\n";
  for (const auto& [text, expected] : Cases{
           {"\xEF\xBB\xBFX--XXOOO-\r\n\r\n  # note\r\nX--XXOOO-", board + board},
           {"X--XXOOO-\rX--XXOOO-\r", board + board},
           {"Class 7b boards\n======\n\nboard,notes\nX--XXOOO-,fine\n,\n",
            "title\ntitle\n" + board},
           {"TL,TM,TR,ML,MM,MR,BL,BM,BR,class\nx,b,b,x,x,o,o,o,b,true\n,,,,,,,,,\n",
            "title\n" + board},
           {"x1,x2,x3,x4,x5,x6,x7,x8,x9,y\n1,0,0,1,1,2,2,2,0,1\n", "title\n" + board},
           {"id;Board\n7;X--/XXO/OO-\n", "title\n" + board},
           {"x,b,b,x,x,o,o,o,b,,\n", board},
           {"X--XXOOO-,X\nX--XXOOO- # mine\nX--/XXO/OO-,Bob\n", board + board + board},
           {"X--\nXXO\nOO-\nX--\nXXO\nOO-\n\nX--XXOOO-", board + board + board},
           {"   | X |   \nX--XXOOO-", "----X----\n" + board},
           {" X | O |\n   | X |\n   |   |\n", "XO--X----\n"},
           {"   \nX--XXOOO-", board},
           {"X23XX0009", board},
           {"Week 1\n------\nX to move\n3x3 boards\n2024-01-05 test\nX--XXOOO-",
            "title\ntitle\ntitle\ntitle\n" + board},
           {"id,a,b,c,d,e,f,g,h,i\n0,x,b,b,x,x,o,o,o,b", "title\n" + board},
           {"pupil,c1,c2,c3,c4,c5,c6,c7,c8,c9\n0,1,0,0,1,1,2,2,2,0", "title\n" + board},
           {",0,1,2,3,4,5,6,7,8\n0,1,0,0,1,1,2,2,2,0", "title\n" + board},
           {"1,2,3,4,5,6,7,8,9,class\nx,b,b,x,x,o,o,o,b,1", "title\n" + board},
           {"0,1,2,3,4,5,6,7,8\nx,b,b,x,x,o,o,o,b", "note\n---------\n" + board},
           {"X--XXOOO-,8,Ann\n,,\n,,\n,,\n", board},
           {"X--XXOOO-,2024-01-05\nX--XXOOO-,0.1234567", board + board},
           {"X  , XXO, OO \nX   / XXO / OO \nX null null | X X O | O O null",
            board + board + board},
           {"X    \nX X O\nO O  ", board},
           {"[['X' ' ' ' ']\n ['X' 'X' 'O']\n ['O' 'O' ' ']]", board},
           {"[[1 0 0]\n [1 1 2]\n [2 2 0]]", board},
           {" X | None | None \n X | X | O \n O | O | None ", board},
           {"position,m0,m1,m2,m3,m4,m5,m6,m7,m8\nX--XXOOO-,0,0,0,0,0,0,0,0,1", "title\n" + board},
           {"a,b,c,d,e,f,g,h,i,m0,m1,m2,m3,m4,m5,m6,m7,m8\n1,0,0,1,1,2,2,2,0,0,0,0,0,0,0,0,0,1",
            "title\n" + board},
           {"X | - | -\n---------\nX | X | O\n---------\nO | O | -\n---------\n---------",
            board + "---------\n"},
           {"---------\n| X _ _ |\n| X X O |\n| O O _ |\n---------", "---------\nnote\n" + board},
           {"X--------||----O----||---------", "X------------O-------------\n"},
           {"X--,---,---;;---,-O-,---;;---,---,---", "X------------O-------------\n"},
           {"```csv\nX--XXOOO-\n```\n", board},
           {"Game board:\n|X  |\n|XXO|\n|OO |\n\nIt is Foo's turn.\n", board}}) {
    BOOST_TEST(read(text) == expected, text << " gave " << read(text));
  }
}

BOOST_AUTO_TEST_CASE(the_rule_of_a_markdown_table_is_no_board) {
  for (const std::string text :
       {"| board | move |\n|---|---|\n| X--XXOOO- | 8 |",
        "| board     | move |\n| --------- | ---: |\n| X--XXOOO- |    8 |",
        "|c1|c2|c3|c4|c5|c6|c7|c8|c9|move|\n|---|---|---|---|---|---|---|---|---|---|\n"
        "| X | - | - | X | X | O | O | O | - | 8 |"}) {
    BOOST_TEST(read(text, true) == "title\ntitle\nX--XXOOO-,8\n", text);
  }
  BOOST_TEST(read("| board |\n|---------|\n|---------|") == "title\ntitle\n---------\n");
  BOOST_TEST(read("| board | move |\n| --------- | 4 |", true) == "title\n---------,4\n");
}

BOOST_AUTO_TEST_CASE(finds_the_move_column) {
  for (const std::string text :
       {"X--XXOOO- 8", "X--XXOOO-\t8\tnote", R"("X--XXOOO-","8")", "X--XXOOO-, 8 # sure",
        R"(["X--XXOOO-", 8])", "| X--XXOOO- | 8 |", "X--\nXXO\nOO-,8", "x,b,b,x,x,o,o,o,b,8,1,1",
        "code,board,value,move\n0,X..XXOOO.,1,8", "board,value,move\nX--XXOOO-,1,8,note",
        "board score move\nX--XXOOO-  1 8", "move board\n8 X--XXOOO-",
        "board,move\nX--XXOOO-,8 # ok", "board,move\nx,b,b,x,x,o,o,o,b,8",
        "move,c1,c2,c3,c4,c5,c6,c7,c8,c9\n8,1,0,0,1,1,2,2,2,0",
        ",0,1,2,3,4,5,6,7,8,move\n0,1,0,0,1,1,2,2,2,0,8", "[[1,0,0],[1,1,2],[2,2,0]],8,1",
        "X  XXOOO ,8,1", "move,board\n8,\"X,,,X,X,O,O,O,\""}) {
    BOOST_TEST(read(text, true).ends_with("X--XXOOO-,8\n"), text << " gave " << read(text, true));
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
    CHECK_CONTAINS(read(text), cause);
    BOOST_TEST(read(text).starts_with("line 1: "), text);
    BOOST_TEST(support::occurrences(read(text), "\n") == 1, text);
  }
}

BOOST_AUTO_TEST_CASE(a_move_is_its_whole_column) {
  BOOST_TEST(read("X--XXOOO-,[8,1]\nX--XXOOO-,8/1\nx,x,x,o,o,b,b,b,b,none", true) ==
             "X--XXOOO-,8,1\nX--XXOOO-,8/1\nXXXOO----,none\n");
  CHECK_CONTAINS(read("board,score,move\nX--XXOOO-,8", true), "2 columns, where the header has 3");
}

BOOST_AUTO_TEST_CASE(a_bad_row_spoils_only_its_own_grid) {
  for (const std::string grid : {"X-Q\n---\n---\n", "X--\n-Q-\n---\n", "X--\n---\n--\n"}) {
    const auto seen = support::split(read(grid + "X--\n-O-\n---"), '\n');
    BOOST_REQUIRE(seen.size() == 2U);
    BOOST_TEST(seen[0].starts_with("line "));
    BOOST_TEST(seen[1] == "X---O----");
  }
}

BOOST_AUTO_TEST_CASE(words_below_the_data_are_an_error) {
  BOOST_TEST(read("X--XXOOO-\nThat is all\n").starts_with("X--XXOOO-\nline 2: "));
}

BOOST_AUTO_TEST_CASE(a_line_may_be_64_kib_and_no_more) {
  std::string line = "X--XXOOO-,";
  line.resize(65'536, 'z');
  BOOST_TEST(read(line + "\r\n" + line + "z\r\n--OXXO--X\r\nX") ==
             "X--XXOOO-\nline 2: the line is longer than 64 KiB\n--OXXO--X\n"
             "line 4: 1 cell, where 9 or 27 are needed\n");
}

BOOST_AUTO_TEST_SUITE_END()
