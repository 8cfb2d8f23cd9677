# What Windows adds: the icon, the program for a console, and the folder that goes in the zip.
enable_language(RC)
configure_file(cmake/evenfall.rc.in evenfall.rc @ONLY)
set_source_files_properties("${PROJECT_BINARY_DIR}/evenfall.rc" PROPERTIES
    OBJECT_DEPENDS "${PROJECT_SOURCE_DIR}/cmake/evenfall.ico")
target_sources(evenfall PRIVATE "${PROJECT_BINARY_DIR}/evenfall.rc")
set_target_properties(evenfall PROPERTIES WIN32_EXECUTABLE ON)

# A shell does not wait for a windowed program. It looks for evenfall.com before evenfall.exe, so
# typing `evenfall` runs this one, which is the same code marked as a console program.
add_executable(evenfall_console src/app/main.c)
evenfall_flags(evenfall_console)
target_link_libraries(evenfall_console PRIVATE $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main> evenfall_app)
set_target_properties(evenfall_console PROPERTIES
    OUTPUT_NAME evenfall SUFFIX .com PDB_NAME evenfall_console
    RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}>")
add_dependencies(evenfall evenfall_console)

install(TARGETS evenfall evenfall_console RUNTIME DESTINATION . COMPONENT zip EXCLUDE_FROM_ALL)
install(DIRECTORY assets DESTINATION . COMPONENT zip EXCLUDE_FROM_ALL)
install(FILES LICENSE RENAME LICENSE.txt DESTINATION . COMPONENT zip EXCLUDE_FROM_ALL)
install(FILES cmake/windows-readme.txt RENAME README.txt DESTINATION . COMPONENT zip EXCLUDE_FROM_ALL)
