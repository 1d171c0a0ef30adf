cmake_minimum_required(VERSION 3.21)
project(example C)

find_package(ttt 1 REQUIRED)
set(LAYOUT symmetric CACHE STRING "sorted, symmetric or minimal")
ttt_generate_table(table OUTPUT tables/ttt.h FORMAT c LAYOUT ${LAYOUT})
add_executable(example ../../c/main.c)
target_link_libraries(example PRIVATE table)
