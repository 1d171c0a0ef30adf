# The generator links only the search, so it can write a book when there is no good one.
add_library(ttt_threat_search OBJECT
  search/exact.cpp search/proof_tree.cpp search/runs.cpp search/symmetries.cpp)
target_include_directories(ttt_threat_search PUBLIC .)
target_link_libraries(ttt_threat_search PUBLIC ttt_rules)
set_target_properties(ttt_threat_search PROPERTIES POSITION_INDEPENDENT_CODE ON)

ttt_add_library(threats judge.cpp solver.cpp $<TARGET_OBJECTS:ttt_threat_search>)
target_include_directories(ttt_threats PRIVATE . ../../generated)
target_link_libraries(ttt_threats PUBLIC ttt_rules)
# A static library does not wait for what it links, but it must wait for objects that it holds.
add_dependencies(ttt_threats ttt_threat_search)

if(NOT PROJECT_IS_TOP_LEVEL)
  set_target_properties(ttt_threat_search PROPERTIES EXCLUDE_FROM_ALL ON)
  ttt_add_gnu_options(ttt_threat_search -O3)
endif()
