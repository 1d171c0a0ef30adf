#include "embed/formats.hpp"

#include <algorithm>

#include "oracle/naive_cube.hpp"

using namespace embed;
using support::split;

namespace {

Language cWith(const std::string& compiler) {
  return {kWriteC + compiler + " -DCELLS=$CELLS" + kStrict + "-I.. ../ask.c -o ask", "./ask",
          Dialect::C};
}

const Language kC = cWith("gcc -std=c99 -Og");
const Language kPython{"ttt-gen --format python $OPTIONS --output ttt.py; cp ../ask.py .",
                       "python3 -B ask.py"};
const Language kJavaScript{"ttt-gen --format js $OPTIONS --output ttt.mjs; cp ../ask.mjs .",
                           "node --single-threaded ask.mjs"};

const Language kJava = inJavaPackage("Ask");
const std::string kCompileJava = kJavac + "table*/*.java";

constexpr std::size_t kSample = 3000;

// Writes each table in a folder of its own, and puts questions to it.
struct Tables : Formats {
  // The tables of one game, which must all give the same answers.
  struct Game {
    oracle::GridRules rules;
    std::vector<std::string> folders;
  };

  Game add(const Language& language, const oracle::GridRules& rules,
           const std::vector<std::string>& layouts = kListLayouts) {
    Game game{rules, {}};
    for (const std::string& layout : layouts) {
      const std::string folder = "table" + std::to_string(++count) + '_' + layout;
      build({"mkdir " + folder + "; cd " + folder + '\n' + language.build, ""}, layout, rules);
      game.folders.push_back(folder);
    }
    return game;
  }

  // Returns the answers of every table, once the oracle has passed them. The marks are swapped for
  // O before any layout sees them, so the slow symmetric one is asked only about games that X
  // opened.
  std::string checked(const Language& language, const Game& game,
                      std::vector<Question> questions) const {
    const auto openedByO =
        std::stable_partition(questions.begin(), questions.end(),
                              [](const Question& question) { return question.first == 'X'; });
    const std::vector openedByX(questions.begin(), openedByO);
    std::string all;
    std::string passed;
    for (const std::string& folder : game.folders) {
      BOOST_TEST_INFO_SCOPE(optionsFor(game.rules, folder));
      const auto& asked = folder.ends_with("symmetric") ? openedByX : questions;
      const std::string answers = output("cd " + folder + '\n' + language.ask, asInput(asked));
      BOOST_TEST(firstMistake(game.rules, language.dialect, asked, answers, passed) == "");
      if (passed.empty()) passed = answers;
      all += answers;
    }
    return all;
  }

  // Every board of 3x3, and `mostBoards` of each other size. The checksum is that of release 1.1's
  // answers, so no best move or seeded move has changed.
  void checkEveryGame(const Language& language, const std::string& checksum, std::size_t mostBoards,
                      const std::string& compile = "") {
    std::vector<Game> games{add(language, {})};
    for (const oracle::GridRules& rules : kOtherRules) games.push_back(add(language, rules));
    output(compile);
    std::string released;
    for (const Game& game : games) {
      const bool isThreeByThree = game.rules.rows == 3 && game.rules.columns == 3;
      const auto questions = everyBoard(game.rules, isThreeByThree ? kClassicBoards : mostBoards);
      const std::string answers = checked(language, game, questions);
      if (isThreeByThree) released += answers;
    }
    BOOST_TEST(output("cksum", released) == checksum + '\n');

    const std::string ask = "cd " + games.front().folders.front() + '\n' + language.ask;
    const std::string seeded = output(ask, asInput(manySeeds()));
    BOOST_TEST(firstBias(seeded) == "");
    BOOST_TEST((output(ask, asInput(manySeeds())) == seeded), "a seed gave two moves");
  }

  void checkCompilers(const std::string& c, const std::string& cpp) {
    Game game = add(cWith(c), {}, kCLayouts);
    const Game asCpp = add(cWith(cpp), {}, kCLayouts);
    game.folders.insert(game.folders.end(), asCpp.folders.begin(), asCpp.folders.end());
    checked(kC, game, everyBoard({}, kClassicBoards));
  }

