ttt_add_part(board_reader board_reader.cpp)
target_link_libraries(ttt_board_reader PUBLIC ttt_reader)
ttt_add_part(commands commands.cpp)
target_link_libraries(ttt_commands PUBLIC ttt_board_reader ttt_console PRIVATE ttt_checking)

add_executable(ttt ttt.cpp)
target_link_libraries(ttt PRIVATE ttt_commands)

if(TARGET ttt_gui)
  add_executable(ttt-gui ttt_gui.cpp)
  target_link_libraries(ttt-gui PRIVATE ttt_board_reader ttt_gui)
endif()
