add_library(ttt_session STATIC classic_play.cpp engine.cpp options.cpp position.cpp session.cpp)
target_include_directories(ttt_session PUBLIC include)
target_link_libraries(ttt_session PUBLIC ttt_cube ttt_cli PRIVATE ttt_runtime)
