# Installs the library, its headers and a package for find_package(frostpane).
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/frostpane)

install(TARGETS frostpane EXPORT frostpane-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/src/frostpane TYPE INCLUDE FILES_MATCHING PATTERN "*.hpp")
install(DIRECTORY ${generated}/frostpane TYPE INCLUDE)
install(EXPORT frostpane-targets NAMESPACE frostpane:: DESTINATION ${package_dir})

write_basic_package_version_file(frostpane-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/frostpane-config.cmake
              ${CMAKE_CURRENT_BINARY_DIR}/frostpane-config-version.cmake DESTINATION ${package_dir})
