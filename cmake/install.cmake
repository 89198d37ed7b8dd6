install(TARGETS cluegrid_cli)
install(TARGETS cluegrid EXPORT cluegrid)
install(DIRECTORY host/include/cluegrid TYPE INCLUDE)

include(CMakePackageConfigHelpers)
set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/cluegrid")
install(EXPORT cluegrid NAMESPACE cluegrid:: FILE cluegridConfig.cmake DESTINATION "${package_dir}")
write_basic_package_version_file(cluegridConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${PROJECT_BINARY_DIR}/cluegridConfigVersion.cmake" DESTINATION "${package_dir}")
