file(RELATIVE_PATH bin_to_lib "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBDIR}")
set_target_properties(cluegrid_cli PROPERTIES INSTALL_RPATH "$ORIGIN/${bin_to_lib}")
set_target_properties(cluegrid PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)

install(TARGETS cluegrid_cli)
install(TARGETS cluegrid EXPORT cluegrid)
install(DIRECTORY host/include/cluegrid TYPE INCLUDE)

include(CMakePackageConfigHelpers)
set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/cluegrid")
install(EXPORT cluegrid NAMESPACE cluegrid:: FILE cluegridConfig.cmake DESTINATION "${package_dir}")
write_basic_package_version_file(cluegridConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${PROJECT_BINARY_DIR}/cluegridConfigVersion.cmake" DESTINATION "${package_dir}")
