ttt_add_part(reader board_reader.cpp)
target_link_libraries(ttt_reader PUBLIC ttt_cli PRIVATE nlohmann_json::nlohmann_json)
