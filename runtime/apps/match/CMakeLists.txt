ttt_add_part(match
  advice.cpp buttons.cpp caption.cpp cell_words.cpp choices.cpp help.cpp input.cpp keeping.cpp
  kept_games.cpp match.cpp memory.cpp stage.cpp view.cpp picture/board_geometry.cpp
  picture/board_painter.cpp picture/cube_painter.cpp picture/painter.cpp picture/panels.cpp
  picture/projection.cpp picture/theme.cpp)
target_include_directories(ttt_match PRIVATE .)
target_link_libraries(ttt_match PUBLIC ttt_session PRIVATE ttt_words)
