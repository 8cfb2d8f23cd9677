# `evenfall check`: its part of the game, and the library that it preloads into another game.
if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    target_sources(evenfall_app PRIVATE src/check/elsewhere.c)
    return()
endif()

evenfall_layer(evenfall_app check/film check/judge check/runs check/report)
target_sources(evenfall_app PRIVATE src/check/check.c)
file(RELATIVE_PATH preload_from_bin
    "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBDIR}/evenfall")
set_property(SOURCE src/check/runs/process.c
    PROPERTY COMPILE_DEFINITIONS EVENFALL_PRELOAD_FROM_BIN="${preload_from_bin}")
set_property(SOURCE src/check/runs/sandbox.c PROPERTY COMPILE_DEFINITIONS _GNU_SOURCE)

# It uses the game's own SDL2, so it takes only the headers. A sanitiser cannot be brought into a
# program that was built without it.
add_library(evenfall_preload MODULE)
evenfall_layer(evenfall_preload check/recorder)
target_sources(evenfall_preload PRIVATE src/check/film/reel.c src/check/film/patches.c)
get_target_property(sdl2_headers SDL2::SDL2 INTERFACE_INCLUDE_DIRECTORIES)
target_include_directories(evenfall_preload SYSTEM PRIVATE ${sdl2_headers})
target_compile_definitions(evenfall_preload PRIVATE _GNU_SOURCE)
target_compile_options(evenfall_preload PRIVATE -fno-sanitize=all)
target_link_options(evenfall_preload PRIVATE -fno-sanitize=all -pthread LINKER:--no-undefined)
target_link_libraries(evenfall_preload PRIVATE m ${CMAKE_DL_LIBS})
set_target_properties(evenfall_preload PROPERTIES
    OUTPUT_NAME evenfall-check C_VISIBILITY_PRESET hidden
    LIBRARY_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}>")
add_dependencies(evenfall_app evenfall_preload)
