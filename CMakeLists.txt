cmake_minimum_required(VERSION 3.16)

file(READ include/evenfall/evenfall.h header)
string(REGEX MATCH "MAJOR ([0-9]+).*MINOR ([0-9]+).*PATCH ([0-9]+)" _ "${header}")
project(evenfall
    VERSION ${CMAKE_MATCH_1}.${CMAKE_MATCH_2}.${CMAKE_MATCH_3}
    DESCRIPTION "The same inputs give the same jump at every frame rate"
    LANGUAGES C)

# Inside another project only the library is built, with its SDL2 part if that project has SDL2.
set(has_sdl2 OFF)
if(TARGET SDL2::SDL2)
    set(has_sdl2 ON)
endif()
string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" top_level)
option(EVENFALL_GAME "Build the game and the examples, which need SDL2" ${top_level})
option(EVENFALL_SDL2 "Build evenfall::sdl2 even without the game" ${has_sdl2})
set(wants_tests OFF)
if(top_level AND EVENFALL_GAME)
    set(wants_tests ON)
endif()
option(EVENFALL_TESTS "Build the tests and tools" ${wants_tests})
option(EVENFALL_INSTALL "Add install rules" ${top_level})
option(EVENFALL_FUZZ "Build the libFuzzer targets; see scripts/fuzz" OFF)
option(EVENFALL_STRICT "Make warnings errors" OFF)

if(top_level AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(GNUInstallDirs)
include(cmake/Flags.cmake)
include(cmake/AddCheck.cmake)

# A layer is a folder of src/, so a new file needs no line here. Of the files named *_posix.c and
# *_windows.c, only this system's are built. In a browser, NAME_web.c is built too, and takes the
# place of NAME.c or NAME_posix.c.
if(WIN32)
    set(other_system posix)
else()
    set(other_system windows)
endif()
function(evenfall_layer target)
    list(TRANSFORM ARGN REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/src/\\1/*.c" OUTPUT_VARIABLE patterns)
    file(GLOB sources CONFIGURE_DEPENDS ${patterns})
    list(FILTER sources EXCLUDE REGEX "_${other_system}\\.c$|/keys_(x11|wayland)\\.c$|/main\\.c$")
    foreach(source IN LISTS sources)
        if(source MATCHES "(.*)_web\\.c$" AND EMSCRIPTEN)
            list(REMOVE_ITEM sources "${CMAKE_MATCH_1}.c" "${CMAKE_MATCH_1}_posix.c")
        elseif(source MATCHES "_web\\.c$")
            list(REMOVE_ITEM sources "${source}")
        endif()
    endforeach()
    target_sources(${target} PRIVATE ${sources})
    evenfall_flags(${target})
endfunction()

add_library(evenfall_core STATIC)
add_library(evenfall::core ALIAS evenfall_core)
evenfall_layer(evenfall_core core)
set_target_properties(evenfall_core PROPERTIES
    EXPORT_NAME core OUTPUT_NAME evenfall POSITION_INDEPENDENT_CODE ON)
target_include_directories(evenfall_core PUBLIC
    "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
    "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
if(UNIX)
    target_link_libraries(evenfall_core PUBLIC m)
endif()

if(EVENFALL_GAME OR EVENFALL_TESTS)
    # Everything that needs no SDL.
    add_library(evenfall_rules STATIC)
    evenfall_layer(evenfall_rules base sim solve run formats formats/capture)
    target_link_libraries(evenfall_rules PUBLIC evenfall::core)
endif()

if(EVENFALL_GAME OR EVENFALL_SDL2)
    if(EMSCRIPTEN)
        include(cmake/WebLibraries.cmake)
    endif()
    include(cmake/FindDependencies.cmake)
    evenfall_require(SDL2 sdl2)
    include(cmake/Sdl2Target.cmake)
endif()

if(EVENFALL_GAME)
    evenfall_require(SDL2_image SDL2_image)
    evenfall_require(SDL2_ttf SDL2_ttf)

    add_library(evenfall_app STATIC)
    evenfall_layer(evenfall_app platform profile sound view ui game menus lab editor app)
    target_link_libraries(evenfall_app PUBLIC
        evenfall_rules evenfall::sdl2 SDL2_image::SDL2_image SDL2_ttf::SDL2_ttf)
    file(RELATIVE_PATH assets_from_bin
        "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/evenfall")
    target_compile_definitions(evenfall_app PRIVATE EVENFALL_ASSETS_FROM_BIN="${assets_from_bin}")
    include(cmake/Check.cmake)
endif()

if(EVENFALL_GAME AND EMSCRIPTEN)
    include(cmake/Web.cmake)
elseif(EVENFALL_GAME)
    add_executable(evenfall src/app/main.c)
    add_executable(evenfall::evenfall ALIAS evenfall)
    evenfall_flags(evenfall)
    target_link_libraries(evenfall PRIVATE $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main> evenfall_app)
    set_target_properties(evenfall PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
    add_custom_target(evenfall_assets
        COMMAND "${CMAKE_COMMAND}" -E copy_directory
                "${PROJECT_SOURCE_DIR}/assets" "${PROJECT_BINARY_DIR}/assets"
        VERBATIM)
    add_dependencies(evenfall evenfall_assets)
    set_target_properties(evenfall PROPERTIES RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}>")

    if(WIN32)
        include(cmake/Windows.cmake)
    endif()

    add_subdirectory(examples)
endif()

if(EVENFALL_TESTS)
    include(cmake/Manual.cmake)
    enable_testing()
    add_subdirectory(tests)
endif()

if(EVENFALL_INSTALL)
    include(cmake/Install.cmake)
endif()
