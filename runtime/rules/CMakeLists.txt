ttt_add_library(rules position.cpp rules.cpp)
target_link_libraries(ttt_rules PUBLIC ttt_core)
