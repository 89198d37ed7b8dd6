find_package(pybind11 CONFIG REQUIRED)

pybind11_add_module(cluegrid_python NO_EXTRAS generating.cpp module.cpp from_python.cpp to_python.cpp)
set_target_properties(cluegrid_python PROPERTIES OUTPUT_NAME _core)
target_link_libraries(cluegrid_python PRIVATE cluegrid_static)
target_link_options(cluegrid_python PRIVATE LINKER:--exclude-libs,ALL)

if(SKBUILD)
  # An old-style RPATH also serves the libraries that ours load in turn.
  set_target_properties(cluegrid_python cluegrid_cli PROPERTIES
    INSTALL_RPATH "$ORIGIN/_libs" INSTALL_RPATH_USE_LINK_PATH OFF)
  target_link_options(cluegrid_python PRIVATE LINKER:--disable-new-dtags)
  target_link_options(cluegrid_cli PRIVATE LINKER:--disable-new-dtags)
  install(TARGETS cluegrid_python DESTINATION cluegrid)
  install(PROGRAMS $<TARGET_FILE:cluegrid_cli> DESTINATION cluegrid RENAME _command)

  configure_file(bundle.cmake.in bundle.cmake.configured @ONLY)
  file(GENERATE OUTPUT bundle.cmake INPUT "${CMAKE_CURRENT_BINARY_DIR}/bundle.cmake.configured")
  install(SCRIPT "${CMAKE_CURRENT_BINARY_DIR}/bundle.cmake")
endif()
