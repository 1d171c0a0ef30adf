#include <nlohmann/json.hpp>

#include "support/checks.hpp"
#include "support/console.hpp"
#include "ttt/reader/board_reader.hpp"

using support::contains;
using support::runTtt;
using support::Shell;
using ttt::reader::Options;

namespace {

struct Reading {
  std::string rows;  // "BOARD", "BOARD/o" where O opened, or "error"; then ":CELL"; then a space
  std::string said;  // each error and note, after its line
};

Reading read(const std::string& text, const Options& options = {}) {
  Reading seen;
  const auto onNote = [&](const ttt::reader::Note& note) {
    if (note.kind == ttt::reader::Note::Kind::Layout) return;
    seen.said += ttt::reader::nameOf(note.lines) + ": " + std::string(note.text) + '\n';
  };
  const auto onRow = [&](const ttt::reader::Row& row) {
    if (!row.error.empty()) seen.said += ttt::reader::nameOf(row.lines) + ": " + row.error + '\n';
    seen.rows += row.error.empty() ? row.position.toString() : "error";
    if (row.error.empty() && row.position.rules().first == ttt::Mark::O) seen.rows += "/o";
    seen.rows += (row.cell && options.wantsMoves ? ':' + std::to_string(*row.cell) : "") + ' ';
  };
  std::stringbuf input(text);
  ttt::reader::readBoards(input, options, {onRow, onNote});
  return seen;
}

struct Case {
  std::string text;
  std::string rows;
  std::string said{};  // a part of it; if empty, nothing but skipped titles
};

void checkAll(const Options& options, const std::vector<Case>& cases) {
  for (const auto& [text, rows, said] : cases) {
    BOOST_TEST_CONTEXT(text.substr(0, 200)) {
      const Reading seen = read(text, options);
      BOOST_TEST(seen.rows == rows + ' ');
      CHECK_CONTAINS(seen.said, said);
      const auto titles = support::occurrences(seen.said, "skipped the title");
      BOOST_TEST((!said.empty() || support::occurrences(seen.said, "\n") == titles), seen.said);
    }
  }
}

std::string repeated(const std::string& text, int times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

Options optionsOf(const nlohmann::json& words, bool wantsMoves) {
  std::map<std::string, std::string> given;
  for (std::size_t i = 0; i < words.size(); i += 2) given[words[i]] = words[i + 1];
  return {.rules = {.first = given["--first"] == "o" ? ttt::Mark::O : ttt::Mark::X},
          .marks = support::split(given["--marks"], ','),
          .boardColumn = given["--board-column"],
          .moveColumn = given["--move-column"],
          .sideColumn = given["--side-column"],
          .wantsMoves = wantsMoves};
}

// What Reading::rows must be for a line of files.jsonl.
std::vector<std::string> rowsOf(const nlohmann::json& file) {
  std::vector<std::string> rows;
  for (const auto& board : file["boards"]) {
    std::string row = board.is_null() ? "error" : board;
    if (!board.is_null() && file.contains("moves")) row += ':' + file["moves"][rows.size()].dump();
    rows.push_back(row);
  }
  return rows;
}

const Options kMoves{.wantsMoves = true};

}  // namespace

BOOST_AUTO_TEST_SUITE(reader_files)

BOOST_AUTO_TEST_CASE(the_collected_files_are_read_or_not_misread) {
  const auto lines =
      support::split(support::readFile(support::sourceDir() / "tests/data/files.jsonl"), '\n');
  BOOST_TEST(lines.size() > 40U);
  for (const std::string& line : lines) {
    const auto file = nlohmann::json::parse(line);
    BOOST_TEST_INFO_SCOPE(file["kind"]);
    const std::vector<std::string> right = rowsOf(file);
    for (const auto& words : {file["options"], nlohmann::json::array()}) {
      auto [text, said] = read(file["input"], optionsOf(words, file["command"] == "check"));
      const bool mustBeRead = file["must"] == "be read" && words == file["options"];
      const std::size_t opener = text.find("/o");
      BOOST_TEST((opener != std::string::npos) == (mustBeRead && file.contains("to_move")));
      if (opener != std::string::npos) text.erase(opener, 2);
      const std::vector<std::string> rows = support::split(text, ' ');
      if (rows == right) continue;
      BOOST_TEST(!mustBeRead, text << said);
      const bool isRefused = std::ranges::all_of(rows, [&](const std::string& row) {
        return row == "error" || std::ranges::count(right, row) > 0;
      });
      BOOST_TEST((isRefused ? !said.empty() : contains(said, " --")), text << said);
    }
  }
}

BOOST_AUTO_TEST_CASE(delimited_text_follows_rfc_4180) {
  checkAll(kMoves, {{"note,board,move\n\"a,\"\"b\"\"\r\n\r\n# c\",X--XXOOO-,8\n[it's,X--------,4",
                     "X--XXOOO-:8 X--------:4"},
                    {"X--XXOOO-,8,\"a note\nthat goes on,1\"\nX--------,4",
                     "X--XXOOO-:8 X--------:4", "--move-col"},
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
            {R"({"board": ["X", "-", "-"]})", "error", "3 cells"},
            {R"({"state": "X--XXOOO-"})", "error", "--board-column"}});
  checkAll({}, {{"[\n\"X--XXOOO-\",\n\"XX\",\n\"X--------\",\n\"X--------\"]",
                 "X--XXOOO- error X-------- X--------", "3: 2 cells"}});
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

BOOST_AUTO_TEST_CASE(a_grid_within_a_field_is_read_whole) {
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

BOOST_AUTO_TEST_CASE(three_boards_in_a_list_are_a_cube_unless_the_game_is_named) {
  for (const std::string list :
       {R"(["X--------","---------","---------"])", "('X--------', '---------', '---------')",
        "[[1 0 0 0 0 0 0 0 0]\n [0 0 0 0 0 0 0 0 0]\n [0 0 0 0 0 0 0 0 0]]"}) {
    const std::string cube = 'X' + std::string(26, '-');
    checkAll({}, {{list, cube, "--game classic"}});
    checkAll({.rules = ttt::Rules::cube(), .mayBeCube = false}, {{list, cube}});
    checkAll({.mayBeCube = false}, {{list, "X-------- --------- ---------"}});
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

BOOST_AUTO_TEST_CASE(a_row_and_a_column_never_wrap) {
  for (const int first : {0, 1}) {
    for (const int row : {-2'147'483'647 - 1, -1, 0, 1, 2, 3, 4, 2'147'483'647}) {
      for (const int column : {-1, 0, 1, 2, 3, 4, 5}) {
        const Options options{.rules = {.columns = 4},
                              .mayBeCube = false,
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
}

BOOST_AUTO_TEST_CASE(a_grid_of_any_shape_may_have_a_frame) {
  const std::string board = "X-O--X------";
  checkAll({.rules = {.columns = 4}, .mayBeCube = false},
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
                 "error", "several lines high"},
                {"X . .   X . .   O . O\n", "X--X--O-O", "side by side"}});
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
