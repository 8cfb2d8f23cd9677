# Built with the game, or alone against an installed Evenfall:
#     cmake -S examples -B build-examples -DCMAKE_PREFIX_PATH=PREFIX
cmake_minimum_required(VERSION 3.16)
project(evenfall_examples C)

if(NOT TARGET evenfall::core)
    find_package(evenfall 1.2 REQUIRED COMPONENTS sdl2)
endif()

add_executable(existing_loop existing_loop.c)
add_executable(before before.c)
add_executable(after after.c)
add_executable(hills hills/main.c hills/draw.c hills/race.c hills/valley.c hills/hero.c)

foreach(example hills existing_loop before after)
    target_link_libraries(${example} PRIVATE $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main> evenfall::sdl2)
    if(COMMAND evenfall_flags)
        evenfall_flags(${example})
    endif()
endforeach()

# With this, ctest fails if the game ever comes to depend on the frame rate.
if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR AND TARGET evenfall::evenfall)
    enable_testing()
    evenfall_add_check(after INPUTS jump.keys STRICT)
endif()
