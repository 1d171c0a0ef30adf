ttt_add_part(gui
  announcer.cpp board_view.cpp controls.cpp input_filter.cpp live_match.cpp main_window.cpp
  memory_file.cpp move_list.cpp pens.cpp player_card.cpp scoreboard.cpp settings_bar.cpp sheets.cpp
  include/ttt/gui/board_view.hpp include/ttt/gui/live_match.hpp)
set_target_properties(ttt_gui PROPERTIES AUTOMOC ON)
target_link_libraries(ttt_gui PUBLIC ttt_match ttt_settings Qt6::Widgets)
