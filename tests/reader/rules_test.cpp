// The four rules of docs/boards.md, which keep a wrong move from passing in silence.
#include "oracle/naive_cube.hpp"
#include "reader/cases.hpp"
#include "reader/file_kinds.hpp"
#include "reader/samples.hpp"
#include "support/console.hpp"

using namespace cases;
using files::FileKind;

namespace {

const std::vector<FileKind> kKindsWithMoves{
    {"", "@@@@@@@@@ #", "\n", "\n"},
    {"", "@@@/@@@/@@@,#", "\r\n", ""},
    {"", "@,@,@,@,@,@,@,@,@,#", "\n", "\n"},
    {"", R"("@@@@@@@@@",#)", "\n", "\n"},
    {"", "@@@\n@@@\n@@@,#", "\n\n", "\n"},
    {"board,move\n", "@@@@@@@@@,#", "\n", "\n"},
    {"board move\n", "~~~~~~~~~ #", "\n", "\n"},
    {"board,score,move\n", "@@@@@@@@@,0,#", "\n", "\n"},
    {"board,score,move,depth\n", "@@@@@@@@@,0,#,4", "\n", "\n"},
    {"board\tmove\tnote\n", "@@@/@@@/@@@\t#\tsure", "\n", "\n"},
    {"Week 1\nname;board;move\n", "Ann;@@@@@@@@@;#", "\n", "\n"},
    {"c0,c1,c2,c3,c4,c5,c6,c7,c8,move\n", "~,~,~,~,~,~,~,~,~,#", "\n", "\n"},
    {"| board | move |\n|---|---|\n", "| @@@@@@@@@ | # |", "\n", "\n"},
    {"", R"({"board": "@@@@@@@@@", "move": #})", "\n", "\n"},
    {"", "{\n  \"board\": \"@@@@@@@@@\",\n  \"move\": #\n}", "\n", "\n"},
    {"[", "[[~,~,~,~,~,~,~,~,~],#]", ",", "]\n"},
    {"[", "('@@@@@@@@@', #)", ", ", "]\n"},
    {"[\n", R"( ["@@@@@@@@@", #])", ",\n", "\n]\n"},
    {"[\n", R"( {"board":"@@@@@@@@@","move":#})", ",\n", "\n]\n"},
    {"{\n", R"(  "@@@@@@@@@": #)", ",\n", "\n}\n"},
    {"{\"positions\": [\n", R"( {"board": "@@@@@@@@@", "move": #})", ",\n", "\n]}\n"}};

// One to four records, with best moves but for one.
std::string fileWithWrongMove(const FileKind& kind, std::mt19937& random) {
  static oracle::Grid grid;
  const std::size_t count = 1 + random() % 4;
  const std::size_t wrong = random() % count;
  std::string text = kind.head;
  for (std::size_t at = 0; at < count;) {
    const std::string board = oracle::randomBoard(random, 9, static_cast<int>(random() % 5));
    const std::vector<int> cells = oracle::emptyCells(board);
    const int move = cells[random() % cells.size()];
    if (grid.solve(board).allows(move) == (at == wrong)) continue;
    text += (at++ == 0 ? "" : kind.between) + files::recordOf(kind, board, move);
  }
  return text + kind.tail;
}

// A slip that leaves every cell and move in the file, and makes no comment of them.
std::string withAnySlip(std::string text, std::mt19937& random) {
  const auto placeOf = [&](const char* characters) {
    const std::size_t found = text.find_first_of(characters, random() % text.size());
    return std::min(found, text.size() - 1);
  };
  const auto oneOf = [&](const std::vector<std::string>& all) {
    return all[random() % all.size()];
  };
  const std::size_t lineStart = text.rfind('\n', random() % text.size()) + 1;
  const std::size_t punctuation = placeOf("[]{}()\"',:;|/\t\n ");
  switch (random() % 7) {
    case 0:
      return text.insert(random() % text.size(),
                         oneOf({"[", "]", "{", "}", "\"", ",", "|", " ", "Q"}));
    case 1: return text.erase(punctuation, std::isdigit(text[punctuation]) != 0 ? 0 : 1);
    case 2:
      return text.insert(lineStart, oneOf({"Enter board: ", "board,move", "0,", "1,", "[late,"}));
    case 3:
      return text.insert(placeOf("\r\n"), oneOf({" # the move for this board", ",move", ","}));
    case 4:
      return text.back() == '\n' ? text.replace(placeOf("\n"), 1, oneOf({"", ",", " "})) : text;
    case 5: return text.insert(std::max(lineStart, placeOf(",;\t")), "\"").insert(lineStart, "\"");
    default: {
      const std::size_t score = text.find(",0,", lineStart);
      return score == std::string::npos ? text : text.insert(score + 2, ",4");
    }
  }
}

std::string readingsAndNotesOf(const std::string& text, Options options, bool takesShortCuts) {
  options.takesShortCuts = takesShortCuts;
  const Seen seen = read(text, options);
  return seen.rows + '\n' + seen.said;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(reader_rules)

BOOST_AUTO_TEST_CASE(the_collected_wrong_moves_do_not_pass) {
  for (Sample& file : samplesIn("wrong-moves.jsonl")) {
    BOOST_TEST_INFO_SCOPE(file["kind"]);
    const support::Result result = support::runTtt({"check"}, file["input"]);
    BOOST_TEST(result.status == (file.contains("may_pass") ? 0 : 1));
    CHECK_CONTAINS(result.out + result.err, "line");
  }
}

BOOST_AUTO_TEST_CASE(no_slip_lets_a_wrong_move_pass_in_silence) {
  std::mt19937 random(26);
  oracle::Grid grid;
  for (const FileKind& kind : kKindsWithMoves) {
    for (int round = 0; round < support::rounds(300); ++round) {
      const std::string text = withAnySlip(fileWithWrongMove(kind, random), random);
      const Seen seen = read(text, kMoves);
      const auto isBest = [&](const std::string& row) {
        return row.size() == 11 && grid.accepts(row.substr(0, 9), row[10] - '0');
      };
      if (!seen.said.empty() || !std::ranges::all_of(support::split(seen.rows, ' '), isBest))
        continue;
      const support::Result result = support::runTtt({"check"}, text);
      BOOST_TEST(result.status == 1, "this passes in silence:\n" << text);
    }
  }
}

BOOST_AUTO_TEST_CASE(a_second_record_on_a_line_is_graded_or_named) {
  const std::vector<FileKind> files{{"", "@@@@@@@@@ #", "\n", "\n"},
                                    {"", "@@@/@@@/@@@,#", "\n", "\n"},
                                    {"board,move\n", "@@@@@@@@@,#", "\n", "\n"},
                                    {"board,move,note\n", "@@@@@@@@@,#,ok", "\n", "\n"},
                                    {"", R"({"board": "@@@@@@@@@", "move": #})", "\n", "\n"}};
  const std::vector<std::string> joints{",", " ",        ";",    "\t",  " # why ",
                                        "#", "\n# next", "\n# ", " // "};
  const std::vector<std::string> seconds{
      "@@@@@@@@@,#",          "@@@@@@@@@ #",      "@@@/@@@/@@@ -> #",
      "~~~~~~~~~,#",          "@@@@@@@@@,#,Ann",  "@@@@@@@@@ (1, 2)",
      "@@@@@@@@@,\"(1, 2)\"", "@@@@@@@@@,[1, 2]", "@@@@@@@@@,none"};
  std::mt19937 random(32);
  const auto anyRecord = [&](const FileKind& kind) {
    const std::string board = oracle::randomBoard(random, 9, 1 + static_cast<int>(random() % 4));
    return files::recordOf(kind, board, static_cast<int>(board.find('-')));
  };
  for (const FileKind& kind : files) {
    for (const std::string& joint : joints) {
      for (const std::string& second : seconds) {
        for (int round = 0; round < support::rounds(10); ++round) {
          std::string text = kind.head + anyRecord(kind);
          text += joint + anyRecord({"", second, "", ""});
          const std::string line = "line " + std::to_string(support::occurrences(text, "\n") + 1);
          const Seen seen = read(text, kMoves);
          if (support::occurrences(seen.rows, ":") == 2 || support::contains(seen.said, line))
            continue;
          // The second record is then part of the move, which is no cell.
          BOOST_TEST(support::contains(support::runTtt({"check"}, text).err, line), text);
        }
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(what_is_passed_over_holds_no_board) {
  for (const std::string line :
       {"Board: X-------- Move: 1", "board,moveX--/---/---,1", "board,move100000000,1",
        "a,b,moveX,,,,,,,,,1", "Board: X   O     Move: 1", "Board: --------- Move: 9",
        "say ['X', None, None, None, None, None, None, None, None]", "```X--------,1"}) {
    BOOST_TEST(read(line + "\nX--------,4", kMoves).rows == "error X--------:4 ", line);
  }
  for (const std::string title : {"Results ---------", "Tic-tac-toe -------", "Player X,,,,,,,,,",
                                  "Demo          2024", "seed 1700000000", "rate 0.100000000",
                                  "index;1;2;3;4;5;6;7;8;10", "INDEX;1;2;3;4;5;6;7;8;10"}) {
    checkAll(kMoves, {{title + "\nX--------,4", "X--------:4", "skipped the title"}});
  }
  const std::string record = R"({"board":"X--------","move":4)";
  checkAll(
      kMoves,
      {{"X-------- 1 # wrong move for this board", "X--------:1"},
       {"[' ',' ',' ',' ',' ',' ',' ',' ',' '] 9 # board and move", "---------:9"},
       {"X------- 1 # wrong move for this board\nX-------- 4", "error X--------:4", "8 cells"},
       {"board,move\n# X--------,1\nX--------,4", "X--------:4", "2: skipped as a comment"},
       {"# X--------,1\nX--------,4", "X--------:4",
        "line 1: a board and a move stand in a comment"},
       {"# X-------- comes first\nX--------,4", "X--------:4"},
       {"name,board,move\nAnn #2,X--------,4", "X--------:4"},
       {record + R"(,"note":"XX-OO---- 6"})", "X--------:4", "a second board"},
       {record + R"(,"more":[["X--------",1]]})", "error", "under 'more'"},
       {record + R"(,"reply":{"X---O----":1}})", "X--------:4", "under 'reply'"},
       {R"({"more":{"X--------":1},"positions":[)" + record + "}]}", "X--------:4 error", "'more'"},
       {R"({"positions":[)" + record + R"(}],"positions":[["X--------",1]]})", "X--------:4 error",
        "'positions'"},
       {record + R"(,"next":"X---O----","mask":[0,0,0,0,1,0,0,0,0]})", "X--------:4"}});
}

BOOST_AUTO_TEST_CASE(a_row_fits_its_header) {
  checkAll(
      kMoves,
      {{"board,score,move\nX--------,0,4,1", "error", "4 columns, where the header has 3"},
       {"board score move\nX-------- 0 4 1", "error", "may have shifted"},
       {"board,score,move\nX--------,0,4,,", "X--------:4"},
       {"board,score,move\nX--------,0,4,sure", "X--------:4"},
       {"board,move,id\n100000000,4,15100000000,1,16", "error", "may have shifted"},
       {"|board|score|move|\n|X--------|0|4|1|", "error", "may have shifted"},
       {"board,score,move,note\nX--------,0,4,1,", "error", "may have shifted"},
       {"board,options,move\nX--------,[0, 4, 8],1", "X--------:1"},
       {"board,move,note\nX--------,4,aX--------,1,b", "error", "a second board"},
       {"board,move,turn\nX--------,4,1,O", "error", "may have shifted"},
       {"board,player,move,note\nX--------,O,4", "X--------:4"},
       {"board,move\nX--------,0,1", "error", "--move-column"},
       {"board,score,move,depth\nX--------,01,4", "error", "--move-column"},
       {"name,board,move\n\"Ann,X--------,1\nBob\",X--------,4", "error X--------:4", "quote"},
       {"board,move\n\"X--------\n----O----\n---------\",1", "X------------O-------------:1"}});
  checkAll({.boardColumn = "2-10", .moveColumn = "11", .wantsMoves = true},
           {{"c0,c1,c2,c3,c4,c5,c6,c7,c8,move\n0,1,0,0,0,0,0,0,0,0,3", "X--------:3"}});
}

BOOST_AUTO_TEST_CASE(what_is_read_is_used_up) {
  checkAll(kMoves,
           {{"[[[0,0,0,0,0,0,0,0,0],4],[[1,0,0,0,0,0,0,0,0],1]]", "---------:4 X--------:1"},
            {R"([["X--------",4],{"board":"X--------","move":1}])", "X--------:4 X--------:1"},
            {R"([["X--------",4],["X---O----",1]],)", "error", "a second board"},
            {"X-------- 4 X-------- 1", "error", "a second board"},
            {"X--------,4,X---O----,0", "error", "--move-column"},
            {"X--------,4,0,0,0,0,1,0,0,0,0", "error", "--move-column"},
            {R"(["0,1,0,0,0,0,1,0,2,0", 1])", "error", "10 cells"}});
  const std::string frame = "  ---------\n";
  const std::string rows = "  | X O . |\n  | . X . |\n  | . . . |\n";
  checkAll({}, {{frame + rows + frame + rows + frame + frame + rows + frame,
                 "XO--X---- XO--X---- XO--X----"},
                {frame + "  X--------", "--------- X--------"}});
}

BOOST_AUTO_TEST_CASE(the_short_cuts_change_nothing) {
  const std::vector<std::string> lines = support::split(
      R"(X--------~---------~X---O....~x--------~XX-------~X--------,4~---------,12~X--------,04~)"
      R"(X--~---~| X . . |~ X | O |   ~,,~,~~board,move~move,board~board~id,board,move~# a~[~]~)"
      R"(Game board:~It is Ann's turn.~     1   2   3~"X--------~X--------------------------,3~)"
      R"({"board": "X--------", "move": 4}~{"board":"---------","move":10}~)"
      R"({"move":1,"board":"X--------","move":4}~{"board":"O--------","move":4,"to_move":"X"}~)"
      R"({"id":7,"board":"X--------","move":"4"}~{"board":"X--------","move":4,"a":[["X--------",1]]}~)"
      R"({"board":"X--------","move":04}~{"board": "X--------", "mode": 4})",
      '~');
  std::mt19937 random(4);
  for (int round = 0; round < support::rounds(4000); ++round) {
    std::string text;
    for (int count = 0; count < 6; ++count) {
      text += repeated(lines[random() % lines.size()] + '\n', 1 + static_cast<int>(random() % 3));
    }
    const Options options{.wantsMoves = round % 2 == 0};
    BOOST_TEST(readingsAndNotesOf(text, options, true) == readingsAndNotesOf(text, options, false),
               text);
  }
}

BOOST_AUTO_TEST_CASE(a_message_gives_the_true_cause) {
  checkAll({}, {{"X|_|_\n_|O|_\n |X| ", "X---O--X-"},
                {"name,board,note\n[late,X--------,\n(soon,-X-------,", "X-------- -X-------"},
                {R"({"board":"X--------","move":1e999})", "X--------"}});
  checkAll({.boardColumn = "0-2"}, {{"0,1,2\n1,0,0\n0,2,0\n0,0,0", "X---O----"}});
}

BOOST_FIXTURE_TEST_CASE(endless_brackets_are_refused_while_the_pipe_is_open, support::Shell) {
  BOOST_TEST(output(R"(for start in '' '{"a":' '[{"board":"X--------"},' $'[\n '; do
      coproc ttt best 2>&1
      { echo -n "$start"; printf '[%.0s' {1..70000}; } >&"${COPROC[1]}"
      while read -rt 60 line <&"${COPROC[0]}"; do [[ $line != ttt:* ]] || { echo 1; break; }; done
      pipe=${COPROC[1]}; exec {pipe}>&-; wait
    done)") == "1\n1\n1\n1\n");
}

BOOST_AUTO_TEST_CASE(a_lesson_is_known_by_its_form) {
  const std::string board = "Game board:\n|X  |\n|   |\n|   |\n\n";
  const std::string picture =
      "     1   2   3\n  1  X |[O]|\n    ---+---+---\n  2    | X1|\n    ---+---+---\n  3    |   "
      "|\n\n";
  checkAll({}, {{board + "Das Spiel ist aus, und es gewinnt\nBob\n[x].\n\n" + picture +
                     "Noch einmal?\n\n" + board,
                 "X-------- X--------", "skipped the dialogue"}});
  const std::string played =
      support::runTtt({"referee"}, "Bo\nxo\n1 1\n1 2\n2 2\n3 3\n2 1\n3 1\n2 3\n").out;
  const support::Result result = support::runTtt({"best"}, played);
  BOOST_TEST(result.status == 0);
  BOOST_TEST(support::occurrences(result.out, "\n") == 8);
}

BOOST_AUTO_TEST_SUITE_END()
