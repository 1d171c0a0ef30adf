ttt_add_part(console canvas.cpp commands.cpp drawing.cpp review.cpp thinking_sign.cpp
  play/dialogue.cpp play/game_commands.cpp play/game_interaction.cpp
  play/menu.cpp play/prompt_dialogue.cpp play/prompter.cpp play/referee_dialogue.cpp)
target_link_libraries(ttt_console PUBLIC ttt_settings)
target_include_directories(ttt_console PRIVATE .)
