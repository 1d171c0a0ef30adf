# What the three programs share: strict options, checked I/O and safe text.
set(Boost_USE_STATIC_LIBS ON) # so that packaged programs run where Boost is not installed
find_package(Boost 1.74 CONFIG QUIET COMPONENTS program_options)
if(NOT TARGET Boost::program_options)
  set(Boost_USE_STATIC_LIBS OFF)
  find_package(Boost 1.74 CONFIG QUIET COMPONENTS program_options)
endif()
if(NOT TARGET Boost::program_options)
  message(FATAL_ERROR
    "ttt's programs need Boost.Program_options 1.74 or later (libboost-program-options-dev). "
    "For the libraries alone, set TTT_BUILD_PROGRAMS=OFF; "
    "for ttt_generate_table, set TTT_HOST_GENERATOR to a ttt-gen that is already built.")
endif()

add_library(ttt_cli STATIC command_line.cpp file_buffers.cpp program.cpp text.cpp)
target_include_directories(ttt_cli PUBLIC include)
target_compile_features(ttt_cli PUBLIC cxx_std_20)
get_property(version GLOBAL PROPERTY TTT_VERSION)
set_source_files_properties(program.cpp PROPERTIES COMPILE_DEFINITIONS TTT_VERSION="${version}")
target_link_libraries(ttt_cli PRIVATE Boost::program_options)
