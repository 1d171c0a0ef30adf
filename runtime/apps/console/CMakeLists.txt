ttt_add_part(console
  answers.cpp board_source.cpp commands.cpp drawing.cpp game_record.cpp review.cpp
  check/grader.cpp check/mistake.cpp check/policy.cpp check/report.cpp
  play/dialogue.cpp play/game_interaction.cpp play/prompt_dialogue.cpp play/prompter.cpp
  play/referee_dialogue.cpp)
target_include_directories(ttt_console PRIVATE .)
target_link_libraries(ttt_console PUBLIC ttt_cli PRIVATE nlohmann_json::nlohmann_json ttt_reader ttt_settings)

add_executable(ttt main.cpp)
target_link_libraries(ttt PRIVATE ttt_console)
