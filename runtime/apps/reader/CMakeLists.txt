ttt_add_part(reader board_reader.cpp position.cpp
  lines/cursor.cpp lines/line_window.cpp
  records/brackets.cpp records/document.cpp records/entry.cpp records/grids.cpp records/header.cpp
  records/json_object.cpp records/lists.cpp records/move.cpp records/objects.cpp records/parser.cpp
  records/preamble.cpp records/prose.cpp records/record.cpp records/text_record.cpp
  cells/board_end.cpp cells/fields.cpp cells/marks.cpp cells/notation.cpp cells/spellings.cpp)
target_include_directories(ttt_reader PRIVATE .)
target_link_libraries(ttt_reader PUBLIC ttt_cli ttt_spelling PRIVATE nlohmann_json::nlohmann_json)
