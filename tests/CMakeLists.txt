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

file(GLOB oracles CONFIGURE_DEPENDS oracle/*.cpp)
add_library(ttt_test_support STATIC ${oracles} embed/judge.cpp support/files.cpp support/shell.cpp)
target_include_directories(ttt_test_support PUBLIC .)
target_compile_features(ttt_test_support PUBLIC cxx_std_20)
target_compile_definitions(ttt_test_support PUBLIC TTT_SANITIZE=$<BOOL:${TTT_SANITIZE}> PRIVATE
  TTT_SOURCE_DIR="${PROJECT_SOURCE_DIR}" TTT_BINARY_DIR="${PROJECT_BINARY_DIR}")

add_library(ttt_test_main OBJECT support/test_main.cpp)
target_link_libraries(ttt_test_main PUBLIC ttt_test_support Boost::unit_test_framework)
ttt_add_gnu_options(ttt_test_main -O0)

# ttt_add_tests(<folder> <library>...) makes one program of the folder's *_test.cpp files, and a
# CTest test of each suite in them.
function(ttt_add_tests folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
  if(NOT TTT_QT_PRIVATE)
    list(FILTER sources EXCLUDE REGEX "screen_reader_test.cpp$")
  endif()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${sources})
  add_executable(test_${folder} ${sources})
  target_link_libraries(test_${folder} PRIVATE ttt_test_main ${ARGN})
  set_target_properties(test_${folder} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  # Optimising the test cases would take longer than running them does.
  ttt_add_gnu_options(test_${folder} -O0)
  foreach(source IN LISTS sources)
    file(READ "${source}" text)
    string(REGEX MATCHALL "_TEST_SUITE\\([ \n]*[a-z0-9_]+" openings "${text}")
    foreach(opening IN LISTS openings)
      string(REGEX MATCH "[a-z0-9_]+$" suite "${opening}")
      add_test(NAME ${suite} COMMAND test_${folder} --run_test=${suite} --catch_system_errors=no)
      set_tests_properties(${suite} PROPERTIES LABELS ${folder} TIMEOUT 1200
        SKIP_REGULAR_EXPRESSION "Every case was skipped" ENVIRONMENT QT_QPA_PLATFORM=offscreen)
    endforeach()
  endforeach()
endfunction()

ttt_add_tests(generator ttt_generator)
ttt_add_gnu_options(test_generator -O1) # It goes through millions of positions.
ttt_add_tests(cube ttt_cube)
ttt_add_tests(runtime ttt_cube ttt_generator ttt_grid ttt_runtime)
target_include_directories(test_runtime PRIVATE ../runtime/grid) # Each bound is tested by itself.
ttt_add_tests(threats ttt_generator ttt_grid ttt_threats)
target_include_directories(test_threats PRIVATE ../runtime/threats)
ttt_add_tests(session ttt_cube ttt_runtime ttt_session ttt_words)
ttt_add_tests(match ttt_match)
ttt_add_tests(spelling ttt_spelling)
ttt_add_tests(console ttt_commands ttt_cube ttt_runtime)
ttt_add_tests(checking ttt_commands ttt_cube ttt_runtime)
ttt_add_tests(reader ttt_commands ttt_reader)
# These spend their time in other compilers, which could not link a sanitized library.
if(NOT TTT_SANITIZE)
  ttt_add_tests(embed)
endif()

if(TARGET ttt_gui)
  find_package(Qt6 REQUIRED COMPONENTS Test Widgets)
  # From 6.10 the private headers are a package of their own. Before that, the target is there
  # whether or not they are installed.
  find_package(Qt6 QUIET OPTIONAL_COMPONENTS GuiPrivate)
  find_file(TTT_QT_PRIVATE qpa/qplatformaccessibility.h PATHS ${Qt6Gui_PRIVATE_INCLUDE_DIRS} NO_DEFAULT_PATH)
  if(Qt6GuiPrivate_FOUND)
    set(TTT_QT_PRIVATE ON)
  endif()
  ttt_add_tests(window ttt_gui Qt6::Test)
  if(TTT_QT_PRIVATE)
    target_link_libraries(test_window PRIVATE Qt6::GuiPrivate)
  else()
    ttt_skip_tests("Qt's private headers were not found, so the screen reader's tests are left out")
  endif()
elseif(TTT_BUILD_GUI)
  ttt_skip_tests("Qt 6 was not found, so the window's tests are left out")
endif()

add_test(NAME layering COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/layering.sh" "${PROJECT_BINARY_DIR}")
set_tests_properties(layering PROPERTIES LABELS layering)

# GCC then reads Boost.Test once, for all the programs that it compiles alike.
if(CMAKE_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  target_precompile_headers(test_spelling PRIVATE <boost/test/unit_test.hpp> <filesystem> <random>)
  foreach(folder checking console cube embed match reader runtime session threats)
    if(TARGET test_${folder})
      target_precompile_headers(test_${folder} REUSE_FROM test_spelling)
    endif()
  endforeach()
endif()

add_test(NAME wording COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/wording.sh" "$<TARGET_FILE_DIR:ttt>")

# The page is checked in and the grader is Python, so the sanitizers have nothing to add.
if(NOT TTT_SANITIZE)
  add_test(NAME page_is_fresh COMMAND bash "${PROJECT_SOURCE_DIR}/scripts/write-page" --check)
  foreach(browser chromium firefox webkit)
    add_test(NAME page_in_${browser}
      COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/page/run.sh" "$<TARGET_FILE_DIR:ttt>" ${browser})
    set_tests_properties(page_in_${browser} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 1200 COST 30)
  endforeach()
  foreach(suite python chance downloads languages harm)
    add_test(NAME grader_${suite} COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/grader/run.sh" test_${suite})
    set_tests_properties(grader_${suite} PROPERTIES LABELS grader SKIP_RETURN_CODE 77 TIMEOUT 1200 COST 20)
  endforeach()
endif()

# A first run knows no times, so say which suites are long. Started first, they end with the rest.
foreach(suite consumers format_java format_python hosts solver)
  if(TEST ${suite})
    set_tests_properties(${suite} PROPERTIES COST 30)
  endif()
endforeach()

add_subdirectory(bench)
add_subdirectory(fuzz)
add_subdirectory(release)
