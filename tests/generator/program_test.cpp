#include "embed/toolchains.hpp"

BOOST_FIXTURE_TEST_SUITE(generator, support::Shell)

BOOST_AUTO_TEST_CASE(the_checked_in_table_is_fresh) {
  BOOST_TEST(
      (output("ttt-gen") == support::readFile(support::sourceDir() / "generated/ttt/table.hpp")),
      "generated/ttt/table.hpp is stale: run scripts/regenerate");
  BOOST_TEST(
      (output("ttt-gen --rows 3 --columns 3 --in-a-row 3 --format cpp") == output("ttt-gen")));
}

BOOST_AUTO_TEST_CASE(a_file_names_the_command_that_writes_it_again) {
  for (const std::string options :
       {"--format c --layout symmetric --name my_t", "--format js --misere",
        "--format python --layout symmetric --rows 2 --columns 4 --in-a-row 3"}) {
    CHECK_CONTAINS(output("ttt-gen " + options + " >table; head -n 3 table"),
                   "`ttt-gen " + options + '`');
    BOOST_TEST(run("ttt-gen " + options + " --check table").status == 0);
  }
}

BOOST_AUTO_TEST_CASE(a_file_named_for_another_format_is_written_with_a_note) {
  for (const auto& [options, note] : std::vector<std::pair<std::string, std::string>>{
           {"--output table.py", "--format python"},
           {"--output TABLE.CSV", "--format csv"},
           {"--output ttt.h", "--format c\n"},
           {"--format js --output ttt.d.mts", "--format dts"},
           {"--format java --output Game.java", "Ttt.java"}}) {
    CHECK_CONTAINS(output("ttt-gen " + options + " 2>&1"), note);
  }
  BOOST_TEST((read("table.py") == output("ttt-gen")));
  for (const std::string options :
       {"--output table.hpp", "--output table", "--output table.inc",
        "--format cpp --output table.h", "--format c --name SIZE_MAX --output table.hpp",
        "--format java --name my_game --output MyGame.java"}) {
    BOOST_TEST(output("ttt-gen " + options + " 2>&1") == "");
  }
}

BOOST_AUTO_TEST_CASE(prints_statistics) {
  const std::string out = output("ttt-gen --stats");
  for (const char* line :
       {"\npositions: 5478\n", "\nfinished: 958\n", "\nup to symmetry: 765\n", "\nresult: tie\n"}) {
    CHECK_CONTAINS(out, line);
  }
  CHECK_CONTAINS(output("ttt-gen --stats --columns 4"), "result: x-wins");
  CHECK_CONTAINS(output("ttt-gen --stats --columns 4 --misere"), "result: o-wins");
}

BOOST_AUTO_TEST_CASE(check_fails_on_any_difference) {
  for (const char* damage :
       {"echo >>table", "truncate -s -1 table", "sed -i s/4520/4521/ table", "rm table"}) {
    const auto result =
        run("ttt-gen --output table; " + std::string(damage) + "; ttt-gen --check table");
    BOOST_TEST(result.status == 1, damage);
    CHECK_CONTAINS(result.err, "table");
  }
}

