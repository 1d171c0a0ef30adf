cmake_minimum_required(VERSION 3.21)
project(example CXX)

find_package(ttt 1 REQUIRED)
add_executable(example ../main.cpp)
target_link_libraries(example PRIVATE ttt::runtime ttt::cube)
