cmake_minimum_required(VERSION 3.21)
project(example CXX)

include(FetchContent)
FetchContent_Declare(ttt GIT_REPOSITORY ${TTT_URL} GIT_TAG main)
FetchContent_MakeAvailable(ttt)
add_executable(example ../main.cpp)
target_link_libraries(example PRIVATE ttt::runtime ttt::cube)
