// JSON, and what Python and NumPy print.
#include "reader/cases.hpp"
#include "ttt/reader/json_parser.hpp"

using namespace cases;

BOOST_AUTO_TEST_SUITE(reader_lists)

BOOST_AUTO_TEST_CASE(json_gives_records) {
  const std::string both = "X--XXOOO-:8 X--------:4";
  const std::string one =
      R"({"move": "8", "Board": [["X",null,null],["X","X","O"],["O","O",null]]})";
  const std::string two = R"({"note": "\"}", "board": "\u0058--\/---\n---", "move": 4.0})";
  checkAll(kMoves,
           {{one + "\r\n\n" + two, both},
            {"[" + one + "," + two + "]", both},
            {"[\n  " + one + ",\n  " + two + "\n]\n", both},
            {"{\"positions\": [" + one + ",\n" + two + "], \"n\": [2]}", both},
            {R"([["X--XXOOO-", 8], ["\u0058--------", 4]])", both},
            {one + "\n{\"board\": X}\n" + two, "X--XXOOO-:8 error X--------:4", "2: bad JSON"},
            {"{\"move\": 1\n" + one + '\n' + two, "error " + both, "1: bad JSON"},
            {"[\n {oops},\n " + two + "\n]\n" + one, "error X--------:4 X--XXOOO-:8", "line 2: "},
            {R"({"board": [ 0 , 0 , 0 , 0 , 1 , 0 , 0 , 0 , 0 ], "move": 20E-1})", "----X----:2"},
            {R"({"board": ["X", "-", "-"]})", "error", "3 cells"},
            {R"({"state": "X--XXOOO-"})", "error", "--board-column"}});
  checkAll({}, {{"[\n\"X--XXOOO-\",\n\"XX\",\n\"X--------\",\n\"X--------\"]",
                 "X--XXOOO- error X-------- X--------", "3: 2 cells"}});
}

BOOST_AUTO_TEST_CASE(json_is_held_to_its_grammar) {
  const auto isJson = [](const std::string& value) {
    return static_cast<bool>(ttt::reader::parseJson("{\"a\": " + value + "}\n"));
  };
  for (const char* good : {"0", "-0.5e+10", "1E2", "true", "[ ]", "{ }", R"("\u00e9\"\\")",
                           "[null,\r\n\t{\"b\" : [false]}]"})
    BOOST_TEST(isJson(good), good);
  for (const char* bad :
       {"",        "01",    "-",    "1.",      ".5",        "1e",     "+1",  "tru",
        "True",    "truee", "[1,]", "[,1]",    "[1 2]",     "[1}",    "1,",  "{1:2}",
        "{\"b\"}", "'b'",   "\"b",  R"("\q")", R"("\u12")", "\"\t\"", "1} x"})
    BOOST_TEST(!isJson(bad), bad);
  BOOST_TEST((isJson(repeated("[", 31) + repeated("]", 31)) &&
              !isJson(repeated("[", 32) + repeated("]", 32))));
}

BOOST_AUTO_TEST_CASE(a_name_that_is_looked_for_comes_once) {
  checkAll(kMoves, {{R"({"board":"X--------","move":1,"Board":"-X-------"})", "error", "two keys"},
                    {"board,move,move\nX--------,1,4", "error", "two columns are named 'move'"},
                    {R"({"n":1,"n":2,"board":"X--------","move":4})", "X--------:4"}});
}

BOOST_AUTO_TEST_CASE(what_python_and_numpy_write_is_read) {
  checkAll(kMoves,
           {{"X--XXOOO-,[2, 2]\nX--XXOOO- (2, 2)\nX--XXOOO-,[2 2]",
             "X--XXOOO-:8 X--XXOOO-:8 X--XXOOO-:8"},
            {"board,move\nX--XXOOO-,(2, 2)", "X--XXOOO-:8"},
            {R"({"X--XXOOO-": [2, 2], "X--/---/---": 4})", "X--XXOOO-:8 X--------:4"},
            {R"([["X--XXOOO-", [2, 2]], ["X--------", [1, 1]]])", "X--XXOOO-:8 X--------:4"},
            {R"(X--\nXXO\nOO-,8.000e+00)", "X--XXOOO-:8"},
            {R"({"board": "X--XXOOO-", "move": NaN})", "error", "not JSON"}});
  BOOST_TEST(read("board,move\nX--XXOOO-,8", kMoves).said == "");
  CHECK_CONTAINS(read("Week 1\nboard,move\nX--XXOOO-,8", kMoves).said, "line 1: skipped the title");
}

