# Each part has its own include root, and sees only the roots of the parts that it links.

# For the calling directory and those below it, so a project that embeds ttt is not touched.
macro(ttt_set_build_defaults)
  # Each target compiles as one file, or most of the time would go on reading the same headers.
  if(NOT DEFINED CMAKE_UNITY_BUILD)
    set(CMAKE_UNITY_BUILD ON)
  endif()
  set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
  # Make may then compile a library while those that it links are still being built.
  set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
  # From 3.28, CMake would scan every C++20 file for modules, which ttt does not use.
  set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
endmacro()

# ttt_add_part(<name> <source>...) makes the static library ttt_<name>.
function(ttt_add_part name)
  add_library(ttt_${name} STATIC ${ARGN})
  target_include_directories(ttt_${name} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
  target_compile_features(ttt_${name} PUBLIC cxx_std_20)
  if(MSVC)
    target_compile_options(ttt_${name} PRIVATE /utf-8)
  endif()
endfunction()

# The same for a library that other projects link, as ttt::<name>.
function(ttt_add_library name)
  ttt_add_part(${name} ${ARGN})
  add_library(ttt::${name} ALIAS ttt_${name})
  set_target_properties(ttt_${name} PROPERTIES EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON)
  if(NOT PROJECT_IS_TOP_LEVEL)
    set_target_properties(ttt_${name} PROPERTIES EXCLUDE_FROM_ALL $<NOT:$<BOOL:${TTT_INSTALL}>>)
    # Unoptimised, an opening move would take a minute in the embedding project's debug build.
    ttt_add_gnu_options(ttt_${name} -O3)
  endif()
endfunction()

# Options that only GCC and Clang know. clang-cl calls itself Clang, but takes MSVC's.
function(ttt_add_gnu_options target)
  if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang" AND NOT MSVC)
    target_compile_options(${target} PRIVATE ${ARGN})
  endif()
endfunction()

# Static if it can be, so that packaged programs run where Boost is not installed.
function(ttt_find_boost component)
  foreach(Boost_USE_STATIC_LIBS ON OFF)
    if(NOT TARGET Boost::${component})
      find_package(Boost 1.74 CONFIG QUIET COMPONENTS ${component})
    endif()
  endforeach()
endfunction()

function(ttt_check_threads result)
  include(CheckCXXSourceCompiles)
  set(CMAKE_CXX_STANDARD 20)
  set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY) # A firmware toolchain may link no program.
  check_cxx_source_compiles("#include <bit>\n#include <thread>\nstd::thread thread;\nint count = std::popcount(1U);"
    ${result})
endfunction()
