#include "embed/formats.hpp"

#include <algorithm>
#include <array>

#include "oracle/naive_cube.hpp"

using namespace embed;
using support::split;

namespace {

Language cWith(const std::string& compiler) {
  return {"ttt-gen --format c $OPTIONS --output ttt.h\n" + compiler + " -DCELLS=$CELLS" + kStrict +
              "-I.. ../ask.c -o ask",
          "./ask", Dialect::C};
}

const Language kC = cWith("gcc -std=c99");
const Language kPython{"ttt-gen --format python $OPTIONS --output ttt.py; cp ../ask.py .",
                       "python3 -B ask.py"};
const Language kJavaScript{"ttt-gen --format js $OPTIONS --output ttt.mjs; cp ../ask.mjs .",
                           "node ask.mjs"};

// javac is slow to start, so each table gets a package, and they are compiled together.
const Language kJava{R"sh(package="package ${PWD##*/};"; cat - ../Ask.java <<<$package >Ask.java
                          ttt-gen --format java $OPTIONS | cat <(echo $package) - >Ttt.java)sh",
                     kRunJava + "-cp .. ${PWD##*/}.Ask"};
const std::string kCompileJava = kJavac + "table*/*.java";

constexpr std::size_t kSample = 3000;

// Writes each table in a folder of its own, and puts questions to it.
struct Tables : Formats {
  struct Table {
    Language language;
    std::string layout;
    oracle::GridRules rules;
    std::string folder;
  };

  Table add(const Language& language, const std::string& layout,
            const oracle::GridRules& rules = {}) {
    const std::string folder = "table" + std::to_string(++count);
    build({"mkdir " + folder + "; cd " + folder + '\n' + language.build, ""}, layout, rules);
    return {language, layout, rules, folder};
  }

  std::vector<Table> addEachLayout(const Language& language,
                                   const std::vector<oracle::GridRules>& ruleSets) {
    std::vector<Table> tables;
    for (const oracle::GridRules& rules : ruleSets) {
      for (const std::string& layout : kListLayouts) tables.push_back(add(language, layout, rules));
    }
    return tables;
  }

  std::string ask(const Table& table, const std::vector<Question>& questions) const {
    return output("cd " + table.folder + '\n' + table.language.ask, asInput(questions));
  }

  // Returns the answers, once the oracle has passed them.
  std::string checked(const Table& table, const std::vector<Question>& questions) const {
    BOOST_TEST_INFO_SCOPE(table.language.build + optionsFor(table.rules, table.layout));
    const Dialect dialect =
        table.layout == "minimal" ? Dialect::UncheckedC : table.language.dialect;
    std::string answers = ask(table, questions);
    BOOST_TEST(firstMistake(table.rules, dialect, questions, answers) == "");
    return answers;
  }

  // The checksum is that of release 1.1's answers, so no best move or seeded move has changed.
  void checkThreeByThree(const Language& language, const std::string& checksum,
                         const std::string& compile = "") {
    const auto tables = addEachLayout(language, {{}, kOtherRules.front()});
    output(compile);
    std::string answers;
    for (const Table& table : tables) answers += checked(table, everyBoard({}, kClassicBoards));
    BOOST_TEST(output("cksum", answers) == checksum + '\n');

    const std::string seeded = ask(tables.front(), manySeeds());
    BOOST_TEST(firstBias(seeded) == "");
    BOOST_TEST((ask(tables.front(), manySeeds()) == seeded), "a seed gave two moves");
  }

  void checkOtherSizes(const Language& language, std::size_t mostBoards,
                       const std::string& compile = "") {
    const auto tables = addEachLayout(language, {kOtherRules.begin() + 1, kOtherRules.end()});
    output(compile);
    for (const Table& table : tables) checked(table, everyBoard(table.rules, mostBoards));
  }

  // The oracle judges the first compiler's answers, and the second must give the same.
  void checkCompilers(const std::array<std::string, 2>& compilers) {
    const auto questions = everyBoard({}, kClassicBoards);
    for (const std::string& layout : kCLayouts) {
      const std::string answers = checked(add(cWith(compilers[0]), layout), questions);
      BOOST_TEST((ask(add(cWith(compilers[1]), layout), questions) == answers),
                 compilers[1] << " differs in the layout " << layout);
    }
  }

