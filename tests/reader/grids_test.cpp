// Grids whose rows could also be read in another way.
#include "oracle/naive_cube.hpp"
#include "reader/cases.hpp"
#include "support/console.hpp"

using namespace cases;

BOOST_AUTO_TEST_SUITE(reader_grids)

BOOST_AUTO_TEST_CASE(padded_rows_are_one_grid_or_are_refused) {
  std::mt19937 random(33);
  const auto drawn = [](const std::string& form, const std::string& board) {
    std::string text = form;
    for (const char mark : board) {
      char& place = text[text.find_first_of("@~")];
      const char empty = place == '@' ? '_' : ' ';
      place = mark == '-' ? empty : mark;
    }
    return text;
  };
  for (int round = 0; round < support::rounds(300); ++round) {
    const std::string board = oracle::randomBoard(random, 9, round % 7);
    for (const char* form : {"_@_|_@_|_@_\n_@_|_@_|_@_\n ~ | ~ | ~ \n",
                             "@__|@__|@__\r\n@__|@__|@__\r\n~  |~  |~  \r\n",
                             "|_@_|_@_|_@_|\n|_@_|_@_|_@_|\n| ~ | ~ | ~ |\n"}) {
      const std::string rows = read(board).rows;
      BOOST_TEST(read(repeated(drawn(form, board), 2)).rows == rows + rows, drawn(form, board));
    }
    for (const char* row :
         {"_@_|_@_|_@_", "@__|@__|@__", "_@_ _@_ _@_", " ~  ~  ~ ", "~   ~   ~"}) {
      for (const std::string end : {"\n", ",row\n", ",4\r\n"})
        checkAll({}, {{drawn(repeated(row + end, 3), board), "error", "--marks X,O,_"}});
    }
  }
  checkAll(kMoves, {{"_X_|_O_|___\n_X_|_O_|___\n   |   |   ,6", "XO-XO----:6"}});
  checkAll({}, {{"_X_|_O_|___,a\n_X_|_O_|___,b\n   |   |   ,c", "XO-XO----"}});
  checkAll({}, {{"___|___|___\n___|_X_|___\n   |   |", "----X----"},
                {"Week 1, round 2\n_X_;_O_;___\n_X_;_O_;___\n   ;   ;   ", "XO-XO----"},
                {"___|___|___\n___|_X_|___\nX__|_X_|_O_", "--------- ----X---- X---X--O-"}});
}

BOOST_AUTO_TEST_CASE(lines_that_can_be_no_grid_are_boards) {
  const std::string lines = "___|___|___\n___|_X_|___\n_O_|_X_|___";
  const std::string boards = "--------- ----X---- -O--X----";
  checkAll({.marks = {"X", "O", "_"}}, {{lines, boards}});
  checkAll({}, {{"X__|_O_|___\n" + lines, "X---O---- " + boards},
                {"_________\n____X____\n_O__X____", boards},
                {"___/___/___\n___/_X_/___\n_O_/_X_/___", boards},
                {"_,_,_,_,_,_,_,_,_\n_,_,_,_,X,_,_,_,_\n_,O,_,_,X,_,_,_,_", boards}});
}

// Sends the first argument, waits for a line or the end, and then sends the second.
constexpr const char* kTalk = R"sh(talk() {
    coproc ttt best 2>&1
    exec 3<&"${COPROC[0]}" 4>&"${COPROC[1]}"; pipe=${COPROC[1]}; exec {pipe}>&-
    echo "$1" >&4; read -rt 60 line <&3; echo "$line"
    test -z "$2" || echo "$2" >&4
    exec 4>&-; cat <&3
  }; )sh";

BOOST_FIXTURE_TEST_CASE(a_sender_that_waits_on_a_doubtful_line_is_told_why, support::Shell) {
  const auto talk = [&](const std::string& lines) { return output(kTalk + ("talk " + lines)); };
  for (const auto& [line, wayOut] :
       {std::pair{"'_X_|_O_|___,a'", "--marks X,O,_"}, {"1,2,3,4,5,6,7,8,9", "in dashes"}}) {
    const std::string said = talk(line);
    BOOST_TEST(said.starts_with("ttt: line 1, with no more for a second: "), said);
    CHECK_CONTAINS(said, wayOut);
    BOOST_TEST(support::occurrences(said, "\n") == 1);
  }
  // Nine bare cells are owed their answer, so only the rest of such a grid can be refused.
  CHECK_CONTAINS(talk("--------- $'| X . . |\\n| . . . |\\n| . . . |'"), "grid's frame");
  CHECK_CONTAINS(talk("$' X  O    \\n    X    ' '         '"), "--marks X,O,_");
}

