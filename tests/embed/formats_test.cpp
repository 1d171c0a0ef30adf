#include <algorithm>

#include "embed/toolchains.hpp"
#include "oracle/naive_cube.hpp"
#include "oracle/naive_grid.hpp"

using support::split;

namespace {

const std::string kStrict = " -Wall -Wextra -pedantic -Wconversion -Wshadow -Werror -I. ";
const std::vector<std::string> kListLayouts{"sorted", "symmetric"};
const std::vector<std::string> kCLayouts{"sorted", "symmetric", "minimal"};
const std::vector<oracle::GridRules> kRuleSets{
    {}, {3, 3, 3, true}, {2, 2, 2, false}, {1, 5, 2, false}, {5, 2, 3, true}, {3, 4, 3, false}};

struct Formats : support::Shell {
  Formats() { output(R"(cp -r "$SOURCE"/tests/embed/programs/* "$SOURCE"/docs/examples .)"); }

  static std::string optionsFor(const oracle::GridRules& rules, const std::string& layout) {
    return " --layout " + layout + " --rows " + std::to_string(rules.rows) + " --columns " +
           std::to_string(rules.columns) + " --in-a-row " + std::to_string(rules.inARow) +
           (rules.misere ? " --misere" : "");
  }

  // `script` writes a table with $OPTIONS, and answers each board on its input with a cell or -1.
  void askEveryBoard(const std::string& script, const std::string& layout,
                     const oracle::GridRules& rules = {}) const {
    BOOST_TEST_INFO_SCOPE(script + optionsFor(rules, layout));
    const int cells = rules.rows * rules.columns;
    const auto boards = oracle::allBoards(cells);
    std::string input;
    for (const std::string& board : boards) input += board + '\n';
    const auto answers = split(output("OPTIONS='" + optionsFor(rules, layout) +
                                          "' CELLS=" + std::to_string(cells) + '\n' + script,
                                      input),
                               '\n');
    BOOST_REQUIRE(answers.size() == boards.size());
    oracle::Grid grid(rules);
    int wrong = 0;
    for (std::size_t i = 0; i < boards.size(); ++i) {
      const int move = std::stoi(answers[i]);
      const bool isFree = layout == "minimal" && grid.accepts(boards[i], -1);
      wrong += (isFree ? move >= -1 && move < cells : grid.accepts(boards[i], move)) ? 0 : 1;
    }
    BOOST_TEST(wrong == 0);
  }

  void askEveryVariant(const std::string& script) const {
    for (const std::string& layout : kListLayouts) {
      for (const oracle::GridRules& rules : kRuleSets) askEveryBoard(script, layout, rules);
    }
  }
};

const std::string kWriteC = "ttt-gen --format c $OPTIONS --output ttt.h\n";
const std::string kAskC = " -DCELLS=$CELLS" + kStrict + "ask.c -o ask; ./ask";
const std::string kAvr = " -mmcu=atmega328p -Os" + kStrict;

}  // namespace

BOOST_FIXTURE_TEST_SUITE(format_c, Formats, *needs("gcc g++ clang clang++"))

BOOST_AUTO_TEST_CASE(every_layout_as_c99_and_cpp11) {
  for (const std::string& layout : kCLayouts) {
    for (const char* compiler :
         {"gcc -std=c99 -fsanitize=address,undefined -fno-sanitize-recover=all",
          "g++ -std=c++11 -x c++ -O2", "clang -std=c99", "clang++ -std=c++11 -x c++"}) {
      askEveryBoard(kWriteC + compiler + kAskC, layout);
    }
    BOOST_TEST(output("gcc -I. examples/c/main.c -o example; ./example") == "8\n");
  }
}

BOOST_AUTO_TEST_CASE(every_variant) { askEveryVariant(kWriteC + "gcc -std=c99" + kAskC); }

BOOST_AUTO_TEST_CASE(cell_values_above_2_are_no_board) {
  for (const std::string& layout : kCLayouts) {
    const std::string script =
        "OPTIONS='--layout " + layout + "' CELLS=9\n" + kWriteC + "gcc" + kAskC;
    BOOST_TEST(output(script, "3--------\n--------9\nX-O-4----\n") == "-1\n-1\n-1\n");
  }
}

