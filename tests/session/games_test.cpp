#include "ttt/games.hpp"

#include <algorithm>
#include <map>

#include "support/checks.hpp"

namespace {

using GameFields = std::vector<std::pair<std::string, std::string>>;

ttt::Rules rulesFrom(const GameFields& given) {
  const std::map<std::string, std::string> values(given.begin(), given.end());
  const auto valueOf = [&values](const std::string& name) {
    return values.contains(name) ? std::optional(values.at(name)) : std::nullopt;
  };
  return ttt::games::readRules({valueOf, [](std::string_view text) { return std::string(text); }});
}

}  // namespace

BOOST_AUTO_TEST_SUITE(table_of_games)

BOOST_AUTO_TEST_CASE(a_game_is_read_by_its_name_and_from_the_fields_written_for_it) {
  for (const ttt::games::Game& game : ttt::games::table()) {
    BOOST_TEST_INFO_SCOPE(game.name);
    BOOST_TEST((rulesFrom({{"game", game.name}}) == game.rules));
    BOOST_TEST((rulesFrom(ttt::games::fieldsOf(game.rules)) == game.rules));
    BOOST_TEST(ttt::games::gameOf(game.rules.openedBy(ttt::Mark::O)).name == game.name);
    for (const auto& kind : game.lineKinds)
      BOOST_TEST(std::ranges::count(game.rules.lines(), kind.example) == 1, kind.caption);
  }
}

BOOST_AUTO_TEST_CASE(a_refusal_names_the_field_and_the_cause) {
  for (const auto& [fields, cause] : std::vector<std::pair<GameFields, std::string>>{
           {{{"game", "chess"}}, "game takes classic, cube,"},
           {{{"game", "4x4x4"}, {"rows", "4"}}, "rows is for a flat board"},
           {{{"rows", "65"}}, "rows takes a whole number from 1 to 64, not 65"},
           {{{"rows", "9"}, {"columns", "8"}}, "limit of 1 to 64 cells; rows and columns"},
           {{{"in-a-row", "4"}}, "its length can be 1 to 3; in-a-row sets it"},
           {{{"misere", "0"}}, "misere takes 1, not 0"}}) {
    std::string message;
    try {
      rulesFrom(fields);
    } catch (const std::invalid_argument& error) {
      message = error.what();
    }
    CHECK_CONTAINS(message, cause);
  }
}

BOOST_AUTO_TEST_CASE(boards_of_up_to_25_cells_are_exact_and_only_27_cells_imply_a_game) {
  using ttt::games::isExact;
  BOOST_TEST((isExact({5, 5, 4}) && isExact({4, 4, 3, ttt::Ending::LineLoses})));
  BOOST_TEST((!isExact({2, 13, 4}) && !isExact({1, 17, 3, ttt::Ending::LineLoses})));
  for (std::size_t cells = 0; cells <= 64; ++cells)
    BOOST_TEST(ttt::games::impliedBy(cells).has_value() == (cells == 27), cells);
}

BOOST_AUTO_TEST_SUITE_END()
