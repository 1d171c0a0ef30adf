ttt_add_library(cube casual.cpp solver.cpp
  search/ending_tables.cpp search/prover_avx2.cpp search/prover_portable.cpp
  search/transposition_table.cpp)
target_include_directories(ttt_cube PRIVATE .)
# Its pragma must reach no other file, or an older processor would meet AVX2 in the portable path.
set_source_files_properties(search/prover_avx2.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Not required, so that a firmware build that never links this library still configures.
find_package(Threads QUIET)
target_link_libraries(ttt_cube PUBLIC ttt_core PRIVATE ${CMAKE_THREAD_LIBS_INIT})
