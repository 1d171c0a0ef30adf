#include "embed/toolchains.hpp"

namespace {

const std::string kExampleOutput = "cell 2, value 1, plies 1\ncube: cell 26\n";
const std::string kForArm =
    " -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64"
    " -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++"
    " -DCMAKE_EXE_LINKER_FLAGS=-static";
const std::string kLibcxx = "clang++ /usr/include/c++/v1";
const std::string kArmTools = "aarch64-linux-gnu-g++ qemu-aarch64";
const std::string kNoBoostOrQt =
    " -DCMAKE_DISABLE_FIND_PACKAGE_Boost=ON -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON";

// Projects outside the source tree.
struct Consumer : support::Shell {
  Consumer() {
    output(R"(cp -r "$SOURCE"/docs/examples .; mkdir checkout
              cp -r "$SOURCE"/{CMakeLists.txt,generated,generator,runtime,scripts} checkout)");
  }

  void install() const { output(R"(cmake --install "$BUILD" --prefix staged; mv staged prefix)"); }

  void build(const std::string& project, const std::string& options,
             const std::string& variables = "") const {
    output("export CMAKE_CXX_COMPILER_LAUNCHER=$SOURCE/tests/embed/programs/compile_quickly.sh " +
           variables + "; cmake -S " + project +
           " -B out -DCMAKE_PREFIX_PATH=$PWD/prefix -DTTT_CHECKOUT=$PWD/checkout" +
           " -DCMAKE_EXPORT_COMPILE_COMMANDS=ON" + options + "; cmake --build out --parallel 2");
  }

  void buildExample(const std::string& way, const std::string& options = "",
                    const std::string& variables = "") const {
    build("examples/cpp/" + way, kNoBoostOrQt + options, variables);
    BOOST_TEST(!support::contains(read("out/compile_commands.json"), " -W"));
    BOOST_TEST(output("find out -name CTestTestfile.cmake -o -name 'ttt-gen*'").empty());
  }

