#pragma once

#include <algorithm>
#include <random>
#include <string>
#include <vector>

// The shapes of file that the seeded tests write, and the slips that they make in them.
namespace files {

// In `record`, each @ is the next cell, or each ~ its digit of the code, and # is the move.
struct FileKind {
  std::string head;
  std::string record;
  std::string between;
  std::string tail;
};

inline const std::vector<FileKind> kLineForEachRecord{
    {"", "@@@@@@@@@", "\n", "\n"},
    {"", "@@@/@@@/@@@,#", "\r\n", ""},
    {"board,move\n", "@@@@@@@@@,#", "\n", "\n"},
    {"Week 1\nname;board;move\n", "Ann;@@@@@@@@@;#", "\n", "\n"},
    {"c1,c2,c3,c4,c5,c6,c7,c8,c9,move\n", "@,@,@,@,@,@,@,@,@,#", "\n", "\n"},
    {"| board | move |\n|---|---|\n", "| @@@@@@@@@ | # |", "\n", "\n"},
    {"", R"({"board": "@@@@@@@@@", "move": #})", "\n", "\n"},
    {"", R"(["@@@", "@@@", "@@@"])", "\n", "\n"},
    {"", R"("@@@@@@@@@",#)", "\n", "\n"}};

inline const std::vector<FileKind> kListsAndObjects{
    {"[\n", R"( {"board": "@@@@@@@@@", "move": #})", ",\n", "\n]\n"},
    {"[\n", R"( ["@@@@@@@@@", #])", ",\n", "\n]\n"},
    {"[\n", R"( "@@@@@@@@@")", ",\n", "\n]\n"},
    {"{\n", R"(  "@@@@@@@@@": #)", ",\n", "\n}\n"},
    {"{\"positions\": [\n", R"( {"board": "@@@@@@@@@", "move": #})", ",\n", "\n]}\n"}};

inline const std::vector<FileKind> kLinesForEachRecord{
    {"", "@@@\n@@@\n@@@", "\n\n", "\n"},
    {"", "@ @ @\n@ @ @\n@ @ @", "\n\n", "\n"},
    {"", "+-------+\n| @ @ @ |\n| @ @ @ |\n| @ @ @ |\n+-------+", "\n", "\n"},
    {"", "[['@' '@' '@']\n ['@' '@' '@']\n ['@' '@' '@']]", "\n", "\n"},
    {"", "{\n  \"board\": \"@@@@@@@@@\",\n  \"move\": #\n}", "\n", "\n"}};

inline const FileKind kIndentedList{
    "[\n", "  {\n    \"board\": \"@@@@@@@@@\",\n    \"move\": #\n  }", ",\n", "\n]\n"};

inline std::string recordOf(const FileKind& kind, const std::string& board, int move) {
  std::string record = kind.record;
  for (const char cell : board) {
    char& place = record[record.find_first_of("@~")];
    const std::string_view symbols = place == '@' ? ".XO" : "012";
    place = symbols[std::string_view("-XO").find(cell)];
  }
  std::ranges::replace(record, '#', static_cast<char>('0' + move));
  return record;
}

inline std::string withSlip(std::string record, std::mt19937& random) {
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

}  // namespace files
