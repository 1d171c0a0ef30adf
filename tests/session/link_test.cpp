#include "ttt/session/link.hpp"

#include <map>
#include <random>

#include "support/checks.hpp"
#include "ttt/games.hpp"

using namespace ttt::session;
using namespace ttt;

namespace {

std::string refusalOf(const std::string& text) try {
  readLink(text, 0);
  return "nothing";
} catch (const BadLink& error) {
  return error.what();
}

}  // namespace

BOOST_AUTO_TEST_SUITE(links)

// People keep links. None of these is to be edited to pass.
BOOST_AUTO_TEST_CASE(format_1_keeps_its_meaning) {
  const std::vector<std::pair<std::string, Link>> links{
      {"ttt.html#v=1&game=cube&level=hard&mark=o&seed=7&moves=13-0-26",
       {{Rules::cube(), Level::Hard, Mark::O, 7}, {13, 0, 26}}},
      {"#from=X--XXOOO-", {{.seed = 99, .from = {0b11001, 0b11100000}}}},
      {"rows=5&columns=5&in-a-row=4&level=two&moves=12-6",
       {{{5, 5, 4}, std::nullopt, Mark::X, 99}, {12, 6}}},
      {" HTTPS://a.example/?x=1&y#Moves=4&FIRST=O&Misere=1&level=1&seed=18446744073709551615\n",
       {{{3, 3, 3, Ending::LineLoses, 1, Mark::O}, Level::Easy, Mark::X, UINT64_MAX}, {4}}},
      {"from=.............x.............", {{.rules = Rules::cube(), .seed = 99, .from = {8192}}}},
      {"game=classic&first=alternate&mark=0&moves=&",
       {{.person = Mark::O, .seed = 99, .alternates = true}}},
      // As release 1.4 printed them.
      {"ttt.html#v=1&rows=4&columns=4&in-a-row=4&misere=1&first=o&level=easy&seed=12&moves=9-5-1",
       {{{4, 4, 4, Ending::LineLoses, 1, Mark::O}, Level::Easy, Mark::X, 12}, {9, 5, 1}}},
      {"ttt.html#v=1&level=very-hard&from=X---O---X&seed=3&moves=5",
       {{.seed = 3, .from = {0b100000001, 0b10000}}, {5}}}};
  for (const auto& [text, link] : links) BOOST_TEST((readLink(text, 99) == link), text);
}

BOOST_AUTO_TEST_CASE(format_2_keeps_its_meaning) {
  const std::vector<std::pair<std::string, Link>> links{
      {"ttt.html#v=2&game=4x4x4&level=hard&mark=o&seed=7&moves=63-0&end",
       {{{4, 4, 4, Ending::LineWins, 4}, Level::Hard, Mark::O, 7}, {63, 0}}},
      {"ttt.html#v=2&game=cube&level=friend&seed=48151623&moves=13-0-26&end",
       {{Rules::cube(), std::nullopt, Mark::O, 48151623, false, {}, true}, {13, 0, 26}}},
      {"ttt.html#v=2&rows=8&columns=8&in-a-row=5&misere=1&level=two&seed=0&end",
       {{{8, 8, 5, Ending::LineLoses}, std::nullopt}}}};
  for (const auto& [text, link] : links) {
    BOOST_TEST((readLink(text, 99) == link), text);
    BOOST_TEST(textOf(link) == text);
    for (std::size_t size = 1; size < text.size(); ++size) {
      for (const char* after : {"", ")."})
        CHECK_CONTAINS(refusalOf(text.substr(0, size) + after), "cut short");
    }
  }
}

