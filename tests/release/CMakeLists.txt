# What release 1.0 promised. These were made from commit f8e56ed, and are not to be edited to pass.
foreach(name consumer cube_nodes format1)
  add_executable(release_${name} ${name}.cpp)
  target_link_libraries(release_${name} PRIVATE ttt::runtime ttt::cube)
  set_target_properties(release_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  add_test(NAME release_${name} COMMAND release_${name})
endforeach()
target_include_directories(release_format1 BEFORE PRIVATE format1)

add_test(NAME release_transcripts
  COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/replay.sh" "$<TARGET_FILE_DIR:ttt>")
