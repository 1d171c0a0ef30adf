// The programs among pipes, terminals and limits.
#include "embed/toolchains.hpp"

BOOST_FIXTURE_TEST_SUITE(operating_system, support::Shell)

BOOST_AUTO_TEST_CASE(non_blocking_pipes_are_waited_for, *needs("python3 /dev/full")) {
  // The flag belongs to the pipe's end, so it outlasts the program that sets it.
  const std::string unblock =
      "unblock() { python3 -c \"import os; os.set_blocking($1, False)\"; }; ";
  BOOST_TEST(run(unblock + "(unblock 1; ttt-gen) | (sleep 1; cmp - <(ttt-gen))").status == 0);
  BOOST_TEST(output(unblock + "(sleep 1; echo X--XXOOO-) | (unblock 0; ttt best)") == "8\n");
  BOOST_TEST(output(unblock +
                    "for _ in {1..5000}; do echo XX-------; done >bad\n"
                    "(unblock 1; ttt best <bad 2>&1 >/dev/null || :) | (sleep 1; wc -l)") ==
             "5000\n");
  BOOST_TEST(run("ttt best X X--XXOOO- 2>/dev/full").out == "error\n8\n");
}

BOOST_AUTO_TEST_CASE(only_a_non_empty_no_color_turns_colour_off, *needs("script")) {
  const auto hasColour = [&](const std::string& variables) {
    return support::contains(output("unset NO_COLOR; TERM=xterm " + variables +
                                    " script -qec 'echo quit | ttt play --mark o' /dev/null"),
                             "\x1B[");
  };
  BOOST_TEST(hasColour(""));
  BOOST_TEST(hasColour("NO_COLOR="));
  BOOST_TEST(!hasColour("NO_COLOR=0"));
  BOOST_TEST(!hasColour("TERM=dumb"));
}

BOOST_AUTO_TEST_CASE(running_out_of_memory_is_said_in_words, *needs("/proc/self")) {
  const auto result =
      run("ulimit -v 20000; ttt-gen --rows 4 --columns 4 --in-a-row 4 --format csv");
  BOOST_TEST(result.status == 1);
  BOOST_TEST(result.err == "ttt-gen: out of memory\n");
}

BOOST_AUTO_TEST_SUITE_END()
