ttt_add_part(settings settings.cpp)
target_link_libraries(ttt_settings PUBLIC ttt_cli ttt_session PRIVATE ttt_reader)
