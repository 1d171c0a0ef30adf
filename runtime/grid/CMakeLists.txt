ttt_add_library(grid solver.cpp search/keys.cpp search/prover.cpp)
target_include_directories(ttt_grid PRIVATE .)
target_link_libraries(ttt_grid PUBLIC ttt_rules)
