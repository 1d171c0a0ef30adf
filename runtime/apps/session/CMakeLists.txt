ttt_add_part(session
  engine.cpp
  engines/blind.cpp
  engines/cube.cpp
  engines/grid.cpp
  engines/table.cpp
  engines/threats.cpp
  lines.cpp
  link.cpp
  outlook.cpp
  review.cpp
  scores.cpp
  session.cpp
  settings.cpp
  steps.cpp
  wording.cpp)
target_link_libraries(ttt_session
  PUBLIC ttt_games PRIVATE ttt_cube ttt_grid ttt_runtime ttt_threats ttt_words)
