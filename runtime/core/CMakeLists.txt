add_library(ttt_core INTERFACE)
target_include_directories(ttt_core INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_compile_features(ttt_core INTERFACE cxx_std_17)
set_target_properties(ttt_core PROPERTIES EXPORT_NAME core)
