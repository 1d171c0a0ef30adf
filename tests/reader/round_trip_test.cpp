#include <nlohmann/json.hpp>

#include "oracle/naive_cube.hpp"
#include "oracle/naive_grid.hpp"
#include "reader/transcript.hpp"
#include "support/checks.hpp"

namespace {

using Cases = std::vector<std::pair<std::string, std::string>>;

// How to write a board: what stands around and between its cells, rows and layers.
struct Style {
  std::string open;
  std::string cell;
  std::string row;
  std::string layer;
  std::string close;
  std::vector<std::string>
      empties;  // "#0" and "#1" are the cell's own number, "#" the code's digits
};

std::string spell(const std::string& board, const Style& style, const std::string& empty,
                  const std::string& marks) {
  std::string text = style.open;
  for (std::size_t cell = 0; cell < board.size(); ++cell) {
    if (cell > 0) text += cell % 9 == 0 ? style.layer : (cell % 3 == 0 ? style.row : style.cell);
    if (board[cell] != '-') {
      text += (empty == "#" ? "12" : marks)[board[cell] == 'X' ? 0 : 1];
    } else if (empty.starts_with('#')) {
      text += std::to_string(empty == "#" ? 0 : cell + empty[1] - '0');
    } else {
      text += empty;
    }
  }
  return text + style.close;
}

const std::vector<std::string> kCharacters{"-", ".", "_", "b", "E", "#"};
const std::vector<std::string> kCharactersOrSpace{"-", ".", "_", "b", "E", "#", " "};
const std::vector<std::string> kFields{"-", ".", "b", "null", "#", "#0", "#1", "", " "};
const std::vector<std::string> kWords{"-", "_", "e", "#", "#0", "#1"};

const std::vector<Style> kOneLineStyles{{"", "", "", "", "", kCharactersOrSpace},
                                        {"\"", "", "", "", "\"", kCharactersOrSpace},
                                        {" \t", "", "", "", "  ", kCharacters},
                                        {"", "", "/", "/", "", kCharactersOrSpace},
                                        {"", "", "|", "|", "", kCharacters},
                                        {"|", "", "|", "|", "|", kCharacters},
                                        {"", "", "", "|", "", kCharactersOrSpace},
                                        {"", "", ",", ",", "", kCharacters},
                                        {"", "", " ", "  ", "", kCharacters},
                                        {"", "", "/", " | ", "", kCharacters},
                                        {"", " ", " ", " ", "", kWords},
                                        {"", " ", " / ", " / ", "", kWords},
                                        {"", ",", ",", ",", "", kFields},
                                        {"", ", ", ", ", ", ", "", kFields},
                                        {"", ";", ";", ";", "", kFields},
                                        {"", "\t", "\t", "\t", "", kFields},
                                        {"", "|", "|", "|", "", kFields},
                                        {"", ",", ";", ";", "", kFields},
                                        {"\"", ",", ",", ",", "\"", kFields},
                                        {"\"", "\",\"", "\",\"", "\",\"", "\"", kFields},
                                        {"[", ",", ",", ",", "]", kWords},
                                        {"[\"", "\", \"", "\", \"", "\", \"", "\"]", kFields},
                                        {"[\"", "", "\",\"", "\",\"", "\"]", kCharactersOrSpace},
                                        {"[[['", "', '", "'], ['", "']], [['", "']]]", kFields}};

const std::vector<Style> kManyLineStyles{
    {"", "", "\n", "", "", kCharactersOrSpace},
    {"|", "", "|\r\n|", "", "|", kCharactersOrSpace},
    {"", " ", "\n", "", "", kWords},
    {"", ",", "\n", "", "", kFields},
    {"", "|", "\n-----\n", "", "", kCharactersOrSpace},
    {"", " | ", "\n---------\n", "", "", kCharactersOrSpace},
    {" ", " | ", " \n---+---+---\n ", "", " ", kCharactersOrSpace},
    {"+---+\n| ", " | ", " |\n+---+\n| ", "", " |\n+---+", kCharactersOrSpace},
    {"[[\"", "\",\"", "\"],\n [\"", "", "\"]]", kFields},
    {"[\n  \"", "\",\n  \"", "\",\n  \"", "", "\"\n]", kFields}};

void checkRoundTrip(const std::string& board, const Style& style, bool withMove) {
  const bool hasEmpty = support::contains(board, "-");
  for (const std::string& empty : style.empties) {
    for (const std::string marks : {"XO", "xo", "X0"}) {
      if (marks == "X0" && (empty.starts_with('#') || !hasEmpty)) continue;
      const std::string text = spell(board, style, empty, marks);
      // The empty board in its own numbers could be a header, and gets a note.
      const std::string note =
          empty.size() == 2 && board.find_first_of("XO") == std::string::npos ? "note\n" : "";
      BOOST_TEST(transcriptOf(text + '\n') == note + board + '\n',
                 text << " gave " << transcriptOf(text + '\n'));
      if (!withMove) continue;
      for (const std::string move : {"0", "8"}) {
        const std::string row = text + ',' + move;
        BOOST_TEST(transcriptOf(row, true) == note + board + ',' + move + '\n',
                   row << " gave " << transcriptOf(row, true));
      }
    }
  }
}

}  // namespace

