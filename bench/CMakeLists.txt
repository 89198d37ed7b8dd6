find_library(GECODE_KERNEL gecodekernel REQUIRED)
get_filename_component(gecode_dir "${GECODE_KERNEL}" DIRECTORY)

add_executable(cluegrid_bench engines.cpp gecode_peer.cpp)
target_link_directories(cluegrid_bench PRIVATE "${gecode_dir}")
target_link_libraries(cluegrid_bench PRIVATE cluegrid_layers gecodesearch gecodeint gecodekernel gecodesupport)
