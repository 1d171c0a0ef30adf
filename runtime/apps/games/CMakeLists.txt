ttt_add_part(games games.cpp read_rules.cpp)
target_link_libraries(ttt_games PUBLIC ttt_rules PRIVATE ttt_words)
