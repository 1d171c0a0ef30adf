ttt_add_part(commands commands.cpp)
target_link_libraries(ttt_commands PUBLIC ttt_console PRIVATE ttt_checking)

add_executable(ttt ttt.cpp)
target_link_libraries(ttt PRIVATE ttt_commands)

if(TARGET ttt_gui)
  add_executable(ttt-gui ttt_gui.cpp)
  target_link_libraries(ttt-gui PRIVATE ttt_gui)
endif()
