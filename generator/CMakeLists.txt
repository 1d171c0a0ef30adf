# ttt_generate_table may add this directory by itself, from a project that knows only C.
if(NOT TARGET ttt_cli)
  enable_language(CXX)
  add_subdirectory(../runtime/apps/words words)
  add_subdirectory(../runtime/apps/games games)
  add_subdirectory(../runtime/apps/cli cli)
endif()

# The templates stay files in their own languages, and are compiled in as raw strings.
set(templates "")
set(folder "${CMAKE_CURRENT_SOURCE_DIR}/emit/templates")
file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE "${folder}" "${folder}/*.in")
foreach(name IN LISTS names)
  file(READ "${folder}/${name}" text)
  string(APPEND templates "{\"${name}\", R\"template(${text})template\"},\n")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${folder}/${name}")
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
add_dependencies(ttt_generator ttt_threat_search) # Its objects go into this library.

add_executable(ttt-gen main.cpp)
add_executable(ttt::gen ALIAS ttt-gen)
target_link_libraries(ttt-gen PRIVATE ttt_generator)
set_target_properties(ttt-gen PROPERTIES EXPORT_NAME gen)