  // Beside the example, it builds and runs programs that use every library.
  void checkEveryLibrary(const std::string& way, const std::string& variables = "") const {
    const std::string project = "examples/cpp/" + way + "/CMakeLists.txt";
    write(project, read(project) + R"(
      add_executable(consumer $ENV{SOURCE}/tests/release/consumer.cpp)
      target_link_libraries(consumer ttt::runtime ttt::rules ttt::grid ttt::cube)
      add_executable(large_boards $ENV{SOURCE}/tests/embed/programs/large_boards.cpp)
      target_link_libraries(large_boards ttt::threats))");
    buildExample(way, "", variables);
    BOOST_TEST(output("out/consumer >&2; out/large_boards; out/example") == kExampleOutput);
  }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(consumers, Consumer, *needs("cmake"))

BOOST_AUTO_TEST_CASE(find_package_after_install) {
  install();
  checkEveryLibrary("find_package");
}

BOOST_AUTO_TEST_CASE(find_package_knows_its_components) {
  install();
  const auto find = [&](const std::string& components) {
    write("CMakeLists.txt",
          "cmake_minimum_required(VERSION 3.21)\nproject(p CXX)\nfind_package(ttt REQUIRED " +
              components + ')');
    return run("cmake -S . -B out -DCMAKE_PREFIX_PATH=$PWD/prefix");
  };
  BOOST_TEST(find("COMPONENTS runtime cube grid threats gen OPTIONAL_COMPONENTS nonsense").status ==
             0);
  CHECK_CONTAINS(find("COMPONENTS runtime nonsense").err, "no component 'nonsense'");
}

BOOST_AUTO_TEST_CASE(fetch_content_from_a_git_url, *needs("git")) {
  output(
      "cd checkout; git init -qb main; git add .; git -c user.name=test -c user.email= commit -qm "
      "ttt");
  buildExample("fetch_content", " -DTTT_URL=file://$PWD/checkout", "SHARES=1");
  BOOST_TEST(output("out/example") == kExampleOutput);
}

BOOST_AUTO_TEST_CASE(units_share_one_table_without_exceptions_or_rtti) {
  install();
  write("a.cpp", "#include <ttt/game.hpp>\nconst void* a() { return ttt::Dictionary{}.begin(); }");
  write("b.cpp",
        "#include <ttt/game.hpp>\nconst void* a();\n"
        "int main() { return a() == ttt::Dictionary{}.begin() ? 0 : 1; }");
  BOOST_TEST(
      run("c++ -std=c++20 -fno-exceptions -fno-rtti -Wall -Wextra -Wconversion -Wsign-conversion"
          " -Werror -Iprefix/include a.cpp b.cpp; ./a.out")
          .status == 0);
}

BOOST_AUTO_TEST_CASE(a_generated_table_follows_its_options_and_its_generator) {
  install();
  const std::string rebuild = "cmake --build out";
  build("examples/cpp/generate", "");
  BOOST_TEST(output("out/example") == "8\n");
  BOOST_TEST(!support::contains(output(rebuild), "Generating"));
  build("examples/cpp/generate", " -DLAYOUT=sorted");
  CHECK_CONTAINS(read("out/tables/ttt.h"), "`ttt-gen --format c`");
  CHECK_CONTAINS(output("touch prefix/bin/ttt-gen; " + rebuild), "Generating");
  BOOST_TEST(!support::contains(output(rebuild), "Generating"));
}

BOOST_AUTO_TEST_CASE(a_table_is_generated_under_a_multi_configuration_generator, *needs("ninja")) {
  install();
  build("examples/cpp/generate", " -G 'Ninja Multi-Config'");
  BOOST_TEST(output("cmake --build out --config Release >&2; out/Debug/example; "
                    "out/Release/example") == "8\n8\n");
}

BOOST_AUTO_TEST_CASE(a_generator_may_be_named_without_its_suffix) {
  install();
  output("cp prefix/bin/ttt-gen host.exe");
  build("examples/cpp/generate", " -DTTT_HOST_GENERATOR=$PWD/host");
  BOOST_TEST(output("out/example") == "8\n");
}

BOOST_AUTO_TEST_CASE(a_subproject_builds_the_generator_on_demand_even_with_no_table,
                     *needs("ninja")) {
  output(
      "rm checkout/generated/ttt/table.hpp; sed -i "
      "'s|^find_package.*|add_subdirectory(${TTT_CHECKOUT} ttt)|'"
      " examples/cpp/generate/CMakeLists.txt");
  build("examples/cpp/generate", " -G 'Ninja Multi-Config'", "SHARES=1");
  BOOST_TEST(output("out/Debug/example") == "8\n");
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(hosts, Consumer, *needs("cmake g++"))

BOOST_AUTO_TEST_CASE(the_runtime_leaves_a_cpp17_project_in_cpp17, *needs(kLibcxx)) {
  write("CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.21)
    project(p CXX)
    set(CMAKE_CXX_STANDARD 17)
    add_subdirectory(checkout)
    add_executable(p p.cpp)
    target_compile_options(p PRIVATE -Wall -Wextra -Wpedantic -Werror)
    target_link_libraries(p ttt::runtime))");
  write("p.cpp", R"(#include <ttt/game.hpp>
    #include <ttt/random.hpp>
    static_assert(__cplusplus == 201703L && ttt::Game{}.getBestMove("X--XXOOO-") == 8);
    static_assert(ttt::Board().after(1) != ttt::Board() && ttt::Board().toString() != "");
    int main(int, char** argv) { return ttt::Game{}.evaluate(argv[1]).move; })");
  for (const std::string compiler : {"g++", "clang++ -stdlib=libc++"}) {
    BOOST_TEST(run("rm -rf out; CXX='" + compiler +
                   "' cmake -S . -B out; cmake --build out; out/p X--XXOOO-")
                   .status == 8);
  }
}

// Debian's default is libc++ 14, the oldest that we try.
BOOST_AUTO_TEST_CASE(add_subdirectory_builds_every_library_with_the_default_libcxx,
                     *needs(kLibcxx)) {
  checkEveryLibrary("subdirectory", "CXX='clang++ -stdlib=libc++' LEVEL=-O0");
}

// Once the standard headers are in, the compiler denies being GCC, and its extensions are errors.
BOOST_AUTO_TEST_CASE(the_libraries_need_no_extension) {
  const auto result = run(R"sh(cd checkout/runtime
    { grep -rhE '^#include <\w+>' core rules grid threats cube | sort -u
      printf '#undef %s\n' __GNUC__ __linux__ __x86_64__
      echo '#pragma GCC poison __attribute__ __int128 __asm__ asm unroll'
      grep -rhoE '__builtin\w+' core rules grid threats cube | sort -u | sed 's/^/#pragma GCC poison /'
    } >plain.hpp
    g++ -std=c++20 -x c++-header plain.hpp -Wno-builtin-macro-redefined
    compile() { g++ -std=c++20 -pedantic-errors -include plain.hpp -I{core,classic,rules,grid,threats,cube}/include -I../generated "$@"; }
    for part in rules grid threats cube; do
      find $part -name '*.cpp' | sed 's/.*/#include "&"/' >$part.cpp
    done
    compile -fsyntax-only -Igrid rules.cpp grid.cpp
    compile -fsyntax-only -Ithreats threats.cpp
    cat ../../examples/cpp/main.cpp >>cube.cpp; compile -Icube cube.cpp; ./a.out)sh");
  BOOST_TEST(result.out == kExampleOutput, result.err);
}

// MSVC stops at 100,000 steps. Clang counts them in its own way, so this leaves a wide margin.
BOOST_AUTO_TEST_CASE(the_cubes_constants_take_few_steps, *needs("clang++")) {
  const auto result = run(R"(cd checkout/runtime; echo '#include "search/prover_headers.hpp"' |
    clang++ -std=c++20 -fsyntax-only -fconstexpr-steps=20000 -I{core,cube}/include -Icube -x c++ -)");
  BOOST_TEST(result.status == 0, result.err);
}

BOOST_AUTO_TEST_CASE(headers_compile_after_common_macros_and_leave_them_defined, *needs(kLibcxx)) {
  install();
  write("use.cpp", R"(#define None 0L
    #define Status int
    #define min(a, b) ((a) < (b) ? (a) : (b))
    #define max(a, b) ((a) > (b) ? (a) : (b))
    #define bit(b) (1UL << (b))
    #define abs(x) ((x) > 0 ? (x) : -(x))
    #include HEADER
    static_assert(None + min(1, 2) + max(1, 2) + bit(2) + abs(-1) == 8, "");)");
  BOOST_TEST(output(R"(cd prefix/include
    for header in $(find ttt -name '*.hpp' -not -path '*/detail/*' -not -name table.hpp); do
      g++ -std=c++20 -fsyntax-only -Wall -Werror -I. -DHEADER="<$header>" ../../use.cpp
    done
    clang++ -stdlib=libc++ -std=c++17 -fsyntax-only -I. -DHEADER='<ttt/game.hpp>' ../../use.cpp
    echo "$header")")
                 .starts_with("ttt/"));
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(other_processors, Consumer, *needs("cmake"))

BOOST_AUTO_TEST_CASE(a_cross_build_for_arm_gives_the_moves_and_nodes_of_each_native_path,
                     *needs(kArmTools)) {
  buildExample("subdirectory", kForArm);
  BOOST_TEST(output("qemu-aarch64 out/example") == kExampleOutput);
  output(
      R"(flags=(-std=c++20 -Icheckout/runtime/{core,cube}/include "$SOURCE"/tests/embed/programs/cube_paths.cpp)
    g++ "${flags[@]}" "$BUILD"/runtime/cube/libttt_cube.a -o native
    aarch64-linux-gnu-g++ "${flags[@]}" -static out/ttt/runtime/cube/libttt_cube.a -o arm)");
  const std::string plain = output("./native 0 | tail -n +2");
  BOOST_TEST(output("qemu-aarch64 arm 2") == "instructions 1\n" + plain);
  BOOST_TEST(output("./native 1") == "instructions 1\n" + plain);
  BOOST_TEST(output("./native 2 | tail -n +2") == plain);
}

BOOST_AUTO_TEST_CASE(a_cross_build_takes_a_host_generator, *needs(kArmTools)) {
  install();
  CHECK_CONTAINS(
      run("cmake -S examples/cpp/generate -B failed -DCMAKE_PREFIX_PATH=$PWD/prefix" + kForArm).err,
      "TTT_HOST_GENERATOR");
  build("examples/cpp/generate", kForArm + R"( -DTTT_HOST_GENERATOR="$BUILD"/bin/ttt-gen)");
  BOOST_TEST(output("qemu-aarch64 out/example") == "8\n");
}

#ifdef __x86_64__
BOOST_AUTO_TEST_CASE(the_default_build_runs_on_an_x86_64_with_no_extensions,
                     *needs("qemu-x86_64")) {
  const std::string analyze = R"( "$BUILD"/bin/ttt analyze XX-OO-X-O----X---O-----XO--)";
  BOOST_TEST(output("qemu-x86_64 -cpu qemu64" + analyze) == output(analyze));
}
#endif

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(packages, support::Shell, *needs("cpack dpkg-deb dpkg-shlibdeps file"))

BOOST_AUTO_TEST_CASE(their_programs_run_outside_the_checkout) {
  output(R"(cpack --config "$BUILD"/CPackConfig.cmake -B made
            mkdir tar; tar -xf made/*.tar.gz -C tar --strip-components 1; dpkg-deb -x made/*.deb deb)");
  for (const std::string prefix : {"tar", "deb/usr"}) {
    BOOST_TEST(output(prefix + "/bin/ttt best X--XXOOO-") == "8\n");
    CHECK_CONTAINS(output(prefix + "/bin/ttt-gen --format c"), "ttt_best_move");
    BOOST_TEST(run("cd " + prefix + R"(; [[ -e $BUILD/bin/ttt-gui ]] || exit 0
      bin/ttt-gui --version; ls share/applications/ttt-gui.desktop share/icons/*/*/*/ttt-gui.svg)")
                   .status == 0);
  }
  CHECK_CONTAINS(output("dpkg-deb -f made/*.deb Depends"), "libstdc++");
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(docs)

BOOST_AUTO_TEST_CASE(quote_every_example_as_it_is) {
  std::string docs;
  for (const auto& page : std::filesystem::directory_iterator(support::sourceDir() / "docs")) {
    if (page.path().extension() == ".md") docs += support::readFile(page.path());
  }
  // The CMake projects differ in a few lines, so the docs quote their common ones once.
  for (const auto& file :
       std::filesystem::recursive_directory_iterator(support::sourceDir() / "docs/examples")) {
    if (!file.is_regular_file()) continue;
    // The complete programs are too long to quote.
    const std::string folder = file.path().parent_path().filename();
    if (folder == "web" || folder == "SerialGame" || folder == "__pycache__") continue;
    if (file.path().stem() == "grade" || file.path().stem() == "ttt") continue;
    const std::string text = support::readFile(file.path());
    const bool isProject = file.path().filename() == "CMakeLists.txt";
    for (const std::string& part : isProject ? support::split(text, '\n') : std::vector{text}) {
      BOOST_TEST(support::contains(docs, part), file.path() << " is not quoted: " << part);
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()
