ttt_add_part(checking answers.cpp board_source.cpp game_record.cpp other_notations.cpp review.cpp
  check/file_checker.cpp check/mistake.cpp check/policy.cpp check/report.cpp)
target_include_directories(ttt_checking PRIVATE .)
target_link_libraries(ttt_checking PUBLIC ttt_console PRIVATE ttt_reader)
