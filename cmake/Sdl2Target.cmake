# evenfall::sdl2, which gives an SDL2 program its events with their true times.
include(CheckCSourceCompiles)

option(EVENFALL_X11 "Take key times from X11, if its headers are there" ON)
option(EVENFALL_WAYLAND "Take key times from Wayland, if SDL supports it" ON)

add_library(evenfall_sdl2 STATIC)
add_library(evenfall::sdl2 ALIAS evenfall_sdl2)
evenfall_layer(evenfall_sdl2 sdl2)
set_target_properties(evenfall_sdl2 PROPERTIES
    EXPORT_NAME sdl2 OUTPUT_NAME evenfall-sdl2 POSITION_INDEPENDENT_CODE ON)
# SDL2::SDL2 may stand for a target of this build alone, so an installed package finds its own.
target_link_libraries(evenfall_sdl2 PUBLIC evenfall::core $<BUILD_INTERFACE:SDL2::SDL2>)
if(NOT top_level AND NOT EVENFALL_INSTALL)
    set_target_properties(evenfall_sdl2 PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

# Neither system's library is linked, so neither is needed at run time.
function(evenfall_key_times system member)
    get_target_property(CMAKE_REQUIRED_INCLUDES SDL2::SDL2 INTERFACE_INCLUDE_DIRECTORIES)
    set(CMAKE_REQUIRED_QUIET ON)
    if(EVENFALL_${system})
        check_c_source_compiles("#define SDL_MAIN_HANDLED
            #include <SDL_syswm.h>
            int main(void) { SDL_SysWMinfo info; return sizeof info.info.${member} == 0; }"
            EVENFALL_HAS_${system})
    endif()
    if(EVENFALL_${system} AND EVENFALL_HAS_${system})
        string(TOLOWER ${system} name)
        target_sources(evenfall_sdl2 PRIVATE "${PROJECT_SOURCE_DIR}/src/sdl2/keys_${name}.c")
        target_compile_definitions(evenfall_sdl2 PRIVATE EF_HAS_${system})
    elseif(EVENFALL_${system} AND CMAKE_SYSTEM_NAME MATCHES "Linux|BSD")
        message(STATUS "SDL2's headers for ${system} are not usable: keys there are timed by pumping")
    endif()
endfunction()
if(EMSCRIPTEN)
    target_compile_definitions(evenfall_sdl2 PRIVATE EF_HAS_BROWSER)
else()
    evenfall_key_times(X11 x11)
    evenfall_key_times(WAYLAND wl)
endif()
