find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 CONFIG REQUIRED)

pybind11_add_module(cluegrid_python NO_EXTRAS module.cpp convert.cpp)
set_target_properties(cluegrid_python PROPERTIES OUTPUT_NAME _core)
target_link_libraries(cluegrid_python PRIVATE cluegrid_static)
target_link_options(cluegrid_python PRIVATE LINKER:--exclude-libs,ALL)

if(SKBUILD)
  install(TARGETS cluegrid_python DESTINATION cluegrid)
endif()
