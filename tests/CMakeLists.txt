# Says why some tests are left out, which TTT_NO_SKIP makes an error.
function(ttt_skip_tests reason)
  if("$ENV{TTT_NO_SKIP}" STREQUAL "")
    message(STATUS "${reason}")
  else()
    message(FATAL_ERROR "${reason}, but TTT_NO_SKIP is set")
  endif()
endfunction()

ttt_find_boost(unit_test_framework)
if(NOT TARGET Boost::unit_test_framework)
  ttt_skip_tests("Boost.Test was not found, so the tests are left out")
  return()
endif()

add_library(ttt_test_support STATIC
  embed/judge.cpp oracle/naive_cube.cpp oracle/naive_grid.cpp support/files.cpp support/shell.cpp)
target_include_directories(ttt_test_support PUBLIC .)
target_compile_features(ttt_test_support PUBLIC cxx_std_20)
target_compile_definitions(ttt_test_support PRIVATE
  TTT_SOURCE_DIR="${PROJECT_SOURCE_DIR}" TTT_BINARY_DIR="${PROJECT_BINARY_DIR}")

add_library(ttt_test_main OBJECT support/test_main.cpp)
target_link_libraries(ttt_test_main PUBLIC ttt_test_support Boost::unit_test_framework)

# Makes a test program, and a CTest test for each of its suites.
function(ttt_add_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES;SUITES")
  add_executable(test_${name} ${arg_SOURCES})
  target_link_libraries(test_${name} PRIVATE ttt_test_main ${arg_LIBRARIES})
  set_target_properties(test_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  # Optimising the test cases would take longer than running them does.
  ttt_add_gnu_options(test_${name} -O0)
  foreach(suite IN LISTS arg_SUITES)
    add_test(NAME ${suite} COMMAND test_${name} --run_test=${suite} --catch_system_errors=no)
    set_tests_properties(${suite} PROPERTIES LABELS ${name} TIMEOUT 1200
      SKIP_REGULAR_EXPRESSION "Skipped for want of" ENVIRONMENT QT_QPA_PLATFORM=offscreen)
  endforeach()
endfunction()

ttt_add_tests(generator
  SOURCES generator/program_test.cpp generator/solver_test.cpp
  LIBRARIES ttt_generator
  SUITES generator output_files solver)
ttt_add_tests(runtime
  SOURCES runtime/check_test.cpp runtime/classic_test.cpp runtime/commands_test.cpp
    runtime/dialogue_test.cpp runtime/outlook_test.cpp runtime/review_test.cpp runtime/rules_test.cpp
    runtime/session_test.cpp
  LIBRARIES ttt_console ttt_cube ttt_runtime ttt_session
  SUITES check classic commands dialogue outlook review rule_sets sessions)
ttt_add_tests(cube SOURCES runtime/cube_test.cpp LIBRARIES ttt_cube SUITES cube)
ttt_add_tests(reader
  SOURCES reader/files_test.cpp reader/lines_test.cpp reader/lists_test.cpp
    reader/round_trip_test.cpp reader/slips_test.cpp reader/spellings_test.cpp
  LIBRARIES nlohmann_json::nlohmann_json ttt_console ttt_reader
  SUITES reader_files reader_lines reader_lists reader_round_trip reader_slips reader_spellings)
target_include_directories(test_reader PRIVATE ../runtime/apps/reader) # Each spelling is tested by itself.
ttt_add_tests(grid SOURCES runtime/grid_test.cpp LIBRARIES ttt_generator ttt_grid SUITES grid)
target_include_directories(test_grid PRIVATE ../runtime/grid) # Each bound is tested by itself.
ttt_add_tests(embed
  SOURCES embed/consumers_test.cpp embed/system_test.cpp embed/firmware_test.cpp
    embed/formats_test.cpp embed/ready_test.cpp embed/scripts_test.cpp embed/verdicts_test.cpp
  SUITES arduino avr consumers docs format_c format_cpp format_data format_java format_js
    format_python hosts operating_system other_processors packages ready_files ready_js ready_python
    scripts verdicts web_page webassembly)

if(TARGET ttt_gui)
  find_package(Qt6 REQUIRED COMPONENTS Test Widgets)
  ttt_add_tests(window
    SOURCES runtime/window_lessons_test.cpp runtime/window_test.cpp
    LIBRARIES ttt_gui Qt6::Test
    SUITES window window_lessons)
  find_package(Qt6 QUIET OPTIONAL_COMPONENTS GuiPrivate) # Later versions of Qt must be asked.
  find_file(TTT_QT_PRIVATE qpa/qplatformaccessibility.h PATHS ${Qt6Gui_PRIVATE_INCLUDE_DIRS} NO_DEFAULT_PATH)
  if(TTT_QT_PRIVATE)
    ttt_add_tests(screen_reader
      SOURCES runtime/screen_reader_test.cpp LIBRARIES ttt_gui Qt6::GuiPrivate Qt6::Test SUITES screen_reader)
  else()
    ttt_skip_tests("Qt's private headers were not found, so the screen reader's tests are left out")
  endif()
elseif(TTT_BUILD_GUI)
  ttt_skip_tests("Qt 6 was not found, so the window's tests are left out")
endif()

add_test(NAME layering COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/layering.sh" "${PROJECT_BINARY_DIR}")

add_subdirectory(bench)
add_subdirectory(fuzz)
add_subdirectory(release)
