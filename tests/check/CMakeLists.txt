# The tests of `evenfall check`, and the games that they give it.
evenfall_program(test_judge SOURCES test_judge.c puppet.c LIBRARIES test_support)
evenfall_test(check judge test_judge)
set_tests_properties(judge PROPERTIES COST 100) # the longest, so it starts first

evenfall_program(toy SOURCES toy.c toy_machine.c toy_view.c LIBRARIES SDL2::SDL2 m)
set_property(SOURCE toy_machine.c PROPERTY COMPILE_DEFINITIONS _DEFAULT_SOURCE)
evenfall_program(toy_late SOURCES toy_late.c LIBRARIES ${CMAKE_DL_LIBS})
target_include_directories(toy_late SYSTEM PRIVATE
    $<TARGET_PROPERTY:SDL2::SDL2,INTERFACE_INCLUDE_DIRECTORIES>)
set(other_links $<TARGET_FILE:toy_late>)

# The archive must be the one that these flags describe, as a system can have two SDL2s.
pkg_check_modules(STATIC_SDL2 QUIET sdl2)
if(STATIC_SDL2_FOUND AND EXISTS "${STATIC_SDL2_LIBDIR}/libSDL2.a")
    list(REMOVE_ITEM STATIC_SDL2_STATIC_LIBRARIES SDL2)
    evenfall_program(toy_static SOURCES toy.c toy_machine.c toy_view.c
        LIBRARIES "${STATIC_SDL2_LIBDIR}/libSDL2.a" ${STATIC_SDL2_STATIC_LIBRARIES} m)
    target_include_directories(toy_static SYSTEM PRIVATE ${STATIC_SDL2_INCLUDE_DIRS})
    list(APPEND other_links $<TARGET_FILE:toy_static>)
endif()

foreach(name report machine refusals record)
    evenfall_shell_test(check check_${name} ${name} $<TARGET_FILE:toy>)
endforeach()
evenfall_program(saver SOURCES saver.c)
target_compile_definitions(saver PRIVATE _XOPEN_SOURCE=700)
evenfall_shell_test(check check_saves saves $<TARGET_FILE:toy> $<TARGET_FILE:saver>)
evenfall_shell_test(check check_drawing drawing $<TARGET_FILE:toy> ${other_links})
evenfall_shell_test(check check_cure cure $<TARGET_FILE:toy> $<TARGET_FILE:before> $<TARGET_FILE:after>)

# Games in the two engines that most SDL2 games are written with, where those are installed.
find_program(LOVE love)
execute_process(COMMAND /usr/bin/python3 -c "import pygame" RESULT_VARIABLE no_pygame OUTPUT_QUIET ERROR_QUIET)
if(LOVE AND NOT no_pygame)
    evenfall_shell_test(check check_engines engines $<TARGET_FILE:toy>)
endif()

evenfall_add_check(after INPUTS ../../examples/jump.keys STRICT)
set_tests_properties(after_frame_rate PROPERTIES LABELS check)
