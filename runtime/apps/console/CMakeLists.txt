ttt_add_part(console commands.cpp drawing.cpp
  play/dialogue.cpp play/game_interaction.cpp play/prompt_dialogue.cpp play/prompter.cpp
  play/referee_dialogue.cpp)
target_link_libraries(ttt_console PUBLIC ttt_settings)