BOOST_FIXTURE_TEST_CASE(the_empty_board_is_answered_while_the_pipe_is_open, support::Shell) {
  BOOST_TEST(output(R"(for board in --------- '         ' _________ ___/___/___ $'---------\r'; do
      coproc ttt best
      echo "$board" >&"${COPROC[1]}"; read -rt 60 line <&"${COPROC[0]}"; echo -n "$line"
      pipe=${COPROC[1]}; exec {pipe}>&-; wait
    done)") == "00000");
}

BOOST_AUTO_TEST_CASE(a_mark_above_a_grid_says_who_moves) {
  checkAll({}, {{"O\nXX_\n_O_\n___", "XX--O----"},
                {"X\n---\n---\n---\no \r\n---\n---\n---", "--------- ---------/o"},
                {"O\nX . .\n. O .\n. . .\n\nX . .\n. O .\n. . .", "X---O----/o X---O----"},
                {"O\n+---+\n|X..|\n|.O.|\n|...|\n+---+", "X---O----/o"},
                {"O\n---------\n| X . . |\n| . O . |\n| . . . |\n---------", "X---O----/o"},
                {"O\n_X_|_O_|___\n___|___|___\n   |   |   ", "XO-------/o"},
                {"X\nXX_\n_O_\n___", "error", "too many marks"},
                {"X--------\nX--------\nO\n---\n---\n---", "X-------- X-------- error error",
                 "line 3: 1 cell"},
                {"O\nXO-------", "error XO-------", "line 1: 1 cell"},
                {"XO_\n___\n___\nO\nXO_\n___\n___", "XO------- error error", "line 4: 1 cell"}});
}

BOOST_AUTO_TEST_CASE(a_first_line_that_counts_up_is_no_board_if_it_could_be_a_header) {
  const std::string numbers = "0,1,2,3,4,5,6,7,8\n";
  const std::string grid = "0,1,2\n1,0,0\n0,2,0\n";
  checkAll({},
           {{numbers, "---------"},
            {numbers + "\nX,1,2,3,4,5,6,7,8", "--------- X--------"},
            {"[0,1,2,3,4,5,6,7,8]\n[1,0,0,0,0,0,0,0,0]", "--------- X--------"},
            {numbers + "1,0,0,0,0,0,0,0,0", "error X--------", "--board-column 0-8"},
            {"# " + numbers + "1,0,0,0,0,0,0,0,0", "X--------"},
            {grid + '\n' + grid, "-XOX---O- -XOX---O-"},
            {"0 1 2\n3 4 5\n6 7 8\n0 1 2\n3 X 5\n6 7 8", "--------- ----X----"},
            {grid + "0,0,0\n1,0,0\n0,0,0\n0,0,0", "error", "--board-column 0-2"},
            {grid + "0,0,0\n\n" + grid + "0,0,0", "error error", "line 6: the line counts up"}});
}

BOOST_AUTO_TEST_CASE(grids_side_by_side_are_not_read_as_boards) {
  checkAll({}, {{"X . .   X . .   X . .\n. . .   . O .   . O .\n. . .   . . .   . . X",
                 "error error error", "side by side"},
                {"X..  X..  O..", "error", "side by side"},
                {"X  .  .  X  .  .  O  .  .", "X--X--O--"},
                {"board\tmove\nX..  X..  O..\t1", "X--X--O--"}});
  checkAll({.source = ttt::reader::Source::Argument}, {{"X . .  X . .  O . .", "X--X--O--"}});
}

BOOST_AUTO_TEST_CASE(a_grid_of_another_size_names_the_option) {
  for (const std::string row : {"X . O .", "X-O-", "| X |   | O |   |", "1,0,2,0", "X . . O ."}) {
    const Seen seen = read(repeated(row + '\n', 4));
    BOOST_TEST(seen.rows.find_first_of("XO-") == std::string::npos, row);
    CHECK_CONTAINS(seen.said, "--rows");
  }
}

BOOST_AUTO_TEST_CASE(rows_of_spaces_share_their_columns) {
  checkAll({}, {{" O  X  X\n    O\n    X", "error", "spaced differently"},
                {"    O\n    X\nO  X  X", "error", "spaced differently"},
                {"  O X X\n    O\n    X", "error", "spaced differently"},
                {"O X X\n    O\n  X  ", "OXX--O-X-"},
                {"O  X  X\n     \n     ", "OXX------"}});
}

BOOST_AUTO_TEST_SUITE_END()
