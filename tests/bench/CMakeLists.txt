# scripts/bench builds and runs these.
function(ttt_add_benchmark name)
  add_executable(bench_${name} EXCLUDE_FROM_ALL ${name}.cpp)
  target_link_libraries(bench_${name} PRIVATE ttt_test_support ${ARGN})
endfunction()

ttt_add_benchmark(lookup ttt_runtime)
ttt_add_benchmark(solve ttt_generator)
ttt_add_benchmark(grid ttt_grid)
ttt_add_benchmark(cube ttt_cube)
ttt_add_benchmark(strength ttt_session)
if(TARGET ttt_gui)
  ttt_add_benchmark(empty_window Qt6::Widgets)
endif()
