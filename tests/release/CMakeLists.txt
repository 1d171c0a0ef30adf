# What the manuals of releases 1.0 (f8e56ed), 1.1 (0e077e3), 1.2 (2e6822b), 1.3 (da67888) and
# 1.4 (ecbe0ce) showed. None of it is to be edited to pass.
function(ttt_add_pin name)
  add_executable(release_${name} ${name}.cpp)
  target_link_libraries(release_${name} PRIVATE ${ARGN})
  set_target_properties(release_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  ttt_add_gnu_options(release_${name} -O0)
  add_test(NAME release_${name} COMMAND release_${name})
endfunction()

ttt_add_pin(consumer ttt::runtime ttt::cube ttt::grid)
ttt_add_pin(format1 ttt::runtime)
target_include_directories(release_format1 BEFORE PRIVATE format1)

add_test(NAME release_transcripts
  COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/replay.sh" "$<TARGET_FILE_DIR:ttt>")
set_tests_properties(release_transcripts PROPERTIES LABELS release)