BOOST_AUTO_TEST_CASE(a_large_board_is_read_in_the_game_that_is_named) {
  const std::string board = 'X' + std::string(62, '-') + 'O';
  const std::string wrapped = "[1" + repeated(" 0", 36) + '\n' + repeated(" 0", 26) + " 2]";
  const ttt::Rules layered{4, 4, 4, ttt::Ending::LineWins, 4};
  for (const ttt::Rules& rules : {layered, ttt::Rules{8, 8, 5}})
    checkAll({.rules = rules, .isGameOpen = false}, {{wrapped, board}, {board + ",63", board}});
  checkAll({.rules = {8, 8, 5}, .isGameOpen = false, .wantsMoves = true},
           {{"X-------\n" + repeated("--------\n", 6) + "-------O,(7, 6)", board + ":62"}});
}

BOOST_AUTO_TEST_CASE(a_list_as_python_prints_it_is_read_or_named) {
  checkAll({}, {{"['X--------',\n '-X-------',\n]", "X-------- -X-------"},
                {"[{'board': 'X--------'}]", "error", "bad JSON"}});
}

BOOST_AUTO_TEST_CASE(a_grid_within_a_field_is_read_whole) {
  checkAll({}, {{R"({"board": "   |   | X \n---+---+---\n   | O |   "})", "error", "line 1: "}});
  for (const std::string grid :
       {R"(   |   | X \n---+---+---\n   | O |   \n---+---+---\n   |   |   )",
        R"(|  X|\n| O |\n|   |)", R"(    X\n  O  \n     )"}) {
    checkAll(kMoves, {{R"({"move": 8, "board": ")" + grid + "\"}", "--X-O----:8"},
                      {"board,move\n\"" + grid + "\",8", "--X-O----:8"},
                      {"[[\"" + grid + "\", 8]]", "--X-O----:8"}});
  }
  checkAll({}, {{R"("   |   | X \n~~~\n   | O |   \n~~~\n   |   |   ")", "error", "line 1: "},
                {"| board | move |\n| X--|---|--- | 4 |\n| -O-|---|--- | 4 |\n| ---|---|--- | 4 |",
                 "error error error", "3 cells"},
                {"|   |\n\nX--------", "X--------", "line 1: skipped an empty row"}});
}

BOOST_AUTO_TEST_CASE(three_boards_in_a_list_need_the_game_to_be_named) {
  for (const std::string list :
       {R"(["X--------","---------","---------"])", "('X--------', '---------', '---------')",
        "[[1 0 0 0 0 0 0 0 0]\n [0 0 0 0 0 0 0 0 0]\n [0 0 0 0 0 0 0 0 0]]"}) {
    const std::string cube = 'X' + std::string(26, '-');
    checkAll({}, {{list, "error", "--game cube or --game classic"},
                  {R"({"board": ["X--------","---------","---------"]})", cube}});
    BOOST_TEST(ttt::reader::readBoard(list, {}, true).position.toString() == cube);
    checkAll({.rules = ttt::Rules::cube(), .isGameOpen = false}, {{list, cube}});
    checkAll({.isGameOpen = false}, {{list, "X-------- --------- ---------"}});
  }
  checkAll({}, {{R"([[".",".",".",".",".",".",".",".","X"],[".",".",".",".",".",".",".",".","."]])",
                 "--------X ---------"},
                {"[[1,0,0,0,0,0,0,0,0],[0,0,0,0,1,0,0,0,0]]", "error", "--game"}});
}

BOOST_AUTO_TEST_CASE(a_record_has_limits_and_a_document_has_none) {
  const std::string record = R"({"board":"X--XXOOO-"})";
  const std::string boards = repeated("X--XXOOO- ", 9999) + "X--XXOOO-";
  checkAll({},
           {{'[' + repeated(record + ',', 9999) + record + ']', boards},
            {'[' + repeated("\"X--XXOOO-\",\n", 9999) + "\"X--XXOOO-\"]", boards},
            {repeated("[", 40) + repeated("]", 40), "error", "32 deep"},
            {repeated("{\"a\":", 100'000) + '\n' + record, "error X--XXOOO-", "32 deep"},
            {R"({"a":")" + repeated("z", 70'000) + "\"}\n" + record, "error X--XXOOO-", "64 KiB"},
            {"X--XXOOO-,\"" + repeated("z\n ", 70'000), "error", "64 KiB"}});
}

BOOST_AUTO_TEST_SUITE_END()
