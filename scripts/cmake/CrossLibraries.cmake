# The library that the programs need, for a target that Debian has not built it for.
# scripts/cross fills TTT_CROSS_SOURCES, and has project() include this file.
file(GLOB sources "${TTT_CROSS_SOURCES}/libs/program_options/src/*.cpp")
add_library(boost_program_options STATIC ${sources})
add_library(Boost::program_options ALIAS boost_program_options)
target_include_directories(boost_program_options SYSTEM PUBLIC "${TTT_CROSS_SOURCES}/include")
target_compile_options(boost_program_options PRIVATE -w -DBOOST_BIND_GLOBAL_PLACEHOLDERS)
# Boost 1.74 uses std::unary_function, which libc++ hides from C++17 on.
target_compile_definitions(boost_program_options PUBLIC
  _LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION)
set_target_properties(boost_program_options PROPERTIES CXX_STANDARD 20 UNITY_BUILD ON)
