# Settings for building ttt itself. None of them reaches a project that embeds it.
option(TTT_WERROR "Treat warnings as errors" OFF)
option(TTT_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

get_property(is_multi_config GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
if(NOT CMAKE_BUILD_TYPE AND NOT is_multi_config)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release, RelWithDebInfo or MinSizeRel" FORCE)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# An expression, so that a multi-configuration generator adds no folder of its own.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/bin>")

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang" AND NOT MSVC)
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    add_compile_options(-Wno-restrict) # GCC 12 sees overlaps in plain string concatenation
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_UNITY_BUILD)
    add_compile_options(-Wno-subobject-linkage) # It takes each joined file for a header.
  endif()
  if(TTT_WERROR)
    add_compile_options(-Werror)
  endif()
  if(TTT_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
  endif()
endif()

function(ttt_optimise_in_release level)
  foreach(target IN LISTS ARGN)
    if(TARGET ${target})
      ttt_add_gnu_options(${target} $<$<CONFIG:Release>:${level}>)
    endif()
  endforeach()
endfunction()

# -O3 doubles the time to compile, and only the searches repay it. Code that reads a million boards
# gets less, and code that waits for a person least. This runs last, once the targets are there.
function(ttt_lighten_optimisation)
  ttt_optimise_in_release(-O2 ttt_generator ttt_spelling)
  ttt_optimise_in_release(-O1 ttt_checking ttt_cli ttt_reader ttt_session)
  # To Clang, -Og means -O1. But zig takes it for a debug build, and adds checks that do not link.
  set(least $<IF:$<CXX_COMPILER_ID:GNU>,-Og,-O1>)
  ttt_optimise_in_release(${least} ttt ttt-gen ttt-gui ttt_commands ttt_console ttt_gui
    ttt_match ttt_settings)
  # `ttt check` spends most of its time here, in loops over nine cells that only -O3 unrolls.
  if(TARGET ttt_session AND CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang" AND NOT MSVC)
    set_source_files_properties(runtime/apps/session/engines/table.cpp TARGET_DIRECTORY ttt_session
      PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
  endif()
endfunction()
cmake_language(DEFER CALL ttt_lighten_optimisation)
