# ttt_generate_table may add this directory by itself, from a project that knows only C.
if(NOT TARGET ttt_cli)
  enable_language(CXX)
  add_subdirectory(../runtime/apps/words words)
  add_subdirectory(../runtime/apps/games games)
  add_subdirectory(../runtime/apps/cli cli)
endif()

# The templates stay files in their own languages, and are compiled in as raw strings.
set(templates "")
foreach(name boards.txt table.csv table.hpp table.json
    c/flash.h c/list.h c/minimal.h c/opponent.h c/sorted.h c/symmetric.h c/table.h
    java/board.java java/derived_codes.java java/judge.java java/listed_codes.java
    java/opponent.java java/sorted.java java/symmetric.java java/table.java java/types.java
    js/board.mjs js/derived_codes.mjs js/judge.mjs js/listed_codes.mjs
    js/opponent.mjs js/sorted.mjs js/symmetric.mjs js/table.d.mts js/table.mjs
    python/board.py python/derived_codes.py python/judge.py python/listed_codes.py
    python/opponent.py python/sorted.py python/symmetric.py python/table.py python/types.py)
  set(path "${CMAKE_CURRENT_SOURCE_DIR}/emit/templates/${name}.in")
  file(READ "${path}" text)
  string(APPEND templates "{\"${name}.in\", R\"template(${text})template\"},\n")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${path}")
endforeach()
configure_file(emit/template_text.cpp.in template_text.cpp @ONLY NEWLINE_STYLE UNIX)

add_library(ttt_generator STATIC
  solve/board_index.cpp solve/solution.cpp solve/statistics.cpp solve/strategy.cpp
  layout/minimal_rule.cpp layout/position_list.cpp layout/table.cpp
  emit/fields.cpp emit/formats.cpp emit/names.cpp emit/template.cpp
    "${CMAKE_CURRENT_BINARY_DIR}/template_text.cpp"
  book/book.cpp options.cpp output_file.cpp)
target_include_directories(ttt_generator PUBLIC .)
target_link_libraries(ttt_generator PUBLIC ttt_cli ttt_threat_search)

add_executable(ttt-gen main.cpp)
add_executable(ttt::gen ALIAS ttt-gen)
target_link_libraries(ttt-gen PRIVATE ttt_generator)
set_target_properties(ttt-gen PROPERTIES EXPORT_NAME gen)
