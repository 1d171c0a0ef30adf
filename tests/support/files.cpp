#include "support/files.hpp"

#include <fstream>
#include <sstream>
#include <stdexcept>

#include "oracle/naive_grid.hpp"

namespace support {

std::filesystem::path sourceDir() { return TTT_SOURCE_DIR; }
std::filesystem::path buildDir() { return TTT_BINARY_DIR; }

std::string readFile(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path.string());
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

std::vector<std::string> split(const std::string& text, char separator) {
  std::vector<std::string> parts;
  for (std::size_t start = 0; start < text.size(); start += parts.back().size() + 1) {
    parts.push_back(text.substr(start, text.find(separator, start) - start));
  }
  return parts;
}

std::vector<std::vector<std::string>> readCsv(const std::string& name) {
  std::vector<std::vector<std::string>> rows;
  for (const std::string& line : split(readFile(sourceDir() / "tests/data" / name), '\n')) {
    rows.push_back(split(line, ','));
  }
  if (rows.size() < 2) throw std::runtime_error(name + " has no rows");
  return {rows.begin() + 1, rows.end()};
}

std::vector<CubeCase> readCubeCases(const std::string& name) {
  std::vector<CubeCase> cases;
  for (const auto& row : readCsv(name)) {
    const int sign = oracle::sideToMove(row[0]) == 'X' ? 1 : -1;
    cases.push_back({row[0], sign * std::stoi(row[1]), {}});
    for (const std::string& margin : split(row[2], ' ')) {
      cases.back().marginAfter.push_back(margin == "." ? -99 : sign * std::stoi(margin));
    }
  }
  return cases;
}

int occurrences(const std::string& text, const std::string& part) {
  int count = 0;
  for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++count;
  return count;
}

}  // namespace support
