ttt_add_part(spelling board.cpp)
target_link_libraries(ttt_spelling PUBLIC ttt_cli)
