#include "ttt/session/settings.hpp"

namespace ttt::session {

Position startOf(const Settings& settings) { return Position(settings.rules).with(settings.from); }

const std::vector<std::pair<std::string, Level>>& levelNames() {
  static const std::vector<std::pair<std::string, Level>> kNames{
      {"easy", Level::Easy}, {"hard", Level::Hard}, {"very-hard", Level::VeryHard},
      {"1", Level::Easy},    {"2", Level::Hard},    {"3", Level::VeryHard}};
  return kNames;
}

}  // namespace ttt::session
