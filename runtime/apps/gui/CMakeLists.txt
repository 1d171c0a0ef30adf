ttt_add_part(gui
  announcer.cpp board_geometry.cpp board_input.cpp board_painter.cpp board_view.cpp canvas.cpp
  caption.cpp cell_words.cpp controls.cpp cube_painter.cpp how_to_play.cpp main_window.cpp match.cpp
  move_list.cpp player_card.cpp projection.cpp scoreboard.cpp settings_bar.cpp theme.cpp token.cpp
  include/ttt/gui/board_view.hpp include/ttt/gui/match.hpp)
set_target_properties(ttt_gui PROPERTIES AUTOMOC ON)
target_link_libraries(ttt_gui PUBLIC ttt_settings Qt6::Widgets)
