# What `make install` puts under a prefix, and what `make packages` wraps.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

add_executable(make-manual
  tools/manual/make_manual.c tools/manual/man_page.c tools/manual/completion.c)
target_include_directories(make-manual PRIVATE tools)
target_link_libraries(make-manual PRIVATE cli)
set(made ${CMAKE_BINARY_DIR}/installed)
file(MAKE_DIRECTORY ${made})
set(manual ${made}/fanorona.6 ${made}/fanorona ${made}/_fanorona ${made}/fanorona.fish)
add_custom_command(OUTPUT ${manual} COMMAND make-manual ${manual} DEPENDS make-manual)
add_custom_target(manual ALL DEPENDS ${manual})

install(TARGETS fanorona)
install(FILES cmake/fanorona.service DESTINATION lib/systemd/system)
install(FILES cmake/fanorona-classroom.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES web/public/icon.svg RENAME fanorona.svg
  DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES ${made}/fanorona.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES ${made}/fanorona DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES ${made}/fanorona.fish DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
# Debian's zsh looks in one folder under /usr, and like any other zsh in another under /usr/local.
install(CODE "
  set(folder site-functions)
  if(CMAKE_INSTALL_PREFIX STREQUAL /usr AND EXISTS /etc/debian_version)
    set(folder vendor-completions)
  endif()
  file(INSTALL \"${made}/_fanorona\"
    DESTINATION \"\${CMAKE_INSTALL_PREFIX}/${CMAKE_INSTALL_DATADIR}/zsh/\${folder}\")")
install(FILES README.md CHANGELOG.md LICENSE ${CMAKE_BINARY_DIR}/web/licences.txt TYPE DOC)
install(FILES ${CMAKE_BINARY_DIR}/fanorona.html DESTINATION ${CMAKE_INSTALL_DATADIR}/fanorona)
install(FILES data/traditional.proof DESTINATION ${CMAKE_INSTALL_DATADIR}/fanorona)
install(DIRECTORY docs examples TYPE DOC PATTERN __pycache__ EXCLUDE)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/fanorona)
install(TARGETS library EXPORT fanorona INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES include/fanorona.h TYPE INCLUDE)
install(EXPORT fanorona NAMESPACE fanorona:: FILE fanorona-config.cmake
  DESTINATION ${package_folder})
write_basic_package_version_file(${made}/fanorona-config-version.cmake
  COMPATIBILITY SameMajorVersion)
install(FILES ${made}/fanorona-config-version.cmake DESTINATION ${package_folder})

# Its paths are relative to itself, so it holds for any prefix.
file(RELATIVE_PATH up_to_prefix /${CMAKE_INSTALL_LIBDIR}/pkgconfig /)
configure_file(cmake/fanorona.pc.in ${made}/fanorona.pc @ONLY)
install(FILES ${made}/fanorona.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

set(packages ${CMAKE_BINARY_DIR}/packages)
set(page fanorona-page-${PROJECT_VERSION})
add_custom_target(page-archive
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${page}
  COMMAND ${CMAKE_COMMAND} -E copy_directory web ${page}
  COMMAND ${CMAKE_COMMAND} -E make_directory ${packages}
  COMMAND ${CMAKE_COMMAND} -E tar czf ${packages}/${page}.tar.gz ${page}
  COMMAND ${CMAKE_COMMAND} -E copy fanorona.html ${packages}
  DEPENDS http)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DIRECTORY ${packages})
set(CPACK_PACKAGE_CONTACT "The Fanorona authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
  "Play in a browser or a terminal, review games, and host a Hall of Fame.
It includes the C library libfanorona, with its header.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# That sees which functions are called, but not which SQL is spoken.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libsqlite3-0 (>= ${oldest_sqlite})")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS xdg-utils)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
include(CPack)
