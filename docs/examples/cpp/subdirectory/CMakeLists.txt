cmake_minimum_required(VERSION 3.21)
project(example CXX)

add_subdirectory(${TTT_CHECKOUT} ttt)
add_executable(example ../main.cpp)
target_link_libraries(example PRIVATE ttt::runtime ttt::cube)
