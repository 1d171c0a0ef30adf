// What is checked in under generated/, taken as a user would take it, and the complete examples.
#include "embed/formats.hpp"

using namespace embed;

namespace {

// A copy of generated/, outside the checkout.
struct Ready : Formats {
  Ready() { output(R"(mkdir checkout; cp -r "$SOURCE"/generated checkout)"); }

  // Each line that an example prints stands in a comment beside its call.
  void checkExample(const std::string& file, const std::string& script) const {
    const auto lines = support::split(output(script), '\n');
    BOOST_TEST(lines.size() == 3U);
    for (const std::string& line : lines)
      CHECK_CONTAINS(read("examples/" + file), ' ' + line + '\n');
  }

  void checkPip(const std::string& source) const {
    checkExample("python/play.py",
                 R"(/usr/bin/python3 -m venv --system-site-packages --without-pip env
      env/bin/python -m pip install --no-build-isolation --no-index )" +
                     source + " >&2; env/bin/python examples/python/play.py");
  }

  void checkSingleHeader(const std::string& compiler) const {
    check({"cp checkout/generated/cpp/ttt.hpp .; " + compiler + kStrict +
               "-std=c++17 ask_game.cpp -o ask",
           "./ask"},
          {"sorted"}, everyBoard({}, kClassicBoards));
  }

