ttt_add_part(spelling by_words.cpp fields.cpp notation.cpp spelling.cpp)
target_link_libraries(ttt_spelling PUBLIC ttt_cli)