BOOST_AUTO_TEST_SUITE(reader_round_trip)

BOOST_AUTO_TEST_CASE(the_collected_spellings) {
  const std::map<std::string, std::string> causes{
      {"X0X0X0000", "0 could be a nought or an empty cell"},
      {"X--XXOOO", "8 cells, where 9 or 27 are needed"},
      {"X--XQOOO-", "'Q' at position 5"},
      {"XX-------", "X has moved twice"},
      {"XXXOOO---", "play went on after a win"}};
  const auto path = support::sourceDir() / "tests/data/spellings.jsonl";
  for (const std::string& line : support::split(support::readFile(path), '\n')) {
    const auto record = nlohmann::json::parse(line);
    const std::string input = record["input"];
    if (record.count("error") == 0) {
      BOOST_TEST(transcriptOf(input) == record["board"].get<std::string>() + '\n', input);
    } else {
      CHECK_CONTAINS(transcriptOf(input), causes.at(input));
    }
  }
}

BOOST_AUTO_TEST_CASE(random_boards_survive_every_spelling) {
  std::mt19937 random(5);
  oracle::Grid grid;
  for (int trial = 0; trial < 60; ++trial) {
    const std::string board = oracle::randomBoard(random, 9, trial % 10);
    if (!grid.all().contains(board)) continue;
    for (const Style& style : kOneLineStyles) checkRoundTrip(board, style, true);
    for (const Style& style : kManyLineStyles) checkRoundTrip(board, style, false);
  }
  for (int marks = 0; marks <= 27; ++marks) {
    const std::string board = oracle::randomBoard(random, 27, marks);
    for (const Style& style : kOneLineStyles) checkRoundTrip(board, style, true);
  }
}

// Blank first and last columns look like the outer bars of a grid, but the header says otherwise.
BOOST_AUTO_TEST_CASE(cell_columns_stay_where_their_header_puts_them) {
  const Cases before{{"", ""}, {"id|", "7|"}, {"|", "|"}, {"|id|", "|7|"}};
  const Cases after{
      {"", ""},         {"|", "|"}, {"|note", "|"}, {"|turn|", "|X|"}, {"|turn|note", "|O|"},
      {"|a|b|c", "|||"}};
  const Style bars{"", "|", "|", "|", "", {"", " ", "-"}};
  std::mt19937 random(6);
  for (int trial = 0; trial < 40; ++trial) {
    const std::string board = oracle::randomBoard(random, 9, 1 + trial % 4);
    for (const auto& [namesBefore, fieldsBefore] : before) {
      for (const auto& [namesAfter, fieldsAfter] : after) {
        for (const std::string& empty : bars.empties) {
          const std::string text = namesBefore + "c1|c2|c3|c4|c5|c6|c7|c8|c9" + namesAfter + '\n' +
                                   fieldsBefore + spell(board, bars, empty, "XO") + fieldsAfter;
          for (const char separator : {'|', ',', ';', '\t'}) {
            std::string file = text;
            std::ranges::replace(file, '|', separator);
            BOOST_TEST(transcriptOf(file) == board + '\n', file << " gave " << transcriptOf(file));
          }
        }
      }
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()
