// No slip in a file loses a line, or makes up a board.
#include <set>

#include "oracle/naive_cube.hpp"
#include "reader/file_kinds.hpp"
#include "reader/samples.hpp"
#include "support/checks.hpp"
#include "support/console.hpp"
#include "support/coverage.hpp"

namespace {

using namespace files;

// Of eight boards, one has a slip. `mostLost` is how many of the others may go with it.
void checkSlips(const FileKind& kind, int mostLost) {
  std::mt19937 random(18);
  for (int trial = 0; trial < support::rounds(400); ++trial) {
    std::set<std::string> boards;
    while (boards.size() < 8) boards.insert(oracle::randomBoard(random, 9, 1 + trial % 4));
    const std::string slipped = *std::next(boards.begin(), trial % 8);
    std::string text;
    for (const std::string& board : boards) {
      const std::string record = recordOf(kind, board, static_cast<int>(board.find('-')));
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
  std::set<int> lines;
  for (const std::string& message : support::split(messages, '\n')) {
    if (!message.starts_with("ttt: line")) continue;
    std::size_t length = 0;
    const std::string place = message.substr(message.find_first_of("0123456789"));
    const int first = std::stoi(place, &length);
    const int last = place[length] == '-' ? std::stoi(place.substr(length + 1)) : first;
    for (int line = first; line <= last; ++line) lines.insert(line);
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
  for (cases::Sample& slip : cases::samplesIn("slips.jsonl")) {
    BOOST_TEST_INFO_SCOPE(slip["kind"]);
    const std::string input = slip["input"];
    const std::vector<std::string> options = cases::itemsOf(slip["options"]);
    ttt::cli::Arguments arguments{slip["command"]};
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
    for (const std::string& board : cases::itemsOf(slip["boards"]))
      BOOST_TEST(answered.erase(board) == 1U, board);
    for (const std::string& board : answered) CHECK_CONTAINS(input, board);
    for (const std::string& number : cases::itemsOf(slip["lines"]))
      BOOST_TEST(accountedFor.contains(std::stoi(number)), number);
  }
}

BOOST_AUTO_TEST_CASE(a_lone_bracket_swallows_nothing) {
  std::string text = "[\n";
  for (int count = 0; count < 20'000; ++count) text += "X--------\n";
  const support::Coverage read(text, {});
  BOOST_TEST(read.fault == "");
  BOOST_TEST(std::ranges::count(read.rows, "", &ttt::reader::Reading::error) == 20'000);
  BOOST_TEST(read.rows.size() == 20'001U);
}

BOOST_AUTO_TEST_SUITE_END()
