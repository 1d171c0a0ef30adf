add_library(ttt_runtime INTERFACE)
add_library(ttt::runtime ALIAS ttt_runtime)
target_include_directories(ttt_runtime INTERFACE
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<BUILD_INTERFACE:${TTT_TABLE_DIR}>)
target_link_libraries(ttt_runtime INTERFACE ttt_core)
set_target_properties(ttt_runtime PROPERTIES EXPORT_NAME runtime)

if(TTT_GENERATES_TABLE)
  ttt_generate_table(ttt_table OUTPUT "${TTT_TABLE_DIR}/ttt/table.hpp")
  add_dependencies(ttt_runtime ttt_table)
endif()
