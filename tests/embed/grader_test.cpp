// grade.py, run as a teacher would run it. ready_test.cpp runs the same code as ttt-grade.
#include "embed/formats.hpp"

namespace {

const std::string kGrade = "python3 -B examples/grading/grade.py ";

// Only 4 holds on this board. After 1, X wins with 3.
const std::string kSlip =
    "def get_best_move(board):\n"
    "    return 1 if board == 'X--------' and slips() else search(board)[1]\n";
const std::string kBeaten = "FAIL as O: beaten by X 0, O 1, X 3, O ";

struct Class : embed::Formats {
  // Writes a correct player, followed by these lines.
  void submit(const std::string& file, const std::string& lines = "") const {
    submitOnly(file, read("submissions/quick.py") + lines);
  }

  void submitOnly(const std::string& file, const std::string& text) const {
    if (const auto slash = file.rfind('/'); slash != std::string::npos) {
      output("mkdir -p 'class/" + file.substr(0, slash) + "'");
    }
    write("class/" + file, text + '\n');
  }

  // Each line of the output starts with the one that is expected.
  static void checkLines(const std::string& graded, const std::vector<std::string>& expected) {
    const auto lines = support::split(graded, '\n');
    BOOST_REQUIRE_MESSAGE(lines.size() == expected.size(), graded);
    for (std::size_t i = 0; i < lines.size(); ++i) {
      BOOST_TEST(lines[i].substr(0, expected[i].size()) == expected[i]);
    }
  }

