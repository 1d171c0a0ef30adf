ttt_add_part(session engine.cpp engines/cube.cpp engines/table.cpp session.cpp)
target_link_libraries(ttt_session PUBLIC ttt_rules PRIVATE ttt_cube ttt_runtime)
