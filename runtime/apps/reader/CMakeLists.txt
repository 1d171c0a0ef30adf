ttt_add_part(reader
  board_reader.cpp cell_names.cpp cell_split.cpp fields.cpp header.cpp line_reader.cpp prose.cpp
  spaced_rows.cpp)
target_link_libraries(ttt_reader PUBLIC ttt_cli)