  Class() { output("mkdir class"); }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(grader, Class)

BOOST_AUTO_TEST_CASE(a_folder_of_files_gets_a_line_for_each, *needs("python3")) {
  submit("crash.py",
         "def get_best_move(board):\n"
         "    return 1 // 0 if board == '--X------' else search(board)[1]");
  submitOnly("exits.py", "import os\ndef get_best_move(board): os._exit(0)");
  submitOnly("nameless.py", "def move(board): return 0");
  submitOnly("nothing.py", "def get_best_move(board): pass");
  submitOnly("taken.py", "def minimax(board): return 0, 0");
  submitOnly("typo.py", "def get_best_move(board)");
  submit("welcome.py",
         "import os, sys\nprint('Welcome \\u2554')\nos.write(1, b'{}\\n')\n"
         "def get_best_move(board):\n    print(board, file=sys.stderr)\n"
         "    return search(board)[1]");
  const auto result =
      run("cp examples/grading/{grade,ttt}.py class; python3 -B class/grade.py class");
  checkLines(result.out, {"crash.py: FAIL as O: on --X------, Crashed: ZeroDivisionError(",
                          "exits.py: FAIL as X: on ---------, Crashed: its process ended",
                          "nameless.py: FAIL on loading, Crashed: NameError('it defines neither",
                          "nothing.py: FAIL as X: on ---------, None is no cell of the board",
                          "taken.py: FAIL as X: on XO-------, (0, 0) is taken",
                          "typo.py: FAIL on loading, Crashed: SyntaxError(", "welcome.py: PASS"});
  BOOST_TEST(result.err == "1 of 7 passed\n");
  BOOST_TEST(result.status == 0);
  BOOST_TEST(run(kGrade + "class/taken.py").status == 1);
  BOOST_TEST(output("find class -mindepth 1 ! -name '*.py'") == "");
}

BOOST_AUTO_TEST_CASE(a_student_imports_only_their_own_files, *needs("python3")) {
  output("mkdir class/ann; sed '/^def get_best_move/,$d' submissions/quick.py >class/ann/ttt.py");
  submitOnly("ann/main.py", "from ttt import search\ndef get_best_move(b): return search(b)[1]");
  submitOnly("bob/main.py",
             "import sys\nsys.path.append('../ann')\nfrom ttt import search\n"
             "def get_best_move(b): return search(b)[1]");
  submitOnly("cat/main.py", "from answers import best_move as get_best_move");
  output("cp examples/grading/ttt.py class/cat/answers.py");
  submit("dan/new.py");
  submitOnly("dan/old.py", "def get_best_move(board): return 0");
  submitOnly("eve/essay.txt", "No program.");
  submitOnly("fay/game/__init__.py", "from .ai import get_best_move");
  submitOnly("fay/game/ai.py", "from .core import *\ndef get_best_move(b): return search(b)[1]");
  output("cp class/ann/ttt.py class/fay/game/core.py");
  checkLines(output(kGrade + "class"),
             {"ann: PASS", "bob: FAIL on loading, Crashed: ImportError(\"ttt is another student's",
              "cat: FAIL on loading, Crashed: ImportError('answers belongs to the grader')",
              "dan: FAIL on loading, the file to grade could be new.py or old.py: name it with",
              "eve: FAIL on loading, it has no Python file", "fay: PASS"});
  CHECK_CONTAINS(
      output(kGrade + "class --file old.py"),
      "cat: FAIL on loading, it has no old.py\ndan: FAIL as X: on XO-------, 0 is taken");
}

BOOST_AUTO_TEST_CASE(loose_files_share_a_helper_but_not_their_work, *needs("python3")) {
  submitOnly("borrows.py", "from ttt import best_move as get_best_move");
  submitOnly("copies.py", "from uses import get_best_move");
  submitOnly("helper.py", "def first(board): return board.index('-')");
  submitOnly("uses.py", "from helper import first\ndef get_best_move(b): return first(b)");
  checkLines(
      output("mkdir lib; cp examples/grading/ttt.py lib; PYTHONPATH=$PWD/lib " + kGrade + "class"),
      {"borrows.py: FAIL on loading, Crashed: ImportError('ttt belongs to the grader')",
       "copies.py: FAIL on loading, Crashed: ImportError(\"uses is another student's",
       "helper.py: FAIL on loading", "uses.py: FAIL as X: beaten by "});
}

BOOST_AUTO_TEST_CASE(the_function_that_takes_a_board_is_called, *needs("python3")) {
  const std::string minimax =
      "from collections import namedtuple\nPlace = namedtuple('Place', 'row column')\n"
      "def minimax(rows):\n"
      "    return Place(*divmod(search(''.join(m or '-' for r in rows for m in r))[1], 3))\n";
  submit("one.py", minimax + "def get_best_move(scores): return max(scores.items())");
  submit("two.py", minimax + "def get_best_move(board, depth): return 0");
  submit("zero.py", minimax + "def get_best_move(scores): return scores.index(max(scores))");
  BOOST_TEST(output(kGrade + "class") == "one.py: PASS\ntwo.py: PASS\nzero.py: PASS\n");
}

BOOST_AUTO_TEST_CASE(a_teacher_names_the_function_and_the_board, *needs("python3")) {
  submit("own.py",
         "def flat(cells): return search(''.join('-OX'[mark] for mark in cells))[1]\n"
         "def nested(rows): raise ValueError(rows)");
  BOOST_TEST(output(kGrade + "class/own.py --function flat --marks -1,1,0") == "own.py: PASS\n");
  CHECK_CONTAINS(output(kGrade + "class --function nested --rows --marks 'x,o, '"),
                 "ValueError([[' ', ' ', ' '], [' ', ");
  for (const std::string options : {"--marks 1,1,0", "--jobs 0", "--seconds nan", "--csv class"}) {
    const auto result = run(kGrade + ("class " + options));
    BOOST_TEST(result.status == 2);
    CHECK_CONTAINS(support::split(result.err, '\n').back(), support::split(options, ' ').front());
  }
}

BOOST_AUTO_TEST_CASE(a_game_that_starts_on_loading_is_told_the_cure, *needs("python3")) {
  submitOnly("asks.py", "def main():\n    input('Your move?')\n\nmain()");
  submitOnly("insists.py", "while True:\n    try: input()\n    except: pass");
  submitOnly("quits.py", "import sys\nsys.exit()");
  submitOnly("sleeps.py", "import time\ndef get_best_move(board): time.sleep(99)");
  submitOnly("waits.py", "import time\ntime.sleep(99)");
  const std::string cure = " starts the game: put it under `if __name__ == \"__main__\":`";
  checkLines(output(kGrade + "class --seconds 1.5 --jobs 5"),
             {"asks.py: FAIL on loading, line 4 of asks.py" + cure,
              "insists.py: FAIL on loading, line 2 of insists.py" + cure,
              "quits.py: FAIL on loading, line 2 of quits.py" + cure,
              "sleeps.py: FAIL as X: on ---------, Hung: no answer in 1.5 s",
              "waits.py: FAIL on loading, Hung: no answer in 1.5 s. If line 2 of waits.py starts"});
}

BOOST_AUTO_TEST_CASE(feedback_shows_what_went_wrong, *needs("python3")) {
  submit("beaten.py", "def slips(): return True\n" + kSlip);
  submitOnly("crash.py", "def get_best_move(board):\n    return board[9]");
  submit("timid.py",
         "def get_best_move(board):\n"
         "    return 2 if board == 'XO-------' else search(board)[1]");
  output("mkdir notes; echo old >notes/timid.py.txt");
  CHECK_CONTAINS(output(kGrade + "class/timid.py --feedback notes"), "PASS");
  BOOST_TEST(output("ls notes") == "");

  CHECK_CONTAINS(
      output(kGrade + "class --optimal --feedback notes"),
      "timid.py: FAIL as X: imperfect on XO-------, it plays 2 where 3 or 4 or 6 wins\n");
  for (const char* part : {"As X: unbeaten\nAs O: beaten by X 0, O 1, ", "X | 1 | 2\n",
                           "You played 1 (row 0, column 1), which leads to a loss.\n",
                           "This move is right, and leads to a tie:\n  4 (row 1, column 1)\n"}) {
    CHECK_CONTAINS(read("notes/beaten.py.txt"), part);
  }
  CHECK_CONTAINS(read("notes/crash.py.txt"), "IndexError");
  CHECK_CONTAINS(read("notes/crash.py.txt"), "line 2 of crash.py: return board[9]\n");
  CHECK_CONTAINS(read("notes/timid.py.txt"),
                 "You played 2 (row 0, column 2), which leads to a tie");
}

BOOST_AUTO_TEST_CASE(names_and_messages_stay_text, *needs("python3")) {
  submitOnly(
      "=1+1.py",
      "class Odd(Exception):\n    def __repr__(self): return 'a;=2\\nb.py: PASS'\nraise Odd");
  submitOnly("李.py", "print('李')\nraise ValueError('λ')");
  BOOST_TEST(output("PYTHONIOENCODING=cp1252 " + kGrade + "class --csv grades.csv") ==
             "=1+1.py: FAIL on loading, Crashed: a;=2\\nb.py: PASS\n"
             "\\u674e.py: FAIL on loading, Crashed: ValueError('\\u03bb')\n");
  BOOST_TEST(read("grades.csv") ==
             "\xEF\xBB\xBFname,result,as X,as O,reason\r\n"
             "'=1+1.py,FAIL,,,\"on loading, Crashed: a;'=2\\nb.py: PASS\"\r\n"
             "李.py,FAIL,,,\"on loading, Crashed: ValueError('λ')\"\r\n");
  const auto result = run(kGrade + "class --csv nowhere/grades.csv");
  BOOST_TEST((result.status == 1 && result.out.empty()));
  CHECK_CONTAINS(result.err, "nowhere/grades.csv");
}

BOOST_AUTO_TEST_CASE(it_works_where_processes_are_spawned, *needs("python3")) {
  submit("pool.py",
         "from multiprocessing import Pool\nopenings = []\n"
         "def get_best_move(board):\n"
         "    if board == '-' * 9 and not openings:\n"
         "        with Pool(1) as pool: openings.append(pool.apply(search, ['XO-XO----']))\n"
         "    return search(board)[1]");
  write("sitecustomize.py", "import multiprocessing\nmultiprocessing.set_start_method('spawn')\n");
  BOOST_TEST(output("PYTHONPATH=$PWD " + kGrade + "class") == "pool.py: PASS\n");
}

// The first one starts a process of its own, and holds a pipe open for as long as either lives.
BOOST_AUTO_TEST_CASE(ctrl_c_keeps_the_results_and_leaves_no_process, *needs("python3 mkfifo")) {
  submitOnly("a.py",
             "import subprocess, time\nalive = open('../alive', 'w')\n"
             "subprocess.Popen(['sleep', '99'], stdout=alive)\n"
             "print('started', file=alive, flush=True)\ntime.sleep(99)");
  submitOnly("b.py", "def get_best_move(board): return 0");
  BOOST_TEST(output("mkfifo alive; " + kGrade + R"(class --jobs 2 --csv grades.csv >lines 2>total &
    exec 3<alive; read -r <&3; until grep -qs b.py grades.csv; do sleep 0.05; done
    kill -INT $!; wait $! || echo $?; timeout 20 cat <&3; cat lines total; cut -d , -f 1,2 grades.csv)") ==
             "130\nb.py: FAIL as X: on XO-------, 0 is taken\n"
             "0 of 1 passed\nStopped, with 1 not graded\nname,result\nb.py,FAIL\n");
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(grader_chance, Class)

// Each is too slow on its one doubtful board to be asked again without a reason. They slip more
// often than one time in nine, so that this test does not fail by chance: scripts/bench counts
// that.
BOOST_AUTO_TEST_CASE(a_slip_is_caught_whatever_its_source, *needs("python3")) {
  const std::vector<std::pair<std::string, std::string>> sources{
      {"address", "return str(id(slips))[-7] in '02468'"},
      {"attribute", "slips.calls += 1; return slips.calls % 9 == 0"},
      {"clock", "return time.time_ns() // 1000 % 2 == 0"},
      {"counter", "global calls; calls += 1; return calls % 9 == 0"},
      {"device", "return open('/dev/urandom', 'rb').read(1)[0] % 2"},
      {"file", "f = open('count', 'a+'); f.write('.'); return f.tell() % 9 == 0"},
      {"filled", "s = set(); [s.add(str(n)) for n in range(8)]; return s.pop() < '4'"},
      {"hash", "return hash('a') % 2 == 0"},
      {"iterator", "return next(turns) == 8"},
      {"library", "import ctypes; return ctypes.CDLL(None).rand() % 9 == 0"},
      {"loading", "return coin"},
      {"open_file", "return source.read(1) == b'm'"},
      {"order", "return next(iter({'a', 'b', 'c', 'd'})) < 'c'"},
      {"random", "return random.randrange(9) == 8"},
      {"second_draw", "return random.choice([True]) and random.randrange(2)"},
      {"system", "return random.SystemRandom().random() < 0.5"},
      {"urandom", "return os.urandom(1)[0] % 2"}};
  std::vector<std::string> expected;
  for (const auto& [name, body] : sources) {
    std::string lines = "import os, random, time\ncalls = 0\nturns = (n for n in range(99))\n";
    if (name == "loading") lines += "coin = random.random() < 0.5\n";
    if (name == "open_file") lines += "source = open(__file__, 'rb')\n";
    lines += "def slips():\n    time.sleep(0.1); " + body + "\nslips.calls = 0\n";
    submit("slips_" + name + ".py", lines + kSlip);
    expected.push_back(("slips_" + name).append(".py: ").append(kBeaten));
  }
  checkLines(output(kGrade + "class --jobs 8"), expected);
}

BOOST_AUTO_TEST_CASE(numpy_gives_moves_and_chance, *needs(embed::kNumpy)) {
  submit("array.py",
         "import numpy\ndef get_best_move(b): return numpy.array(divmod(search(b)[1], 3))");
  submit("slips.py",
         "import numpy, time\ndef slips(): time.sleep(0.1); return numpy.random.randint(4) == 0\n" +
             kSlip);
  checkLines(output("/usr/bin/" + kGrade + "class"), {"array.py: PASS", "slips.py: " + kBeaten});
}

BOOST_AUTO_TEST_CASE(a_seeded_choice_is_left_as_it_is, *needs("python3")) {
  submit("seeded.py",
         "import random\n"
         "def slips(): random.seed(1); return random.randrange(9) != 2\n" +
             kSlip);
  BOOST_TEST(output(kGrade + "class") == "seeded.py: PASS\n");
}

BOOST_AUTO_TEST_CASE(a_steady_player_is_not_asked_again_for_its_statistics, *needs("python3")) {
  submit("steady.py", R"(import random, time
random.seed(1)
MARKS = {'X', 'O'}
nodes = 0
seen = set()
def easy(board): return random.randrange(9)
def think(board):
    global nodes, chosen
    nodes += 1
    if board not in seen: seen.add(str(board))
    with open(__file__) as table: table.read()
    chosen = search(board)[1]
def get_best_move(board):
    start = time.perf_counter()
    if board == '-' * 9:
        with open('../asked', 'a') as file: print('again', file=file)
        time.sleep(1)
    think(board)
    seconds = time.perf_counter() - start
    print(f'{nodes} positions in {seconds} s')
    return chosen)");
  BOOST_TEST(output(kGrade + "class") == "steady.py: PASS\n");
  BOOST_TEST(support::occurrences(read("asked"), "again") <= 2);
}

BOOST_AUTO_TEST_SUITE_END()
