ttt_add_part(console
  answers.cpp board_source.cpp commands.cpp drawing.cpp game_interaction.cpp grader.cpp
  prompt_dialogue.cpp prompter.cpp referee_dialogue.cpp)
target_link_libraries(ttt_console PUBLIC ttt_cli PRIVATE ttt_reader ttt_settings)

add_executable(ttt main.cpp)
target_link_libraries(ttt PRIVATE ttt_console)
