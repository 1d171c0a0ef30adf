ttt_add_part(reader board_reader.cpp lines.cpp reporter.cpp
  records/brackets.cpp records/columns.cpp records/documents.cpp records/grids.cpp
  records/json_object.cpp json_parser.cpp records/lists.cpp records/padded_rows.cpp records/prose.cpp
  records/record.cpp records/second_board.cpp)
target_include_directories(ttt_reader PRIVATE .)
target_link_libraries(ttt_reader PUBLIC ttt_cli ttt_spelling)
