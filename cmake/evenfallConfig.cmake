# find_package(evenfall) gives evenfall::core. With COMPONENTS sdl2 it also finds SDL2, and gives
# evenfall::sdl2. Where the program is installed too, evenfall_add_check runs it on a game.
include("${CMAKE_CURRENT_LIST_DIR}/evenfall-core.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/evenfall-program.cmake" OPTIONAL)
include("${CMAKE_CURRENT_LIST_DIR}/AddCheck.cmake")

if(";${evenfall_FIND_COMPONENTS};" MATCHES ";sdl2;" AND NOT TARGET evenfall::sdl2
   AND EXISTS "${CMAKE_CURRENT_LIST_DIR}/FindDependencies.cmake")
    include("${CMAKE_CURRENT_LIST_DIR}/FindDependencies.cmake")
    evenfall_find(SDL2 sdl2)
    if(TARGET SDL2::SDL2)
        include("${CMAKE_CURRENT_LIST_DIR}/evenfall-sdl2.cmake")
        set_property(TARGET evenfall::sdl2 APPEND PROPERTY INTERFACE_LINK_LIBRARIES SDL2::SDL2)
    endif()
endif()

foreach(evenfall_part ${evenfall_FIND_COMPONENTS})
    if(TARGET evenfall::${evenfall_part})
        set(evenfall_${evenfall_part}_FOUND TRUE)
    elseif(evenfall_FIND_REQUIRED_${evenfall_part})
        set(evenfall_FOUND FALSE)
        string(CONCAT evenfall_NOT_FOUND_MESSAGE "There is no component ${evenfall_part}. The "
            "components are core and sdl2. For sdl2, install SDL2, and build Evenfall with the game "
            "or with -DEVENFALL_SDL2=ON.")
    endif()
endforeach()
