cmake_minimum_required(VERSION 3.22)
project(puri_example C)

find_package(puri 1 REQUIRED)

add_executable(example example.c)
target_link_libraries(example PRIVATE puri::puri)

add_executable(example_static example.c)
target_link_libraries(example_static PRIVATE puri::static)
