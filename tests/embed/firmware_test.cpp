// The C header on small machines.
#include "embed/formats.hpp"

using namespace embed;
using support::split;

namespace {

const std::string kAvr = " -mmcu=atmega328p -Os" + kStrict;

// Every function, on a sample of the boards: all of them would take the simulator minutes.
void checkSample(const Formats& formats, const std::string& chip, const std::string& compiler) {
  const auto questions = everyBoard({}, 300);
  const std::string step = std::to_string(questions[2].seed);
  const Language language{
      kWriteC + compiler + " -mmcu=" + chip + " -Os -DCELLS=9 -DSTEP=" + step + kStrict +
          "sample_avr.c -o ask.elf",
      "simavr -m " + chip + R"( -f 16000000 ask.elf 2>&1 | grep -aoP 'answer \K[^.]*')",
      Dialect::C};
  formats.check(language, kCLayouts, questions);
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(webassembly, Formats, *needs("clang wasm-ld node"))

BOOST_AUTO_TEST_CASE(every_layout_freestanding) {
  const std::string compile =
      kWriteC + "clang --target=wasm32 -Os -ffreestanding -nostdlib -Wl,--no-entry" + kStrict;
  write("all.c",
        "#include \"ttt.h\"\n__attribute__((export_name(\"f\"))) int f(uint8_t* c, int n) { return "
        "ttt_choose_move(c, n, n, 0); }\n");
  for (const std::string& layout : kCLayouts) {
    checkBestMoves({compile + "examples/wasm/exports.c all.c -o ttt.wasm", "node ask_wasm.mjs"},
                   layout);
    BOOST_TEST(output("node examples/wasm/main.mjs") == "8\n");
  }
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(avr, Formats, *needs("gcc"))

BOOST_AUTO_TEST_CASE(every_layout_on_a_simulated_atmega328p, *needs("avr-gcc simavr")) {
  for (const std::string& layout : kCLayouts) {
    checkBestMoves(
        {kWriteC + "avr-gcc -std=c99" + kAvr + "ask_avr.c -o ask.elf",
         R"(simavr -m atmega328p -f 16000000 ask.elf 2>&1 | grep -aoP '=\K.' | sed s/-/-1/)"},
        layout);
  }
  checkSample(*this, "atmega328p", "avr-gcc -std=c99");
}

BOOST_AUTO_TEST_CASE(above_the_first_64_kb_of_an_atmega2560, *needs("avr-gcc simavr")) {
  checkSample(*this, "atmega2560", "avr-gcc -std=c99 ballast.c");
  BOOST_TEST(std::stoi(output("avr-nm -t d ask.elf | grep ttt_lines")) > 65'535);
}

BOOST_AUTO_TEST_CASE(each_layout_fits_its_flash_with_no_static_ram, *needs("avr-gcc")) {
  for (const auto& [layout, flag, limit] : {std::tuple{"sorted", "", 11'432},
                                            {"symmetric", "", 1882},
                                            {"minimal", "", 450},
                                            {"minimal", "-DOPPONENT", 780}}) {
    build({kWriteC, ""}, layout);
    const auto added = split(output(std::string("./avr_size.sh ") + flag), ' ');
    BOOST_TEST(std::stoi(added.at(0)) <= limit);
    BOOST_TEST(std::stoi(added.at(0)) > limit / 2);
    BOOST_TEST(std::stoi(added.at(1)) == 0);
  }
}

BOOST_AUTO_TEST_CASE(a_table_too_large_for_the_chip_is_refused, *needs("avr-gcc")) {
  const auto large = run("ttt-gen --format c --columns 4 >ttt.h; avr-gcc -c" + kAvr + "size_avr.c");
  CHECK_CONTAINS(large.err, "358034 bytes are too large");
  CHECK_CONTAINS(large.err, "--layout symmetric");
  const auto tiny = run("ttt-gen --format c >ttt.h; avr-gcc -c -mmcu=attiny85 -I. size_avr.c");
  CHECK_CONTAINS(tiny.err, "--layout minimal");
}

BOOST_AUTO_TEST_CASE(on_an_esp8266_all_data_is_in_flash) {
  write("use.c",
        "#include \"ttt.h\"\nint f(uint8_t* c, int n) { return ttt_choose_move(c, n, n, 0); }\n");
  for (const std::string& layout : kCLayouts) {
    build({kWriteC, ""}, layout);
    BOOST_TEST(output("gcc -c -DESP8266 -Iesp8266" + kStrict +
                      R"(use.c; objdump -t use.o | awk '$3 == "O" { print $4 }' | sort -u)") ==
               ".irom\n");
  }
}

BOOST_AUTO_TEST_SUITE_END()
