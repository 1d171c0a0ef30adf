add_library(ttt_cube STATIC
  casual.cpp solver.cpp
  search/ending_tables.cpp search/prover_avx2.cpp search/prover_portable.cpp
  search/transposition_table.cpp)
add_library(ttt::cube ALIAS ttt_cube)
target_include_directories(ttt_cube
  PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> PRIVATE .)
target_link_libraries(ttt_cube PUBLIC ttt_core)
set_target_properties(ttt_cube PROPERTIES EXPORT_NAME cube POSITION_INDEPENDENT_CODE ON)

# Not required, so that a firmware build that never links this library still configures.
find_package(Threads QUIET)
target_link_libraries(ttt_cube PRIVATE ${CMAKE_THREAD_LIBS_INIT})

if(NOT PROJECT_IS_TOP_LEVEL)
  set_target_properties(ttt_cube PROPERTIES EXCLUDE_FROM_ALL $<NOT:$<BOOL:${TTT_INSTALL}>>)
  # Unoptimised, an opening move would take a minute in the embedding project's debug build.
  target_compile_options(ttt_cube PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O3>)
endif()
