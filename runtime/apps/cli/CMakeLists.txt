ttt_find_boost(program_options)
if(NOT TARGET Boost::program_options)
  message(FATAL_ERROR
    "ttt's programs need Boost.Program_options 1.74 or later (libboost-program-options-dev). "
    "For the libraries alone, set TTT_BUILD_PROGRAMS=OFF; "
    "for ttt_generate_table, set TTT_HOST_GENERATOR to a ttt-gen that is already built.")
endif()

ttt_add_part(cli command_line.cpp file_buffers.cpp line_reader.cpp program.cpp rule_options.cpp text.cpp)
if(WIN32)
  target_sources(ttt_cli PRIVATE system_windows.cpp)
  target_compile_definitions(ttt_cli PRIVATE NOMINMAX)
else()
  target_sources(ttt_cli PRIVATE system_posix.cpp)
endif()
get_property(version GLOBAL PROPERTY TTT_VERSION)
# We use only the headers of Boost.Nowide, but MSVC would look for its library too.
target_compile_definitions(ttt_cli PRIVATE TTT_VERSION="${version}" BOOST_NOWIDE_NO_LIB)
target_link_libraries(ttt_cli PUBLIC ttt_games ttt_words PRIVATE Boost::program_options)
