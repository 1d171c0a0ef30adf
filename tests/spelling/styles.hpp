#pragma once

#include <string>
#include <vector>

// Writes boards in the ways that people and programs do. It shares no code with the product.
namespace styles {

// How to write a board: what stands around and between its cells, rows and layers.
struct Style {
  std::string open;
  std::string cell;
  std::string row;
  std::string layer;
  std::string close;
  // "#0" and "#1" are the cell's own number, and "#" is the code's digits.
  std::vector<std::string> empties;
};

inline std::string written(const std::string& board, const Style& style, const std::string& empty,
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

inline const std::vector<std::string> kCharacters{"-", ".", "_", "b", "E", "#"};
inline const std::vector<std::string> kCharactersOrSpace{"-", ".", "_", "b", "E", "#", " "};
inline const std::vector<std::string> kFields{"-", ".", "b", "null", "#", "#0", "#1", "", " "};
inline const std::vector<std::string> kWords{"-", "_", "e", "#", "#0", "#1"};

inline const std::vector<Style> kOneLineStyles{
    {"", "", "", "", "", kCharactersOrSpace},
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

inline const std::vector<Style> kManyLineStyles{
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

/// Calls `visit(text, empty)` for each way in which the style can write the board.
template <class Visit>
void forEachSpelling(const std::string& board, const Style& style, Visit visit) {
  const bool hasEmpty = board.find('-') != std::string::npos;
  for (const std::string& empty : style.empties) {
    for (const std::string marks : {"XO", "xo", "X0"}) {
      if (marks == "X0" && (empty.starts_with('#') || !hasEmpty)) continue;
      visit(written(board, style, empty, marks), empty);
    }
  }
}

}  // namespace styles