  int count = 0;
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(format_c, Tables)

BOOST_AUTO_TEST_CASE(every_game_and_many_seeds_as_released, *needs("gcc")) {
  checkEveryGame(kC, "3640946100 2611668", 3 * kClassicBoards);
}

BOOST_AUTO_TEST_CASE(every_board_as_c99_and_cpp11_with_gcc, *needs("gcc g++")) {
  checkCompilers("gcc -std=c99 -Og -fsanitize=address,undefined -fno-sanitize-recover=all",
                 "g++ -std=c++11 -x c++ -O2");
}

BOOST_AUTO_TEST_CASE(every_board_as_c99_and_cpp11_with_clang, *needs("clang clang++")) {
  checkCompilers("clang -std=c99 -O1", "clang++ -std=c++11 -x c++ -O1");
}

BOOST_AUTO_TEST_CASE(the_layouts_agree_on_every_board_and_on_cells_above_2, *needs("gcc")) {
  BOOST_TEST(output(R"(cp "$SOURCE"/generated/c/src/ttt.h .
    for layout in sorted symmetric; do ttt-gen --format c --layout $layout --name $layout >$layout.h; done
    gcc -std=c99 -O1)" +
                    kStrict + "layouts.c; ./a.out") == "4520\n");
}

BOOST_AUTO_TEST_CASE(first_may_be_a_letter_and_any_other_first_or_level_gets_no_move,
                     *needs("gcc")) {
  write("first.c", R"(#include <stdio.h>
    #include "ttt.h"
    int main(void) {
      const uint8_t cells[9] = {1, 1, 0, 2, 2, 0, 0, 0, 0};
      const int firsts[] = {TTT_X, 'X', TTT_O, 'O', 0, 3, 'o', 256 + TTT_X};
      for (int i = 0; i < 8; ++i) {
        printf("%d:%d ", ttt_choose_move(cells, firsts[i], TTT_VERY_HARD, 0),
               ttt_move_value(cells, firsts[i], 5, NULL));
      }
      for (int level = -256; level < 300; ++level) {
        if (ttt_choose_move(cells, TTT_X, level, 0) != -1) printf("%d", level);
      }
    })");
  BOOST_TEST(output("ttt-gen --format c >ttt.h; gcc first.c; ./a.out") ==
             "2:0 2:0 5:1 5:1 -1:-2 -1:-2 -1:-2 -1:-2 123");
}

BOOST_AUTO_TEST_CASE(two_tables_live_in_one_program, *needs("gcc")) {
  write("two.c",
        "#include \"a.h\"\n#include \"b.h\"\n#include \"a.h\"\n#include <stdio.h>\n"
        "int main(void) { const uint8_t c[9] = {1, 1, 0, 2, 2, 0, 1, 0, 2};\n"
        "  printf(\"%d %d\", a_best_move(c), A_best_move(c) != 2); return 0; }\n");
  BOOST_TEST(output("ttt-gen --format c --layout minimal --name a >a.h;"
                    "ttt-gen --format c --misere --name A >b.h; gcc" +
                    kStrict + "two.c; ./a.out") == "2 1");
}

BOOST_AUTO_TEST_CASE(a_second_table_of_the_same_name_is_refused, *needs("gcc")) {
  for (const std::string other :
       {"--misere", "--in-a-row 2", "--rows 2", "--columns 2", "--layout symmetric"}) {
    CHECK_CONTAINS(run("ttt-gen --format c >a.h; ttt-gen --format c " + other +
                       " >b.h; gcc -fsyntax-only -include a.h b.h")
                       .err,
                   "Another table named ttt");
  }
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(format_c_4x4, Tables)

BOOST_AUTO_TEST_CASE(late_positions_of_the_symmetric_4x4_table, *needs("gcc")) {
  const oracle::GridRules rules{4, 4, 4, false};
  oracle::Grid grid(rules);
  std::mt19937 random(6);
  std::vector<Question> questions;
  while (questions.size() < 600) {
    const std::string board = oracle::randomBoard(random, 16, 7 + static_cast<int>(random() % 9));
    if (!grid.hasLine(board, 'X') && !grid.hasLine(board, 'O')) questions.push_back({board});
  }
  checked(kC, add(kC, rules, {"symmetric"}), questions);
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(format_cpp, Formats)

BOOST_AUTO_TEST_CASE(every_variant_stands_alone, *needs("g++")) {
  const Language cpp{
      "ttt-gen --name mine $OPTIONS --output table.hpp\ng++ -std=c++17 -DCELLS=$CELLS" + kStrict +
          "ask.cpp -o ask",
      "./ask"};
  for (const oracle::GridRules& rules : kOtherRules) checkBestMoves(cpp, "sorted", rules);
}

BOOST_AUTO_TEST_CASE(the_runtime_refuses_other_rules_and_other_formats, *needs("g++")) {
  write("use.cpp", "#include <ttt/game.hpp>\n");
  const std::string compile =
      R"(; g++ -std=c++17 -fsyntax-only -fmax-errors=1 -I. -I"$SOURCE"/runtime/{core,classic}/include use.cpp)";
  BOOST_TEST(run("mkdir ttt; ttt-gen >ttt/table.hpp" + compile).status == 0);
  for (const std::string options : {"--misere", "--in-a-row 2", "--rows 2"}) {
    CHECK_CONTAINS(run("ttt-gen " + options + " >ttt/table.hpp" + compile).err,
                   "made for other rules");
  }
  CHECK_CONTAINS(run("ttt-gen | sed 's/kFormat = 1/kFormat = 99/' >ttt/table.hpp" + compile).err,
                 "another format");
}

BOOST_AUTO_TEST_CASE(tables_of_one_name_are_refused_in_one_file_and_kept_apart_in_two,
                     *needs("g++")) {
  output("ttt-gen --rows 2 >a.hpp; ttt-gen --rows 2 --misere >b.hpp");
  CHECK_CONTAINS(run("g++ -std=c++17 -fsyntax-only -include a.hpp b.hpp").err,
                 "Another table named ttt");
  write("a.cpp",
        "#include \"a.hpp\"\n#include \"a.hpp\"\nconst void* a() { return ttt::table::kEntries; }");
  write("b.cpp",
        "#include \"b.hpp\"\nconst void* a();\nint main() { return a() == ttt::table::kEntries; }");
  BOOST_TEST(run("g++ -std=c++17 a.cpp b.cpp; ./a.out").status == 0);
}

// The names to fear are the words that the compiler has seen by the end of a header.
BOOST_AUTO_TEST_CASE(a_name_is_refused_or_doubted_or_compiles,
                     *needs("g++ clang++ /usr/include/c++/v1")) {
  BOOST_TEST(output(R"sh(tiny='--rows 1 --columns 1 --in-a-row 1'
    compilers=('g++ -std=gnu++20' 'clang++ -std=gnu++17 -stdlib=libc++')
    ttt-gen $tiny --name mine >mine.hpp
    for compiler in "${compilers[@]}"; do $compiler -E -dD -P mine.hpp; done |
      grep -oP '\b(?!__|TTT_TABLE)[A-Za-z_]\w*' | sort -u >words
    for name in $(<words) __FILE__ __int8_t _Pragma _game; do
      ttt-gen $tiny --name $name >one.hpp 2>said || [[ $? == 2 ]]
      if [[ ! -s one.hpp ]]; then echo "$(<said)" >>refused; elif [[ ! -s said ]]; then echo "$(<one.hpp)"; fi
    done >all.cpp
    for compiler in "${compilers[@]}"; do $compiler -fsyntax-only all.cpp; done
    grep -cE '^namespace (_game|table|Entry|INT8_C)::' all.cpp; grep -c "'SIZE_MAX'" refused)sh") ==
             "4\n1\n");
}

BOOST_AUTO_TEST_CASE(a_name_kept_for_compilers_works_with_a_note, *needs("g++")) {
  for (const std::string name : {"__x", "_XY", "_Game"}) {
    CHECK_CONTAINS(output("ttt-gen --rows 2 --output a.hpp --name " + name + " 2>&1"),
                   "note: C++ reserves names like '" + name + "'");
    write("a.cpp", "#include \"a.hpp\"\nauto* entries = " + name + "::table::kEntries;");
    BOOST_TEST(run("g++ -std=c++17 -fsyntax-only a.cpp").status == 0);
  }
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(format_python, Tables)

BOOST_AUTO_TEST_CASE(every_game_and_many_seeds_as_released, *needs("python3")) {
  checkEveryGame(kPython, "1485476336 8624628", kSample);
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(format_js, Tables)

BOOST_AUTO_TEST_CASE(every_game_and_many_seeds_as_released, *needs("node")) {
  checkEveryGame(kJavaScript, "1167990740 8624628", kSample);
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(format_java, Tables)

BOOST_AUTO_TEST_CASE(every_game_and_many_seeds_as_released, *needs("javac java")) {
  checkEveryGame(kJava, "3550124997 8624628", kSample, kCompileJava);
}

BOOST_AUTO_TEST_CASE(a_name_is_refused_or_compiles, *needs("javac")) {
  BOOST_TEST(output(R"sh(tiny='--format java --layout symmetric --rows 1 --columns 1 --in-a-row 1'
    mkdir named
    for name in $(ttt-gen $tiny | grep -vE '^ *(/?\*|//)' | grep -oP '\b[A-Z][A-Za-z]*\b' | sort -u) my_2d_table _ _1 Object; do
      class=$(ttt-gen $tiny --name $name 2>/dev/null | tee source | grep -oP '^public final class \K\w+') || continue
      mkdir named/$class; { echo "package in$class;"; cat source; } >named/$class/$class.java
    done
    )sh" + kJavac + "named/*/*.java; ls -d named/{My2dTable,Ttt}") ==
             "named/My2dTable\nnamed/Ttt\n");
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(format_data, Formats)

BOOST_AUTO_TEST_CASE(json_csv_and_boards_hold_the_same_right_records, *needs("python3")) {
  auto ruleSets = kOtherRules;
  ruleSets.emplace_back();
  for (const oracle::GridRules& rules : ruleSets) {
    oracle::Grid& grid = oracleFor(rules);
    const auto boards = oracle::allBoards(rules.rows * rules.columns);
    for (const std::string& layout : kListLayouts) {
      const std::string options = optionsFor(rules, layout);
      BOOST_TEST_INFO_SCOPE(options);
      const auto records = split(
          output("ttt-gen --format json >t.json" + options + "; ttt-gen --format csv >t.csv" +
                 options + "; ttt-gen --format boards >t.txt" + options + "; python3 records.py"),
          '\n');
      const auto isRight = [&](const std::string& line) {
        const auto field = split(line, ' ');
        const oracle::Verdict& verdict = grid.all().at(field[1]);
        return boards[std::stoi(field[0])] == field[1] && verdict.allows(std::stoi(field[2])) &&
               verdict.value == std::stoi(field[3]) && verdict.plies == std::stoi(field[4]);
      };
      BOOST_TEST(std::ranges::all_of(records, isRight));
      const auto playable = std::ranges::count_if(
          grid.all(), [](const auto& known) { return !known.second.best.empty(); });
      BOOST_TEST(std::ssize(records) * (layout == "sorted" ? 1 : 8) >= playable);
      BOOST_TEST((std::ssize(records) == playable) == (layout == "sorted" || playable == 1));
    }
  }
}

BOOST_AUTO_TEST_CASE(the_json_example, *needs("python3")) {
  BOOST_TEST(
      output("ttt-gen --format json --output ttt.json; python3 examples/python/from_json.py") ==
      "8\n");
}

BOOST_AUTO_TEST_CASE(the_csv_passes_ttt_check) {
  BOOST_TEST(output("ttt-gen --format csv | ttt check --complete") ==
             "positions answered: 4520 of 4520\nas X: unbeaten\nas O: unbeaten\n4520 of 4520 moves "
             "are best\n");
}

BOOST_AUTO_TEST_CASE(the_examples_that_run_ttt, *needs("python3")) {
  const std::string graded =
      run("ttt-gen --format boards | python3 examples/grading/player.py | ttt check --summary").out;
  CHECK_CONTAINS(graded, "moves are best");
  CHECK_CONTAINS(support::readFile(support::sourceDir() / "docs/checking.md"), graded);
  BOOST_TEST(output("python3 examples/python/pipe.py | tr -d 0-9") == "\n\n");
}

BOOST_AUTO_TEST_CASE(each_file_with_room_for_it_names_its_release) {
  const std::string release = split(split(output("ttt-gen --version"), '\n').at(0), ' ').at(1);
  for (const std::string format : {"cpp", "c", "python", "js", "script", "dts", "java", "json"}) {
    BOOST_TEST(support::contains(output("ttt-gen --format " + format), release), format);
  }
  CHECK_CONTAINS(output(R"(head "$SOURCE"/generated/cpp/ttt.hpp)"), release);
}

BOOST_AUTO_TEST_SUITE_END()