BOOST_AUTO_TEST_CASE(two_tables_live_in_one_program) {
  write("two.c",
        "#include \"a.h\"\n#include \"b.h\"\n#include \"a.h\"\n#include <stdio.h>\n"
        "int main(void) { const uint8_t c[9] = {1, 1, 0, 2, 2, 0, 1, 0, 2};\n"
        "  printf(\"%d %d\", a_best_move(c), A_best_move(c) != 2); return 0; }\n");
  BOOST_TEST(output("ttt-gen --format c --layout minimal --name a >a.h;"
                    "ttt-gen --format c --misere --name A >b.h; gcc" +
                    kStrict + "two.c; ./a.out") == "2 1");
}

BOOST_AUTO_TEST_CASE(late_positions_of_the_symmetric_4x4_table) {
  const oracle::GridRules rules{4, 4, 4, false};
  oracle::Grid grid(rules);
  std::mt19937 random(6);
  std::vector<std::string> boards;
  std::string input;
  while (boards.size() < 600) {
    const std::string board = oracle::randomBoard(random, 16, 7 + static_cast<int>(random() % 9));
    if (grid.hasLine(board, 'X') || grid.hasLine(board, 'O')) continue;
    boards.push_back(board);
    input += board + '\n';
  }
  const auto answers = split(output("OPTIONS='" + optionsFor(rules, "symmetric") + "' CELLS=16\n" +
                                        kWriteC + "gcc -std=c99" + kAskC,
                                    input),
                             '\n');
  BOOST_REQUIRE(answers.size() == boards.size());
  for (std::size_t i = 0; i < boards.size(); ++i) {
    BOOST_TEST(grid.solve(boards[i]).allows(std::stoi(answers[i])), boards[i]);
  }
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(format_cpp, Formats, *needs("g++"))

BOOST_AUTO_TEST_CASE(every_variant_stands_alone) {
  for (const oracle::GridRules& rules : kRuleSets) {
    askEveryBoard(
        "ttt-gen $OPTIONS --name mine --output table.hpp\n"
        "g++ -std=c++17" +
            kStrict + "ask.cpp -o ask; ./ask",
        "sorted", rules);
  }
}

BOOST_AUTO_TEST_CASE(the_runtime_refuses_other_rules_and_other_formats) {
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

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(format_python, Formats, *needs("python3"))

BOOST_AUTO_TEST_CASE(every_variant) {
  askEveryVariant(
      "ttt-gen --format python $OPTIONS --output ttt.py; python3 -B -m doctest ttt.py\n"
      "python3 -B ask.py");
}

BOOST_AUTO_TEST_CASE(the_example) {
  BOOST_TEST(
      output("cd examples/python; ttt-gen --format python --output ttt.py; python3 play.py") ==
      "8\n");
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(format_js, Formats, *needs("node"))

BOOST_AUTO_TEST_CASE(every_variant) {
  askEveryVariant("ttt-gen --format js $OPTIONS --output ttt.mjs; node ask.mjs");
}

BOOST_AUTO_TEST_CASE(the_example) {
  BOOST_TEST(output("cd examples/js; ttt-gen --format js --output ttt.mjs; node main.mjs") ==
             "8\n");
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(format_data, Formats, *needs("python3"))

BOOST_AUTO_TEST_CASE(json_and_csv_hold_the_same_right_records) {
  for (const oracle::GridRules& rules : kRuleSets) {
    oracle::Grid grid(rules);
    const auto boards = oracle::allBoards(rules.rows * rules.columns);
    for (const std::string& layout : kListLayouts) {
      const std::string options = optionsFor(rules, layout);
      BOOST_TEST_INFO_SCOPE(options);
      const auto records =
          split(output("ttt-gen --format json >t.json" + options + "; ttt-gen --format csv >t.csv" +
                       options + "; python3 records.py"),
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
      BOOST_TEST((std::ssize(records) == playable) == (layout == "sorted"));
    }
  }
}

BOOST_AUTO_TEST_CASE(the_examples) {
  BOOST_TEST(
      output("ttt-gen --format json --output ttt.json; python3 examples/python/from_json.py") ==
      "8\n");
  BOOST_TEST(output("ttt-gen --format csv | ttt check") == "4520 of 4520 moves are best\n");
  const auto graded = run("ttt-gen --format csv | python3 examples/grading/player.py | ttt check");
  BOOST_TEST(graded.status == 1);
  CHECK_CONTAINS(support::readFile(support::sourceDir() / "docs/checking.md"),
                 graded.out.substr(graded.out.find("\n\n")));
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(webassembly, Formats, *needs("clang wasm-ld node"))

BOOST_AUTO_TEST_CASE(every_layout_freestanding) {
  for (const std::string& layout : kCLayouts) {
    askEveryBoard(kWriteC + "clang --target=wasm32 -Os -ffreestanding -nostdlib -Wl,--no-entry" +
                      kStrict + "examples/wasm/exports.c -o ttt.wasm; node ask_wasm.mjs",
                  layout);
    BOOST_TEST(output("node examples/wasm/main.mjs") == "8\n");
  }
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(avr, Formats,
                         *needs("avr-gcc simavr /usr/share/arduino/hardware/arduino/avr"))

BOOST_AUTO_TEST_CASE(every_layout_on_a_simulated_atmega328p) {
  for (const std::string& layout : kCLayouts) {
    askEveryBoard(kWriteC + "avr-gcc -std=c99" + kAvr +
                      "ask_avr.c -o ask.elf\n"
                      "simavr -m atmega328p -f 16000000 ask.elf 2>&1 | grep -aoP 'move \\K-?\\d+'",
                  layout);
  }
}

BOOST_AUTO_TEST_CASE(each_layout_fits_its_flash_with_no_static_ram) {
  const std::vector<int> limits{12'000, 2048, 512};
  for (std::size_t i = 0; i < limits.size(); ++i) {
    const auto added = split(
        output("ttt-gen --format c --layout " + kCLayouts[i] + " >ttt.h; ./avr_size.sh"), ' ');
    BOOST_TEST(std::stoi(added.at(0)) <= limits[i]);
    BOOST_TEST(std::stoi(added.at(0)) > limits[i] / 2);
    BOOST_TEST(std::stoi(added.at(1)) == 0);
  }
}

BOOST_AUTO_TEST_CASE(a_table_too_large_for_the_chip_is_refused) {
  const auto large = run("ttt-gen --format c --columns 4 >ttt.h; avr-gcc -c" + kAvr + "size_avr.c");
  CHECK_CONTAINS(large.err, "358034 bytes are too large");
  CHECK_CONTAINS(large.err, "--layout symmetric");
  const auto tiny = run("ttt-gen --format c >ttt.h; avr-gcc -c -mmcu=attiny85 -I. size_avr.c");
  CHECK_CONTAINS(tiny.err, "--layout minimal");
}

BOOST_AUTO_TEST_CASE(the_arduino_sketch) {
  CHECK_CONTAINS(output(R"(ttt-gen --format c --layout minimal >ttt.h
    home=/usr/share/arduino/hardware/arduino/avr
    core=$home/cores/arduino
    avr-gcc -mmcu=atmega328p -DF_CPU=16000000 -Os -w -ffunction-sections -Wl,--gc-sections -std=gnu++11 \
      -I. -I$core -I$home/variants/standard $core/{wiring,hooks}.c \
      $core/{main,Print,HardwareSerial,HardwareSerial0}.cpp -include Arduino.h \
      -x c++ examples/arduino/arduino.ino -o sketch.elf
    simavr -m atmega328p -f 16000000 sketch.elf >uart 2>&1 &
    for _ in {1..600}; do grep -qa 'Best move' uart && break; sleep 0.1; done
    kill $!; cat uart)"),
                 "Best move: 8");
}

BOOST_AUTO_TEST_SUITE_END()
