include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/ttt")

foreach(library core runtime rules grid cube)
  if(TARGET ttt_${library})
    install(TARGETS ttt_${library} EXPORT tttTargets INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
    get_target_property(folder ttt_${library} SOURCE_DIR)
    install(DIRECTORY "${folder}/include/" TYPE INCLUDE)
  endif()
endforeach()
install(DIRECTORY "${TTT_TABLE_DIR}/ttt" TYPE INCLUDE)
if(TTT_BUILD_PROGRAMS)
  install(TARGETS ttt-gen EXPORT tttTargets)
  install(TARGETS ttt)
endif()
if(TARGET ttt-gui)
  install(TARGETS ttt-gui)
  install(FILES runtime/apps/gui/desktop/ttt-gui.desktop
    DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
  install(FILES runtime/apps/gui/desktop/ttt-gui.svg
    DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
endif()
install(FILES README.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)

# Architecture-independent, so that a cross build can take the header-only runtime from it.
write_basic_package_version_file(tttConfigVersion.cmake
  COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
install(EXPORT tttTargets NAMESPACE ttt:: DESTINATION "${package_dir}")
install(FILES scripts/cmake/tttConfig.cmake scripts/cmake/GenerateTable.cmake
  "${PROJECT_BINARY_DIR}/tttConfigVersion.cmake" DESTINATION "${package_dir}")

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ DEB)
  set(CPACK_PACKAGE_CONTACT "The ttt maintainers")
  set(CPACK_PACKAGE_VENDOR "The ttt maintainers")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION games)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  include(CPack)
endif()