  void checkOldStandards(const std::string& compiler) const {
    for (
        const auto& [options, need] : std::vector<std::pair<std::string, std::string>>{
            {"-x c++ -std=c++14 checkout/generated/cpp/ttt.hpp", "C++17"},
            {"-x c++ -std=c++11 checkout/generated/ttt/table.hpp", "C++17"},
            {"-x c -std=c89 checkout/generated/c/src/ttt.h", "C99"},
            {R"(-std=c++17 -I"$SOURCE"/runtime/{core,rules,grid}/include "$SOURCE"/runtime/grid/solver.cpp)",
             "C++20"}}) {
      const std::string said = run(compiler + (" -fsyntax-only " + options)).err;
      BOOST_TEST(support::occurrences(said, "error: ") == 1, said);
      CHECK_CONTAINS(said, "needs " + need);
    }
  }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(ready_files, Ready)

BOOST_AUTO_TEST_CASE(are_fresh) {
  const auto result = run(R"("$SOURCE"/scripts/write-generated fresh
    diff -rq -x build -x '*.egg-info' -x __pycache__ -x web -x book.hpp {fresh,"$SOURCE"}/generated
    for file in web/ttt.js grading/{ttt,grade}.py; do diff -q {fresh,"$SOURCE"}/docs/examples/$file; done)");
  BOOST_TEST(result.status == 0, result.out << result.err << "Run scripts/regenerate");
}

BOOST_AUTO_TEST_CASE(are_under_100_kb) {
  BOOST_TEST(output("cd checkout/generated; find * ! -name grade.pyz -size +99999c") ==
             "ttt/table.hpp\nweb/ttt.html\n");
}

BOOST_AUTO_TEST_CASE(the_python_javascript_and_java_files_are_at_most_27_kb) {
  BOOST_TEST(output("cd checkout/generated; find python js java ! -name grade.pyz -size +27000c") ==
             "");
}

BOOST_AUTO_TEST_CASE(the_arduino_library_takes_a_url) {
  BOOST_TEST(output(R"("$SOURCE"/scripts/write-generated fresh 'https://example.com/a?b&c'
    grep ^url= fresh/generated/c/library.properties)") == "url=https://example.com/a?b&c\n");
  BOOST_TEST(run(R"("$SOURCE"/scripts/regenerate --url example.com)").status == 2);
}

BOOST_AUTO_TEST_CASE(two_copies_of_the_cpp_header_live_in_one_program, *needs("g++")) {
  write("two.cpp",
        "#include \"a.hpp\"\n#include \"b.hpp\"\n#include <ttt/game.hpp>\n"
        "static_assert(ttt::Game{}.getBestMove(\"X..XXOOO.\") == 8);\n");
  const auto result = run(R"(cp checkout/generated/cpp/ttt.hpp a.hpp; (cat a.hpp; echo) >b.hpp
    g++ -std=c++17 -fsyntax-only -Icheckout/generated -I"$SOURCE"/runtime/{core,classic}/include two.cpp)");
  BOOST_TEST(result.status == 0);
  BOOST_TEST(result.err == "");
}

BOOST_AUTO_TEST_CASE(an_old_language_standard_gets_one_error_from_gcc, *needs("g++")) {
  checkOldStandards("g++");
}

BOOST_AUTO_TEST_CASE(an_old_language_standard_gets_one_error_from_clang, *needs("clang++")) {
  checkOldStandards("clang++");
}

BOOST_AUTO_TEST_CASE(the_single_cpp_header_on_every_board_with_gcc, *needs("g++")) {
  checkSingleHeader("g++");
}

BOOST_AUTO_TEST_CASE(the_single_cpp_header_on_every_board_with_clang,
                     *needs("clang++ /usr/include/c++/v1")) {
  checkSingleHeader("clang++ -stdlib=libc++");
}

BOOST_AUTO_TEST_CASE(c_is_copied, *needs("gcc")) {
  BOOST_TEST(output("cp checkout/generated/c/src/ttt.h examples/c; gcc" + kStrict +
                    "examples/c/main.c; ./a.out") == "8\n");
}

BOOST_AUTO_TEST_CASE(java_is_copied_and_takes_the_board_that_a_program_has, *needs("javac java")) {
  checkExample("java/Main.java", "cp checkout/generated/java/Ttt.java examples/java/Main.java .;" +
                                     kJavac + "Main.java Fit.java;" + kRunJava + "Main");
  BOOST_TEST(output(kRunJava + "Fit") == "fits\n");
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(ready_python, Ready)

BOOST_AUTO_TEST_CASE(is_copied, *needs("python3")) {
  checkExample(
      "python/play.py",
      "cp checkout/generated/python/ttt.py examples/python; python3 examples/python/play.py");
}

BOOST_AUTO_TEST_CASE(takes_the_board_that_a_program_has, *needs("python3")) {
  BOOST_TEST(output("cp checkout/generated/python/ttt.py .; python3 fit.py") == "fits\n");
}

BOOST_AUTO_TEST_CASE(takes_numpys_arrays_and_generators, *needs(kNumpy)) {
  BOOST_TEST(output("cp checkout/generated/python/ttt.py .; /usr/bin/python3 fit_numpy.py") ==
             "fits\n");
}

BOOST_AUTO_TEST_CASE(is_installed_from_a_git_url, *needs("/usr/bin/pip3 git")) {
  output(
      "cd checkout; git init -q; git add .; git -c user.name=test -c user.email= commit -qm ttt");
  checkPip("git+file://$PWD/checkout#subdirectory=generated/python");

  // Its command is there, and a submission cannot borrow the installed module.
  write("borrows.py", "from ttt import best_move as get_best_move\n");
  BOOST_TEST(output("mkdir class; mv borrows.py class; cp submissions/quick.py class\n"
                    "env/bin/ttt-grade --tries 1 class") ==
             "borrows.py: FAIL on loading, Crashed: ImportError('ttt belongs to the grader')\n"
             "quick.py: PASS\n");
}

BOOST_AUTO_TEST_CASE(is_installed_from_the_folder_with_its_types, *needs("/usr/bin/pip3 mypy")) {
  checkPip("checkout/generated/python");
  write("typed.py",
        "import ttt\nttt.choose_move('', level='medium')\nttt.analyze('')['moves'][0]['plies'] + "
        "1\n");
  const std::string found =
      run("mypy --strict --cache-dir /dev/null --python-executable env/bin/python typed.py").out;
  CHECK_CONTAINS(found, "typed.py:2: error: Argument \"level\"");
  CHECK_CONTAINS(found, "Found 1 error");
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(ready_js, Ready)

BOOST_AUTO_TEST_CASE(is_copied, *needs("node")) {
  checkExample("js/main.mjs",
               "cp checkout/generated/js/ttt.mjs examples/js; node examples/js/main.mjs");
}

BOOST_AUTO_TEST_CASE(takes_the_board_that_a_program_has_in_either_form, *needs("node")) {
  BOOST_TEST(output("cp checkout/generated/js/ttt.{mjs,js} .; node fit.mjs") == "fits\n");
}

BOOST_AUTO_TEST_CASE(choose_move_adds_at_most_4_kb_to_a_bundle, *needs("esbuild")) {
  BOOST_TEST(
      std::stoi(output(R"(echo 'export { chooseMove } from "./checkout/generated/js/ttt.mjs"' |
    esbuild --bundle --minify --format=esm | gzip -9 | wc -c)")) <= 4000);
}

BOOST_AUTO_TEST_CASE(is_installed_with_its_types_for_import_and_require, *needs("node npm tsc")) {
  BOOST_TEST(output(R"(echo {} >package.json
    export npm_config_{offline=true,audit=false,update_notifier=false,cache=cache}
    npm install $(npm pack -s ./checkout/generated/js) >&2; rm -r checkout; cp typed.mts typed.cts
    node -e 'require("ttt/package.json")'; test -s node_modules/ttt/README.md
    tsc --strict --skipDefaultLibCheck --lib es2020 --module node16 --target es2020 typed.{m,c}ts; node typed.mjs; node typed.cjs)") ==
             "8 3 2 3 beaten\n8 3 2 3 beaten\n");
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(web_page, Formats)

BOOST_AUTO_TEST_CASE(is_played_in_a_browser, *needs("node chromium")) {
  BOOST_TEST(output("timeout 300 node play_page.mjs") == "played\n");
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(arduino, Ready)

BOOST_AUTO_TEST_CASE(the_example_yields_while_it_waits_for_a_port_or_a_key, *needs("g++")) {
  write("waits.cpp", R"(#include <cstdlib>
    #define F(text) nullptr
    struct __FlashStringHelper;
    int looks = 0, yields = 0;
    unsigned micros() { return 0; }
    void yield() { ++yields; }
    struct {
      void begin(...) {} void write(...) {} void print(...) {} void println(...) {}
      explicit operator bool() { return ++looks > 100; }
      int read() { if (++looks > 200) std::exit(yields < 190); return -1; }
    } Serial;
    #include "examples/arduino/SerialGame/SerialGame.ino"
    int main() { setup(); loop(); return 2; })");
  BOOST_TEST(output("g++ -Icheckout/generated/c/src waits.cpp; ./a.out; echo yields") ==
             "yields\n");
}

BOOST_AUTO_TEST_CASE(the_librarys_example_plays_whole_games,
                     *needs("arduino-builder avr-gcc gcc python3 /usr/include/simavr "
                            "/usr/share/arduino/hardware/arduino/avr")) {
  // Debian's Arduino core uses DECIMAL_DIG, which its avr-g++ does not define.
  const auto games =
      support::split(output(R"(mkdir libraries out; cp -r checkout/generated/c libraries
    arduino-builder -hardware /usr/share/arduino/hardware -hardware /usr/share/arduino-builder \
      -tools /usr/bin -libraries libraries -fqbn arduino:avr:uno -build-path "$PWD/out" \
      -prefs compiler.cpp.extra_flags=-DDECIMAL_DIG=__DECIMAL_DIG__ libraries/c/examples/*/*.ino >&2
    cp out/*.elf sketch.elf; gcc terminal.c -lsimavr -o terminal; python3 play_sketch.py)"),
                     '\n');
  BOOST_REQUIRE(games.size() == 10U);
  oracle::Grid grid;
  int playerWins = 0;
  for (std::size_t game = 0; game < games.size(); ++game) {
    BOOST_TEST_INFO_SCOPE(games[game]);
    const bool playerOpens = game % 2 == 0;
    BOOST_TEST(games[game].front() == (playerOpens ? 'X' : 'O'));
    std::string board(9, '-');  // With the opener as X.
    const std::string moves = support::split(games[game], ' ').at(1);
    for (const char move : moves) {
      const bool isVeryHard = game < 2 && (oracle::sideToMove(board) == 'O') == playerOpens;
      BOOST_TEST((!isVeryHard || grid.accepts(board, move - '0')));
      board = oracle::after(board, move - '0');
    }
    BOOST_TEST(grid.solve(board).best.empty());
    const bool playerWon = grid.hasLine(board, playerOpens ? 'X' : 'O');
    const std::string ifLine = playerWon ? "You win." : "I win.";
    BOOST_TEST(games[game].ends_with(grid.solve(board).value == 0 ? "A tie." : ifLine));
    playerWins += playerWon ? 1 : 0;
  }
  BOOST_TEST(playerWins > 0);
}

BOOST_AUTO_TEST_SUITE_END()
