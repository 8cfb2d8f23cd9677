# `evenfall check`: its part of the game, and the library that it preloads into another game.
if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    target_sources(evenfall_app PRIVATE src/check/elsewhere.c)
    return()
endif()

evenfall_layer(evenfall_app check/film check/judge check/runs check/page check/report)
target_sources(evenfall_app PRIVATE src/check/check.c)
file(RELATIVE_PATH preload_from_bin
    "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBDIR}/evenfall")
set_property(SOURCE src/check/runs/process.c
    PROPERTY COMPILE_DEFINITIONS EVENFALL_PRELOAD_FROM_BIN="${preload_from_bin}")
set_property(SOURCE src/check/runs/sandbox.c src/check/page/browser.c src/check/page/page.c
    PROPERTY COMPILE_DEFINITIONS _GNU_SOURCE)

# Joins files of src/check into one string in the program.
function(evenfall_embed name)
    list(TRANSFORM ARGN PREPEND "${PROJECT_SOURCE_DIR}/src/check/")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
    foreach(source ${ARGN})
        file(READ "${source}" hex HEX)
        string(APPEND bytes "${hex}")
    endforeach()
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
    set(made "${PROJECT_BINARY_DIR}/embedded/${name}.c")
    file(GENERATE OUTPUT "${made}"
        CONTENT "extern const unsigned char ${name}[];\nconst unsigned char ${name}[] = {${bytes}0};\n")
    target_sources(evenfall_app PRIVATE "${made}")
endfunction()
evenfall_embed(page_script page/clock.js page/canvas.js page/webgl.js page/play.js)
evenfall_embed(report_style report/page.css)
evenfall_embed(report_script report/page.js)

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
