// No slip in a file loses a line, or makes up a board.
#include <nlohmann/json.hpp>
#include <regex>
#include <set>

#include "oracle/naive_cube.hpp"
#include "support/checks.hpp"
#include "support/console.hpp"
#include "support/coverage.hpp"

namespace {

// In `record`, each @ is the next cell and # is the move.
struct FileKind {
  std::string head;
  std::string record;
  std::string between;
  std::string tail;
};

const std::vector<FileKind> kLineForEachRecord{
    {"", "@@@@@@@@@", "\n", "\n"},
    {"", "@@@/@@@/@@@,#", "\r\n", ""},
    {"board,move\n", "@@@@@@@@@,#", "\n", "\n"},
    {"Week 1\nname;board;move\n", "Ann;@@@@@@@@@;#", "\n", "\n"},
    {"c1,c2,c3,c4,c5,c6,c7,c8,c9,move\n", "@,@,@,@,@,@,@,@,@,#", "\n", "\n"},
    {"| board | move |\n|---|---|\n", "| @@@@@@@@@ | # |", "\n", "\n"},
    {"", R"({"board": "@@@@@@@@@", "move": #})", "\n", "\n"},
    {"", R"(["@@@", "@@@", "@@@"])", "\n", "\n"},
    {"", R"("@@@@@@@@@",#)", "\n", "\n"}};

const std::vector<FileKind> kListsAndObjects{
    {"[\n", R"( {"board": "@@@@@@@@@", "move": #})", ",\n", "\n]\n"},
    {"[\n", R"( ["@@@@@@@@@", #])", ",\n", "\n]\n"},
    {"[\n", R"( "@@@@@@@@@")", ",\n", "\n]\n"},
    {"{\n", R"(  "@@@@@@@@@": #)", ",\n", "\n}\n"},
    {"{\"positions\": [\n", R"( {"board": "@@@@@@@@@", "move": #})", ",\n", "\n]}\n"}};

const std::vector<FileKind> kLinesForEachRecord{
    {"", "@@@\n@@@\n@@@", "\n\n", "\n"},
    {"", "@ @ @\n@ @ @\n@ @ @", "\n\n", "\n"},
    {"", "+-------+\n| @ @ @ |\n| @ @ @ |\n| @ @ @ |\n+-------+", "\n", "\n"},
    {"", "[['@' '@' '@']\n ['@' '@' '@']\n ['@' '@' '@']]", "\n", "\n"},
    {"", "{\n  \"board\": \"@@@@@@@@@\",\n  \"move\": #\n}", "\n", "\n"}};

const FileKind kIndentedList{"[\n", "  {\n    \"board\": \"@@@@@@@@@\",\n    \"move\": #\n  }",
                             ",\n", "\n]\n"};

std::string recordOf(const FileKind& kind, const std::string& board) {
  std::string record = kind.record;
  for (const char cell : board) record[record.find('@')] = cell == '-' ? '.' : cell;
  std::ranges::replace(record, '#', static_cast<char>('0' + board.find('-')));
  return record;
}

std::string withSlip(std::string record, std::mt19937& random) {
  constexpr std::string_view kStrays = "[]{}(\"',:;|\\ Q";
  const std::size_t at = random() % record.size();
  const char stray = kStrays[random() % kStrays.size()];
  switch (random() % 4) {
    case 0: return record.erase(at, 1);
    case 1: return record.insert(at, 1, stray);
    case 2: return record.replace(at, 1, 1, stray);
    default: return record.erase(at, record.find('\n', at) - at);
  }
}

// Of eight boards, one has a slip. `mostLost` is how many of the others may go with it.
void checkSlips(const FileKind& kind, int mostLost) {
  std::mt19937 random(18);
  for (int trial = 0; trial < 400; ++trial) {
    std::set<std::string> boards;
    while (boards.size() < 8) boards.insert(oracle::randomBoard(random, 9, 1 + trial % 4));
    const std::string slipped = *std::next(boards.begin(), trial % 8);
    std::string text;
    for (const std::string& board : boards) {
      const std::string record = recordOf(kind, board);
      text += text.empty() ? kind.head : kind.between;
      text += board == slipped ? withSlip(record, random) : record;
    }
    text += kind.tail;

    const support::Coverage read(text, {});
    boards.erase(slipped);
    int errors = 0;
    int others = 0;  // One may come of the record with the slip.
    for (const auto& row : read.rows) {
      if (!row.error.empty()) ++errors;
      if (row.error.empty() && boards.erase(row.position.toString()) == 0) ++others;
    }
    BOOST_TEST(others <= 1, "boards are made up in\n" << text);
    BOOST_TEST((boards.empty() || errors > 0), "there is no error in\n" << text);
    BOOST_TEST(read.fault.empty(), read.fault << " in\n" << text);
    BOOST_TEST(std::ssize(boards) <= mostLost, boards.size() << " good boards are lost in\n"
                                                             << text);
  }
}

std::set<int> linesNamedIn(const std::string& messages) {
  static const std::regex kPlace("ttt: lines? (\\d+)(?:-(\\d+))?: ");
  std::set<int> lines;
  for (std::sregex_iterator at(messages.begin(), messages.end(), kPlace), end; at != end; ++at) {
    const int last = std::stoi(at->str((*at)[2].matched ? 2 : 1));
    for (int line = std::stoi(at->str(1)); line <= last; ++line) lines.insert(line);
  }
  return lines;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(reader_slips)

BOOST_AUTO_TEST_CASE(a_bad_line_costs_that_line_alone) {
  for (const FileKind& kind : kLineForEachRecord) checkSlips(kind, 0);
}

BOOST_AUTO_TEST_CASE(so_it_does_between_brackets) {
  for (const FileKind& kind : kListsAndObjects) checkSlips(kind, 0);
}

BOOST_AUTO_TEST_CASE(a_bad_record_of_several_lines_costs_a_neighbour_at_most) {
  for (const FileKind& kind : kLinesForEachRecord) checkSlips(kind, 1);
}

BOOST_AUTO_TEST_CASE(a_slip_in_a_bracket_may_cost_the_rest_of_its_list_but_is_an_error) {
  checkSlips(kIndentedList, 7);
}

BOOST_AUTO_TEST_CASE(the_collected_slips_are_named) {
  const auto path = support::sourceDir() / "tests/data/slips.jsonl";
  for (const std::string& line : support::split(support::readFile(path), '\n')) {
    const auto slip = nlohmann::json::parse(line);
    BOOST_TEST_INFO_SCOPE(slip["kind"]);
    const std::string input = slip["input"];
    const std::vector<std::string> options = slip["options"];
    ttt::cli::Arguments arguments{slip["command"].get<std::string>()};
    arguments.insert(arguments.end(), options.begin(), options.end());
    const support::Result result = support::runTtt(arguments, input);
    BOOST_TEST(result.status == (slip.contains("may_pass") ? 0 : 1));

    const auto marks = support::split(options.empty() ? "" : options.back(), ',');
    std::set<std::string> answered;
    std::set<int> accountedFor = linesNamedIn(result.err);
    for (const auto& row : support::Coverage(input, {.marks = marks}).rows) {
      if (!row.error.empty()) continue;
      answered.insert(row.position.toString());
      accountedFor.insert(static_cast<int>(row.lines.first));
    }
    for (const std::string board : slip["boards"]) BOOST_TEST(answered.erase(board) == 1U, board);
    for (const std::string& board : answered) CHECK_CONTAINS(input, board);
    for (const int number : slip["lines"]) BOOST_TEST(accountedFor.contains(number), number);
  }
}

BOOST_AUTO_TEST_CASE(a_lone_bracket_swallows_nothing) {
  std::string text = "[\n";
  for (int count = 0; count < 20'000; ++count) text += "X--------\n";
  const support::Coverage read(text, {});
  BOOST_TEST(read.fault == "");
  BOOST_TEST(std::ranges::count(read.rows, "", &ttt::reader::Row::error) == 20'000);
  BOOST_TEST(read.rows.size() == 20'001U);
}

BOOST_AUTO_TEST_SUITE_END()
