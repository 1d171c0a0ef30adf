// Each spelling by itself.
#include "cells/spellings.hpp"

#include "cells/marks.hpp"
#include "support/checks.hpp"

using namespace ttt::reader;

namespace {

const Notation kUsual{};

Fields fieldsOf(std::string_view text) { return splitSpelling(text).fields; }
Fields wordsOf(std::string_view text) { return kUsual.wordsOf(fieldsOf(text)); }

// "<a><b>"
std::string shown(const auto& items) {
  std::string text;
  for (const auto& item : items) text += '<' + item.text + '>';
  return text;
}

// The cells, and after a colon what follows them.
std::string spelt(const auto& found) {
  if (!found) return "none";
  std::string text;
  for (const Token& cell : found->cells) text += cell.text;
  return text + ':' + shown(found->rest);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(reader_spellings)

BOOST_AUTO_TEST_CASE(text_is_parted) {
  BOOST_TEST(shown(fieldsOf(R"(X /"a,b"\n[1, 2])")) == "<X ><a,b><1>< 2>");
  BOOST_TEST(shown(splitColumns(R"(a/b;"c;""d""";)", ';')) == R"(<a/b><c;"d"><>)");
  BOOST_TEST(splitSpelling("[[X, O], [").openLists == 2);
  BOOST_TEST(shown(wordsOf(" 1.0 0.0e+00, 2 ")) == "<1><0><2>");
}

BOOST_AUTO_TEST_CASE(quotes_and_outer_bars_part_no_cells) {
  BOOST_TEST(shown(withoutQuotes(fieldsOf(R"("x,b",8)"))) == "<x><b><8>");
  BOOST_TEST(shown(withoutOuterBars(fieldsOf("|X O|"), kUsual)) == "<X O>");
  BOOST_TEST(shown(withoutOuterBars(fieldsOf("|X|"), kUsual)) == "<><X><>");
}

BOOST_AUTO_TEST_CASE(a_spaced_row) {
  BOOST_TEST(spelt(spacedRow("X   O", 0, kUsual)) == "X O:");
  BOOST_TEST(spelt(spacedRow(" X   O ", 1, kUsual)) == "X O:");
  BOOST_TEST(spelt(spacedRow("XX  O", 0, kUsual)) == "none");
}

BOOST_AUTO_TEST_CASE(padded_cells) {
  BOOST_TEST(spelt(paddedCells(fieldsOf(" X |   | O "), kUsual)) == "X O:");
  BOOST_TEST(spelt(paddedCells(fieldsOf("X  |   | O "), kUsual)) == "none");
}

BOOST_AUTO_TEST_CASE(rows_with_spaces) {
  BOOST_TEST(spelt(rowsWithSpaces(fieldsOf("X  /XXO/OO ,8"), kUsual)) == "X  XXOOO :<8>");
  BOOST_TEST(spelt(rowsWithSpaces(fieldsOf("X  , XXO, OO "), kUsual)) == "X  XXOOO :");
  BOOST_TEST(spelt(rowsWithSpaces(fieldsOf("X--/XXO/OO-"), kUsual)) == "none");
}

BOOST_AUTO_TEST_CASE(a_cell_for_each_word) {
  const Fields words = wordsOf("1,0,0,1,1,2,2,2,0,1");
  BOOST_TEST(spelt(cellPerWord(words, kUsual, Sequel::MoveFirst)) == "100112220:<1>");
  BOOST_TEST(spelt(cellPerWord(words, kUsual, Sequel::Unknown)) == "1001122201:");
  BOOST_TEST(spelt(cellPerWord(wordsOf("x,Q,o"), kUsual, Sequel::Unknown)) == "none");
}

BOOST_AUTO_TEST_CASE(a_row_for_each_word) {
  const auto rowsOf = [](std::string_view text) {
    return spelt(rowPerWord(wordsOf(text), kUsual, Sequel::Unknown));
  };
  BOOST_TEST(rowsOf("X-- XXO OO-,note") == "X--XXOOO-:<note>");
  BOOST_TEST(rowsOf("X--/XX/OOO-") == "none");
}

BOOST_AUTO_TEST_CASE(a_row_for_each_line) {
  BOOST_TEST(spelt(rowPerLine(fieldsOf("|X  |\n+---+\nX X O\nOO-,8"), kUsual)) == "X  XXOOO-:<8>");
  BOOST_TEST(spelt(rowPerLine(fieldsOf("X--\nXXO"), kUsual)) == "none");
}

BOOST_AUTO_TEST_CASE(each_reading_of_the_marks_goes_as_far_as_it_fits) {
  BOOST_TEST(codeDigits(kUsual.tokensOf("100112220")) == "X--XXOOO-");
  BOOST_TEST(codeDigits(kUsual.tokensOf("10311")) == "X-");
  BOOST_TEST(ownNumbers(kUsual.tokensOf("X12XX0OO8"), 0) == "X--XXOOO-");
  BOOST_TEST(ownNumbers(kUsual.tokensOf("X23XXOOO8"), 1) == "X--XXOOO");
  BOOST_TEST(marksAndEmpties(kUsual.tokensOf("x._XX0oO ")) == "X--XXOOO-");
  BOOST_TEST(marksAndEmpties(kUsual.tokensOf("x.2XX")) == "X-");
}

BOOST_AUTO_TEST_SUITE_END()
