#include "reader/cases.hpp"
#include "reader/samples.hpp"
#include "support/console.hpp"

using namespace cases;
using support::runTtt;
using support::Shell;

namespace {

Options optionsOf(const std::vector<std::string>& words, bool wantsMoves) {
  std::map<std::string, std::string> given;
  for (std::size_t i = 0; i < words.size(); i += 2) given[words[i]] = words[i + 1];
  return {.rules = {.first = given["--first"] == "o" ? ttt::Mark::O : ttt::Mark::X},
          .marks = support::split(given["--marks"], ','),
          .boardColumn = given["--board-column"],
          .moveColumn = given["--move-column"],
          .sideColumn = given["--side-column"],
          .wantsMoves = wantsMoves};
}

// What Seen::rows must be for a line of files.jsonl.
std::vector<std::string> rowsOf(Sample& file) {
  const std::vector<std::string> moves = itemsOf(file["moves"]);
  std::vector<std::string> rows;
  for (const std::string& board : itemsOf(file["boards"])) {
    const std::string move = moves.empty() ? "" : ':' + moves[rows.size()];
    rows.push_back(board == "null" ? "error" : board + move);
  }
  return rows;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(reader_files)

BOOST_AUTO_TEST_CASE(the_collected_files_are_read_or_not_misread) {
  for (Sample& file : samplesIn("files.jsonl")) {
    BOOST_TEST_INFO_SCOPE(file["kind"]);
    const std::vector<std::string> right = rowsOf(file);
    for (const auto& words : {itemsOf(file["options"]), itemsOf("[]")}) {
      auto [text, said] = read(file["input"], optionsOf(words, file["command"] == "check"));
      const bool mustBeRead = file["must"] == "be read" && words == itemsOf(file["options"]);
      const std::size_t opener = text.find("/o");
      BOOST_TEST((opener != std::string::npos) == (mustBeRead && file.contains("to_move")));
      if (opener != std::string::npos) text.erase(opener, 2);
      const std::vector<std::string> rows = support::split(text, ' ');
      if (rows == right) continue;
      BOOST_TEST(!mustBeRead, text << said);
      const bool isRefused = std::ranges::all_of(rows, [&](const std::string& row) {
        return row == "error" || std::ranges::count(right, row) > 0;
      });
      BOOST_TEST((isRefused && !said.empty()), text << said);
    }
  }
}

BOOST_AUTO_TEST_CASE(delimited_text_follows_rfc_4180) {
  checkAll(kMoves,
           {{"note,board,move\n\"a,\"\"b\"\"\r\n\r\n# c\",X--XXOOO-,8\n[it's,X--------,4",
             "X--XXOOO-:8 X--------:4"},
            {"X--XXOOO-,8,\"a note\nthat goes on,1\"\nX--------,4", "X--XXOOO-:8 X--------:4"},
            {"board;move\n\"X--\nXXO\nOO-\";8.0", "X--XXOOO-:8"},
            {"board\tmove\n('X','-','-','X','X','O','O','O','-')\t8", "X--XXOOO-:8"},
            {"board,move,note\nX--XXOOO-,8,\"a\nX--------,4,b", "error X--------:4",
             "line 2: a quote is never"},
            {"board,move,note\nX--XXOOO-,8,\"a\nX--------,4,\"b\"", "error X--------:4",
             "line 2: a quote is never"}});
}

BOOST_AUTO_TEST_CASE(no_row_is_dropped_without_a_word) {
  checkAll(kMoves,
           {{"#REF!,4\n#N/A,4\n#NOM?,1\n#DIV/0!,2", "error error error error", "spreadsheet"},
            {"id,board,move\n#1,X--------,4\n2,X--XXOOO-,8", "X--XXOOO-:8", "2: skipped as a com"},
            {"Report,,,,,,,,,\nid,board,move\n   \n1,X--XXOOO-,8", "X--XXOOO-:8"},
            {"board,move\n# a, b\n#why?\nX--XXOOO-,8", "X--XXOOO-:8"},
            {R"([("X--XXOOO-", 8), ("XX", 2)])", "X--XXOOO-:8 error", "2 cells"}});
  CHECK_CONTAINS(runTtt({"best"}, "# X--XXOOO-").err, "skipped as a comment");
}

BOOST_AUTO_TEST_CASE(marks_name_the_cells) {
  checkAll({.marks = {"1", "-1", "0"}},
           {{"1001 1 -1", "error", "cells"},
            {"10011-1-1-10", "X--XXOOO-"},
            {"[[ 1.  0.  0.]\n [ 1.  1. -1.]\n [-1. -1.  0.]]", "X--XXOOO-"},
            {"0,1,2,3,4,5,6,7,8\n1,0,0,1,1,-1,-1,-1,0", "X--XXOOO-"},
            {"1,0,0,1,1,-1,-1,2,0", "error", "'2' at position 8"},
            {"1,0,0,1,1,-1,-1,,0", "error", "'' at position 8"}});
  checkAll({.marks = {"O", "X", "-"}}, {{"O--OOXXX-", "X--XXOOO-"}});
  checkAll({.marks = {"❌", "⭕", "⬜"}}, {{"❌⬜⭕\n⬜❌⬜\n⬜⬜⬜", "X-O-X----"}});
  checkAll({.marks = {"#", "o", ""}},
           {{"---------\n| #   o |\n|   #   |\n|       |\n---------", "X-O-X----"}});
  checkAll({.marks = {"Red one", "blue", "."}}, {{".,.,.,.,Red one,.,.,.,Blue", "----X---O"}});
}

BOOST_AUTO_TEST_CASE(a_column_is_a_name_or_else_a_number) {
  const auto with = [](const char* board, const char* move) {
    return Options{.boardColumn = board, .moveColumn = move, .wantsMoves = true};
  };
  checkAll(with("c0-c8", ""),
           {{"move,c8,c7,c6,c5,c4,c3,c2,c1,c0\n8,b,o,o,o,x,x,b,b,x", "X--XXOOO-:8"}});
  checkAll(with("0-8", "9"), {{",0,1,2,3,4,5,6,7,8,9\n7,1,0,0,1,1,2,2,2,0,8", "X--XXOOO-:8"}});
  checkAll(with("2", "4"),
           {{"Week 1, all\n7;X--XXOOO-;1;8", "X--XXOOO-:8"},
            {R"([[7,"X--XXOOO-",1,8],[8,"X--------",1,4]])", "X--XXOOO-:8 X--------:4"},
            {"7 X--XXOOO- 1", "error", "3 columns, where '4'"}});
  checkAll(with("s", "a"), {{R"({"a":8,"move":1,"s":"X--XXOOO-"})", "X--XXOOO-:8"},
                            {"s,b\nX--XXOOO-,8", "error", "no column is named 'a'"}});
  checkAll(with("1-10", ""), {{"x,b,b,x,x,o,o,o,b,8", "error", "10 cells"}});
}

BOOST_AUTO_TEST_CASE(a_move_is_named_or_is_the_only_column_that_could_be_one) {
  checkAll(kMoves,
           {{"board,player,best_move\nX--------,2,4", "X--------:4"},
            {"Board;Score;Best Move\nX--------;0;4", "X--------:4"},
            {"state,action,next,reward\nX--------,4,X---O----,1.0", "X--------:4", "second board"},
            {"board,best_move,move\nX--------,4,1", "X--------:1"},
            {"id,board,answer\n1,X--------,4", "X--------:4"},
            {"X--------,4,Ann,0.5,2024\nX-------- 4 # not 1", "X--------:4 X--------:4"},
            {"board,action,best_move\nX--------,1,4", "error", "--move-column"},
            {"board,row,col\nX--------,1,1", "error", "--move-column"},
            {"guess,board,score\n1,X--------,4", "error", "--move-column"},
            {"X--------,0,4\nX--------,4,none\nX--------,4,(1, 1)", "error error error",
             "--move-column"}});
}

BOOST_AUTO_TEST_CASE(the_names_of_cells_show_their_order_or_are_refused) {
  const std::string cells = "x,o,b,b,x,b,b,b,b";
  for (const std::string names :
       {"a,b,c,d,e,f,g,h,i", "TL,TM,TR,ML,MM,MR,BL,BM,BR",
        "r1c1,r1c2,r1c3,r2c1,r2c2,r2c3,r3c1,r3c2,r3c3", "c01,c02,c03,c04,c05,c06,c07,c08,c09",
        "top-left,top,top-right,left,centre,right,bottom-left,bottom,bottom-right"}) {
    checkAll({}, {{names + '\n' + cells, "XO--X----"},
                  {"player," + names + ",winner\no," + cells + ",x", "XO--X----"}});
  }
  for (const std::string names :
       {"c8,c7,c6,c5,c4,c3,c2,c1,c0", "TL,ML,BL,TM,MM,BM,TR,MR,BR", "a1,a2,a3,b1,b2,b3,c1,c2,c3"}) {
    checkAll({}, {{"id," + names + "\n7," + cells, "error", "--board-column, such as 2-10"}});
    checkAll({.boardColumn = "2-10"}, {{"id," + names + "\n7," + cells, "XO--X----"}});
  }
  checkAll({}, {{"Report,,,,,,,,,\n" + cells + ",true", "XO--X----"}});
}

BOOST_AUTO_TEST_CASE(two_boards_on_a_line_are_not_called_a_cube) {
  for (const std::string line : {"XO.......,3,XO.X..O..,1.0", "X--------;4;X---O----;-0.5",
                                 "X--------,(1, 1),X---O----,0.0"}) {
    checkAll({}, {{line, "error", "two boards; pick one with --board-column"}});
    BOOST_TEST(read(line, {.boardColumn = "1"}).rows.starts_with('X'));
  }
}

BOOST_AUTO_TEST_CASE(a_row_and_a_column_never_wrap) {
  for (const int first : {0, 1}) {
    for (const int row : {-2'147'483'647 - 1, -1, 0, 1, 2, 3, 4, 2'147'483'647}) {
      for (const int column : {-1, 0, 1, 2, 3, 4, 5}) {
        const Options options{.rules = {.columns = 4},
                              .isGameOpen = false,
                              .moveColumn = "2,3",
                              .wantsMoves = true,
                              .firstCell = first};
        const std::string text =
            "------------," + std::to_string(row) + ',' + std::to_string(column);
        const int cell = std::stoi(read(text, options).rows.substr(13));
        const bool isOn = row >= first && row < 3 + first && column >= first && column < 4 + first;
        BOOST_TEST((isOn ? cell == 4 * (row - first) + column - first : cell < -1), text);
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(the_side_to_move_settles_who_opened) {
  checkAll({.sideColumn = "turn", .wantsMoves = true},
           {{"board,turn,best\nXO-------,x,4\nXO-------,2,4\nO--------,X,4\nOOOXX----,,-1",
             "XO-------:4 XO-------/o:4 O--------/o:4 OOOXX----/o:-1"},
            {"board,turn,move\nX--------,X,4", "error:4", "X has too many marks, as O moves first"},
            {"board,turn,move\nXO-------,0,4", "error", "the side to move '0'"}});
  checkAll({}, {{"board,to_move\nXO-------,O\nXO-------,X", "XO-------/o XO-------"},
                {"O to move\nX--\n---\n---", "X--------"},
                {"Two to move\nXO-------", "XO-------"},
                {"O to move\nXO-\n---\n---", "error", "the title says"},
                {"It is O's turn:\nXO-------", "error", "give --first"}});
}

BOOST_AUTO_TEST_CASE(a_grid_of_any_shape_may_have_a_frame) {
  const std::string board = "X-O--X------";
  checkAll({.rules = {.columns = 4}, .isGameOpen = false},
           {{board, board},
            {"X-O-\n-X--\n----", board},
            {"X O \n X  \n    ", board},
            {"X-O-/-X--/----,3", board},
            {"c1,c2,c3,c4,c5,c6,c7,c8,c9,c10,c11,c12,y\n1,0,2,0,0,1,0,0,0,0,0,0,1", board},
            {"╔═══════╗\n║X│ │O│ ║\n║ │X│ │ ║\n║ │ │ │ ║\n╚═══════╝", board},
            {repeated("-----------\n| X . O . |\n| . X . . |\n| . . . . |\n", 2) + "-----------",
             board + ' ' + board},
            {"X-O/--X/---/---", "error", "same length"},
            {"X--XXOOO-", "error", "9 cells, where 12 are needed"}});
  checkAll({}, {{"   |   |   \n X | O |   \n   |   |   \n\nX--------", "---XO---- X--------"},
                {"+---+---+---+\n|   |   |   |\n| X | O |   |\n|   |   |   |\n+---+---+---+\n"
                 "|   |   |   |",
                 "error", "several lines high"}});
}

BOOST_FIXTURE_TEST_CASE(our_own_output_is_read, Shell) {
  for (const std::string format : {"json", "csv", "json --layout symmetric"}) {
    CHECK_CONTAINS(output("ttt-gen --format " + format + " | ttt check"),
                   format.size() > 4 ? "627 of 627" : "4520 of 4520");
  }
  const auto other = run("ttt-gen --format json --misere | ttt best");
  BOOST_TEST(other.out == "error\n");
  CHECK_CONTAINS(other.err, "--misere");
  const std::string analysis =
      runTtt({"analyze", "--json", "--first", "o", "OO-XX----", "OOOXX----", "XX", "O--------"})
          .out;
  const auto again = support::split(runTtt({"analyze", "--json"}, analysis).out, '\n');
  for (const std::size_t i : {0U, 1U, 3U})
    BOOST_TEST(again.at(i) == support::split(analysis, '\n').at(i));
  CHECK_CONTAINS(again.at(2), R"("status":"error")");
}

BOOST_FIXTURE_TEST_CASE(options_reach_the_reader, Shell) {
  BOOST_TEST(output("ttt best --marks -1,1,0 -1,0,0,-1,-1,1,1,1,0") == "8\n");
  BOOST_TEST(output("ttt check --one-based --move-column r,c <<<$'board,r,c\\nX--XXOOO-,3,3'")
                 .ends_with("1 of 1 moves are best\n"));
  for (const std::string marks : {"x,o", "x,x,-", ",o,-", "x,o,-,."}) {
    BOOST_TEST(run("ttt best --marks " + marks + " X--XXOOO-").status == 2, marks);
  }
}

BOOST_AUTO_TEST_CASE(from_takes_what_best_takes) {
  const auto startOf = [](const std::string& board) {
    return runTtt({"play", "--from", board, "--seed", "1"}).out;
  };
  CHECK_CONTAINS(startOf("X--XXOOO-"), "X");
  for (const char* board : {"X12XXOOO8", "x,b,b,x,x,o,o,o,b", "100112220", "X/__XXO/OO_"}) {
    BOOST_TEST(startOf(board) == startOf("X--XXOOO-"), board);
  }
}

BOOST_FIXTURE_TEST_CASE(a_record_is_answered_before_the_next_arrives, Shell) {
  BOOST_TEST(output(R"(coproc ttt best
    for record in '{"board":"X--XXOOO-"}' '["X--","XXO","OO-"]' '[{"board":"X--XXOOO-"},' \
        '{"board":"X--XXOOO-"}]' $'X--XXOOO-,8,"a\nb"'; do
      echo "$record" >&"${COPROC[1]}"; read -rt 60 cell <&"${COPROC[0]}"; echo -n "$cell"
    done)") == "88888");
}

BOOST_AUTO_TEST_SUITE_END()