  int count = 0;
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(format_c, Tables)

BOOST_AUTO_TEST_CASE(every_board_and_many_seeds_as_released, *needs("gcc")) {
  checkThreeByThree(kC, "3045414132 3482224");
}

BOOST_AUTO_TEST_CASE(every_board_as_c99_and_cpp11_with_gcc, *needs("gcc g++")) {
  checkCompilers({"gcc -std=c99 -O1 -fsanitize=address,undefined -fno-sanitize-recover=all",
                  "g++ -std=c++11 -x c++ -O2"});
}

BOOST_AUTO_TEST_CASE(every_board_as_c99_and_cpp11_with_clang, *needs("clang clang++")) {
  checkCompilers({"clang -std=c99", "clang++ -std=c++11 -x c++"});
}

BOOST_AUTO_TEST_CASE(cell_values_above_2_are_no_board, *needs("gcc")) {
  for (const std::string& layout : kCLayouts) {
    BOOST_TEST(output(add(kC, layout).folder + "/ask | uniq",
                      "3-------- X 0\n3-------- O 0\n--------9 X 0\nX-O-4---- O 0\n") ==
               "-1 -1 -1 -1 0 0 \n");
  }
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
       {"--misere", "--in-a-row 2", "--rows 2", "--columns 2", "--layout minimal"}) {
    CHECK_CONTAINS(run("ttt-gen --format c >a.h; ttt-gen --format c " + other +
                       " >b.h; gcc -fsyntax-only -include a.h b.h")
                       .err,
                   "Another table named ttt");
  }
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(format_c_sizes, Tables)

BOOST_AUTO_TEST_CASE(other_sizes, *needs("gcc")) { checkOtherSizes(kC, 3 * kClassicBoards); }

BOOST_AUTO_TEST_CASE(late_positions_of_the_symmetric_4x4_table, *needs("gcc")) {
  const oracle::GridRules rules{4, 4, 4, false};
  oracle::Grid grid(rules);
  std::mt19937 random(6);
  std::vector<Question> questions;
  while (questions.size() < 600) {
    const std::string board = oracle::randomBoard(random, 16, 7 + static_cast<int>(random() % 9));
    if (!grid.hasLine(board, 'X') && !grid.hasLine(board, 'O')) questions.push_back({board});
  }
  checked(add(kC, "symmetric", rules), questions);
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(format_cpp, Formats)

BOOST_AUTO_TEST_CASE(every_variant_stands_alone, *needs("g++")) {
  checkBestMoves({"ttt-gen --name mine $OPTIONS --output table.hpp\ng++ -std=c++17" + kStrict +
                      "ask.cpp -o ask",
                  "./ask"},
                 "sorted", kOtherRules);
}

BOOST_AUTO_TEST_CASE(the_runtime_refuses_other_rules_and_other_formats, *needs("g++")) {
  write("use.cpp", "#include <ttt/game.hpp>\n");
  const std::string compile =
      R"(; g++ -std=c++20 -fsyntax-only -I. -I"$SOURCE"/runtime/{core,classic}/include use.cpp)";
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
      if [[ ! -s one.hpp ]]; then cat said >>refused; elif [[ ! -s said ]]; then cat one.hpp; fi
    done >all.cpp
    for compiler in "${compilers[@]}"; do $compiler -fsyntax-only all.cpp; done
    grep -cE '^namespace (_game|table|Entry|INT8_C)::' all.cpp; grep -c "'SIZE_MAX'" refused)sh") ==
             "4\n1\n");
}

BOOST_AUTO_TEST_CASE(a_name_kept_for_compilers_works_as_in_release_1_0_with_a_note, *needs("g++")) {
  for (const std::string name : {"__x", "_XY", "_Game"}) {
    CHECK_CONTAINS(output("ttt-gen --rows 2 --output a.hpp --name " + name + " 2>&1"),
                   "note: C++ reserves names like '" + name + "'");
    write("a.cpp", "#include \"a.hpp\"\nauto* entries = " + name + "::table::kEntries;");
    BOOST_TEST(run("g++ -std=c++17 -fsyntax-only a.cpp").status == 0);
  }
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(format_python, Tables)

BOOST_AUTO_TEST_CASE(every_board_and_many_seeds_as_released, *needs("python3")) {
  checkThreeByThree(kPython, "369494200 11499504");
}

BOOST_AUTO_TEST_CASE(other_sizes, *needs("python3")) { checkOtherSizes(kPython, kSample); }

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(format_js, Tables)

BOOST_AUTO_TEST_CASE(every_board_and_many_seeds_as_released, *needs("node")) {
  checkThreeByThree(kJavaScript, "1965335757 11499504");
}

BOOST_AUTO_TEST_CASE(other_sizes, *needs("node")) { checkOtherSizes(kJavaScript, kSample); }

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(format_java, Tables)

BOOST_AUTO_TEST_CASE(every_board_and_many_seeds_as_released, *needs("javac java")) {
  checkThreeByThree(kJava, "3958278314 11499504", kCompileJava);
}

BOOST_AUTO_TEST_CASE(other_sizes, *needs("javac java")) {
  checkOtherSizes(kJava, kSample, kCompileJava);
}

BOOST_AUTO_TEST_CASE(a_name_is_refused_or_compiles, *needs("javac")) {
  BOOST_TEST(output(R"sh(tiny='--format java --layout symmetric --rows 1 --columns 1 --in-a-row 1'
    mkdir named
    for name in $(ttt-gen $tiny | grep -oP '\b[A-Z][A-Za-z]*\b' | sort -u) my_2d_table _ _1 Object; do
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
    oracle::Grid grid(rules);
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

BOOST_AUTO_TEST_CASE(the_csv_passes_ttt_check, *needs("nlohmann/json")) {
  BOOST_TEST(output("ttt-gen --format csv | ttt check --complete") ==
             "positions answered: 4520 of 4520\nas X: unbeaten\nas O: unbeaten\n4520 of 4520 moves "
             "are best\n");
}

BOOST_AUTO_TEST_CASE(the_examples_that_run_ttt, *needs("python3 nlohmann/json")) {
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
