# Install rules and packages. Every path is relative, so an installed tree can be moved.
include(CMakePackageConfigHelpers)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/evenfall")
file(RELATIVE_PATH include_from_pc
    "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")

# Each part of the library has a file of targets to itself, so that the core is found without SDL2.
function(evenfall_install_part part module)
    install(TARGETS evenfall_${part} EXPORT evenfall-${part}
        ARCHIVE DESTINATION "${CMAKE_INSTALL_LIBDIR}")
    install(EXPORT evenfall-${part} NAMESPACE evenfall:: DESTINATION "${package_folder}")
    configure_file(cmake/${module}.pc.in ${module}.pc @ONLY)
    install(FILES "${PROJECT_BINARY_DIR}/${module}.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
endfunction()

evenfall_install_part(core evenfall)
install(DIRECTORY include/evenfall DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}" PATTERN sdl2.h EXCLUDE)
if(TARGET evenfall_sdl2)
    evenfall_install_part(sdl2 evenfall-sdl2)
    install(FILES include/evenfall/sdl2.h DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/evenfall")
    install(FILES cmake/FindDependencies.cmake DESTINATION "${package_folder}")
endif()

write_basic_package_version_file(evenfallConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/evenfallConfig.cmake cmake/AddCheck.cmake
    "${PROJECT_BINARY_DIR}/evenfallConfigVersion.cmake"
    DESTINATION "${package_folder}")
install(FILES LICENSE DESTINATION "${CMAKE_INSTALL_DOCDIR}" RENAME copyright)

if(EVENFALL_GAME)
    install(TARGETS evenfall EXPORT evenfall-program RUNTIME DESTINATION "${CMAKE_INSTALL_BINDIR}")
    install(EXPORT evenfall-program NAMESPACE evenfall:: DESTINATION "${package_folder}")
    if(TARGET evenfall_preload)
        install(TARGETS evenfall_preload LIBRARY DESTINATION "${CMAKE_INSTALL_LIBDIR}/evenfall")
    endif()
    install(DIRECTORY assets/ DESTINATION "${CMAKE_INSTALL_DATADIR}/evenfall")
    install(FILES cmake/evenfall.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
    install(FILES assets/icon.png RENAME evenfall.png
        DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/128x128/apps")
    install(FILES README.md CHANGELOG.md DESTINATION "${CMAKE_INSTALL_DOCDIR}")
    install(DIRECTORY docs examples DESTINATION "${CMAKE_INSTALL_DOCDIR}")
endif()

if(top_level)
    find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
    set(CPACK_GENERATOR TGZ)
    if(DPKG_SHLIBDEPS)
        list(APPEND CPACK_GENERATOR DEB)
    endif()
    set(CPACK_PACKAGE_CONTACT "The Evenfall authors")
    set(CPACK_PACKAGE_DESCRIPTION "A small platformer, a lab that shows why frame rate changes a jump,
and a C library with the clock and the controller that keep it from doing so.")
    set(CPACK_STRIP_FILES ON)
    set(CPACK_VERBATIM_VARIABLES ON)
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_PACKAGE_SECTION games)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    include(CPack)
endif()
