#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace support {

std::filesystem::path sourceDir();
std::filesystem::path buildDir();

std::string readFile(const std::filesystem::path& path);
std::vector<std::string> split(const std::string& text, char separator);

/// The rows of a file in tests/data, below its header.
std::vector<std::vector<std::string>> readCsv(const std::string& name);

/// A row of cube-values.csv or cube-hard.csv, turned to the side of the mover.
struct CubeCase {
  std::string board;
  int margin = 0;
  std::vector<int> marginAfter;  // by cell; -99 if taken
};

std::vector<CubeCase> readCubeCases(const std::string& name);

inline bool contains(const std::string& text, const std::string& part) {
  return text.find(part) != std::string::npos;
}

int occurrences(const std::string& text, const std::string& part);

}  // namespace support