BOOST_AUTO_TEST_CASE(a_link_opens_as_chat_and_mail_programs_pass_it_on) {
  const auto replaced = [](const std::string& text, const std::map<char, std::string>& codes) {
    std::string changed;
    for (const char one : text) changed += codes.contains(one) ? codes.at(one) : std::string{one};
    return changed;
  };
  const std::map<char, std::string> percents{{'&', "%26"}, {'=', "%3D"}, {'#', "%23"},
                                             {'-', "%2d"}, {'%', "%25"}, {';', "%3B"}};
  for (const std::string clean :
       {"ttt.html#v=2&level=friend&seed=4&moves=4-0&end", "ttt.html#v=1&seed=4&moves=4-0",
        "#seed=4&from=x...o....", "#from=x..........................", "#from=x---o----"}) {
    const std::string inHtml = replaced(clean, {{'&', "&amp;"}});
    for (const std::string& text :
         {clean + '.', '(' + clean + ").", '<' + clean + ">\r\n", "“" + clean + "”", clean + "%20",
          clean + "!?", inHtml, replaced(inHtml, {{'&', "&amp;"}}), replaced(clean, percents),
          replaced(inHtml, percents), replaced(replaced(clean, percents), percents)}) {
      BOOST_TEST((readLink(text, 0) == readLink(clean, 0)), text);
    }
  }
  for (const char* text :
       {"Game #2: ttt.html#v=2&moves=4-0&end, your move #fun",
        "&lt;ttt.html#v=2&amp;moves=4-0&amp;end&gt;", "ttt.html#v=2&#038;moves=4-0&#x26;end",
        "https://a.example/?url=ttt.html%23v%3D2%26moves%3D4-0%26end&data=05&reserved=0",
        "ttt.html#v=2&mov\r\nes=4-0&e\nnd\nSee you", "#v=2&end&moves=4-0"}) {
    BOOST_TEST(readLink(text, 0).moves == (std::vector{4, 0}), text);
  }
}

BOOST_AUTO_TEST_CASE(any_game_comes_back_from_its_link) {
  std::mt19937_64 random(29);
  for (int trial = 0; trial < 300; ++trial) {
    const Rules rules = games::table()[random() % games::table().size()].rules;
    const auto anyMark = [&] { return random() % 2 == 0 ? Mark::X : Mark::O; };
    Link link{{rules.openedBy(anyMark()), static_cast<Level>(random() % 3), anyMark(), random()}};
    if (random() % 4 == 0) link.settings.level.reset();
    Position position = startOf(link.settings);
    const auto playAny = [&] {
      const int cell = position.legalMoves()[random() % position.legalMoves().size()];
      position = position.after(cell);
      return cell;
    };
    for (auto marks = random() % 4; marks > 0; --marks) playAny();
    link.settings.from = position.marks();
    while (!position.isOver() && random() % 12 != 0) link.moves.push_back(playAny());
    BOOST_TEST((readLink(textOf(link), 0) == link), textOf(link));
  }
}

BOOST_AUTO_TEST_CASE(a_bad_link_is_refused_with_the_field_and_the_cause) {
  for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
           {"v=3&colour=red", "v is 3, so it comes from a later release"},
           {"v=0", "v takes the number of the format"},
           {"#colour=red", "there is no field 'colour'"},
           {"\x1B[2J\xFF=1", "there is no field '?[2j?'"},
           {"seed=1&seed=1", "seed is given twice"},
           {"seed=-1", "seed takes a whole number from 0 to 18446744073709551615, not '-1'"},
           {"level=", "level takes easy, hard, very-hard, 1, 2, 3, two or friend, not ''"},
           {"level=friend&moves=4", "level=friend needs a seed"},
           {"misere=yes", "misere takes 1, not 'yes'"},
           {"game=cube&rows=3", "rows is for a flat board"},
           {"rows=9&columns=8", "rows and columns set its size"},
           {"rows=5&columns=5&misere=1", "16 cells for misere"},
           {"in-a-row=4", "a line of 4 fits nowhere"},
           {"from=XO", "from: a board of 3x3 is 9 characters"},
           {"from=XX-------", "from: X has too many marks"},
           {"from=XXXOO----", "from: that game is over"},
           {"from=X--------&first=alternate", "first cannot alternate"},
           {"moves=4-9", "moves: move 2 is '9', not a cell from 0 to 8"},
           {"moves=4--1", "moves: move 2 is ''"},
           {"moves=4-4", "moves: move 2 is at 4, which is taken"},
           {"moves=0-3-1-4-2-5", "moves: move 6 comes after the end"},
           {'#' + std::string(1001, '&'), "limit of 1,000 characters"}}) {
    CHECK_CONTAINS(refusalOf(text), cause);
  }
  BOOST_TEST(refusalOf(std::string(5000, 'a') + "#v=1" + std::string(997, '&')) == "nothing");
}

BOOST_AUTO_TEST_SUITE_END()