BOOST_AUTO_TEST_CASE(wrong_usage_is_status_2_with_the_cause) {
  for (const auto& [options, cause] : std::vector<std::pair<std::string, std::string>>{
           {"--bogus", "--bogus"},
           {"--stat", "--stat"},
           {"stray", "stray"},
           {"--output", "--output"},
           {"--output --stats", "--output"},
           {"--output ''", "--output"},
           {"--stats --check x", "only one"},
           {"--format rust", "cpp, c, python, js, script, dts, java, json, csv or boards"},
           {"--format js --layout minimal", "sorted or symmetric"},
           {"--layout symmetric", "c, python, js, script, dts, java, json, csv or boards"},
           {"--format c --layout minimal --misere", "standard game"},
           {"--name 1st", "identifier"},
           {"--name a-b", "identifier"},
           {"--name class", "reserved"},
           {"--name SIZE_MAX", "reserved"},
           {"--name intptr_t", "reserved"},
           {"--format java --name string", "'String'"},
           {"--rows 0", "1 to 16"},
           {"--rows -1", "1 to 16"},
           {"--columns 99999999999999999999", "1 to 16"},
           {"--rows 3 --columns 6", "16 cells"},
           {"--in-a-row 4", "1 to 3"}}) {
    const auto result = run("ttt-gen " + options);
    BOOST_TEST(result.status == 2, options);
    CHECK_CONTAINS(result.err, cause);
    BOOST_TEST(result.out.empty());
  }
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(output_files, support::Shell, *needs("/proc/self/fd /dev/full /sys"))

BOOST_AUTO_TEST_CASE(output_keeps_an_identical_file_and_a_files_mode_and_links) {
  BOOST_TEST(output("ttt-gen --output table; touch -d @1000 table; ttt-gen --output table;"
                    "stat -c %Y table") == "1000\n");
  BOOST_TEST(output("chmod 640 table; ln -s table link; ttt-gen --format csv --output link;"
                    "stat -c %a table; readlink link; head -n 1 table") ==
             "640\ntable\ncode,board,move,value,plies\n");
}

BOOST_AUTO_TEST_CASE(a_name_for_an_open_descriptor_is_written_through) {
  const std::string expected = "keep\n" + output("ttt-gen --format c") + "after\n";
  for (const std::string name :
       {"/dev/stdout", "/dev/stderr", "/dev/fd/3", "/proc/self/fd/1", "link"}) {
    const std::string both = "{ echo keep; ttt-gen --format c --output " + name + "; echo after; }";
    BOOST_TEST(
        (output("ln -sf /dev/stdout link; " + both + " >log 2>&1 3>&1; cat log") == expected),
        name);
  }
  BOOST_TEST((output("echo keep >log; exec 3>>log; ttt-gen --format c --output /proc/$$/fd/3 3>&-; "
                     "echo after >&3; cat log") == expected));
}

BOOST_AUTO_TEST_CASE(a_failed_write_leaves_the_old_file_and_no_other) {
  write("table", "old");
  for (const auto& [script, cause] : std::vector<std::pair<std::string, std::string>>{
           {"ulimit -f 16; ttt-gen --output table", "File too large"},
           {"ttt-gen --output missing/table", "No such file"},
           {"ttt-gen --output table/table", "Not a directory"},
           {"ttt-gen --output .", "Is a directory"},
           {"ttt-gen >/dev/full", "No space left"},
           {"ttt-gen --rows 4 --columns 4 --in-a-row 4 --format c --output table",
            "9,062,619 positions, too large for --format c"},
           {"ttt-gen --rows 4 --columns 4 --in-a-row 4 --format java --output table",
            "too large for --format java, whose toolchains take 5,200,000 positions"}}) {
    const auto result = run(script);
    BOOST_TEST(result.status == 1, script);
    CHECK_CONTAINS(result.err, cause);
    BOOST_TEST(output("ls -A; cat table") == "table\nold");
  }
}

// A limit on the size of files fails a write as a full disk does. Each file is cut in its last
// block, which is written only when the stream is flushed.
BOOST_AUTO_TEST_CASE(every_format_survives_a_disk_that_fills_at_the_end) {
  for (const std::string format :
       {"cpp", "c", "python", "js", "script", "dts", "java", "json", "csv", "boards"}) {
    BOOST_TEST_INFO_SCOPE(format);
    write("table", "old");
    const std::string command = "ttt-gen --format " + format;
    const auto result = run("ulimit -f $((($(" + command + " | wc -c) - 1) / 1024)); " + command +
                            " --output table || " + command + " --output new");
    BOOST_TEST(result.status == 1);
    BOOST_TEST(result.err ==
               "ttt-gen: cannot write table: File too large\n"
               "ttt-gen: cannot write new: File too large\n");
    BOOST_TEST(output("ls -A; cat table") == "table\nold");
  }
}

BOOST_AUTO_TEST_CASE(a_run_stopped_while_it_writes_leaves_the_old_file_and_no_other) {
  write("table", "old");
  BOOST_TEST(output(R"(ttt-gen --rows 2 --columns 7 --in-a-row 7 --format json --output table &
    while kill -0 $! && ! compgen -G '.ttt-gen-*' >/dev/null; do :; done
    kill -TERM $!; wait $! || echo $?; ls -A; cat table)") == "143\ntable\nold");
}

BOOST_AUTO_TEST_SUITE_END()
