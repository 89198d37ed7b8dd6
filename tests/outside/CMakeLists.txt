cmake_minimum_required(VERSION 3.22)
project(outside CXX)

find_package(cluegrid 0.1 REQUIRED)
add_executable(outside main.cpp)
target_link_libraries(outside PRIVATE cluegrid::cluegrid)
