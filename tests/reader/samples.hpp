#pragma once

#include <map>
#include <string>
#include <vector>

#include "support/files.hpp"
#include "ttt/reader/json_parser.hpp"

namespace cases {

/// A line of a .jsonl file in tests/data: each key with the text of its value.
using Sample = std::map<std::string, std::string>;

inline std::vector<Sample> samplesIn(const std::string& name) {
  std::vector<Sample> samples;
  const std::string file = support::readFile(support::sourceDir() / "tests/data" / name);
  for (const std::string& line : support::split(file, '\n')) {
    const ttt::reader::JsonObject object = *ttt::reader::parseJson(line);
    Sample& sample = samples.emplace_back();
    for (std::size_t at = 0; at < object.keys.size(); ++at)
      sample[object.keys[at]] = object.values[at].text;
  }
  return samples;
}

inline std::vector<std::string> itemsOf(const std::string& list) {
  std::vector<std::string> items;
  if (list.size() <= 2) return items;
  for (const auto& item : ttt::spelling::splitItems(list)) items.push_back(item.text);
  return items;
}

}  // namespace cases
