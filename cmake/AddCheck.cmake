# evenfall_add_check(TARGET [KEYS key ...] [INPUTS file] [RATES a b ...] [DURATION s] [FOLLOW name]
#                    [IGNORE name ...] [STRICT] [NAME test] [WORKING_DIRECTORY folder]
#                    [ARGS argument ...])
#
# Adds the test TARGET_frame_rate, which passes only if `evenfall check` finds the game the same at
# every rate. Files are relative to the calling CMakeLists.txt, whose folder the game runs in. Away
# from Linux the test fails, and says why.
function(evenfall_add_check target)
    cmake_parse_arguments(PARSE_ARGV 1 check "STRICT"
        "INPUTS;DURATION;FOLLOW;NAME;WORKING_DIRECTORY" "KEYS;RATES;IGNORE;ARGS")
    if(DEFINED check_UNPARSED_ARGUMENTS OR DEFINED check_KEYWORDS_MISSING_VALUES)
        message(FATAL_ERROR "evenfall_add_check cannot make sense of ${check_UNPARSED_ARGUMENTS}"
            "${check_KEYWORDS_MISSING_VALUES}. Write evenfall_add_check(TARGET INPUTS file).")
    endif()
    if(NOT TARGET evenfall::evenfall)
        message(FATAL_ERROR "evenfall_add_check needs the program evenfall, and this is only its "
            "library. Build Evenfall with -DEVENFALL_GAME=ON.")
    endif()

    set(options "")
    if(DEFINED check_INPUTS)
        get_filename_component(check_INPUTS "${check_INPUTS}" ABSOLUTE)
    endif()
    foreach(name IN LISTS check_IGNORE)
        list(APPEND options --ignore "${name}")
    endforeach()
    foreach(key KEYS INPUTS RATES DURATION FOLLOW)
        if(DEFINED check_${key})
            list(JOIN check_${key} "," check_${key})
            string(TOLOWER "--${key}" option)
            list(APPEND options "${option}" "${check_${key}}")
        endif()
    endforeach()
    if(check_STRICT)
        list(APPEND options --strict)
    endif()
    if(NOT DEFINED check_NAME)
        set(check_NAME ${target}_frame_rate)
    endif()
    if(NOT DEFINED check_WORKING_DIRECTORY)
        set(check_WORKING_DIRECTORY .)
    endif()
    get_filename_component(folder "${check_WORKING_DIRECTORY}" ABSOLUTE)
    add_test(NAME ${check_NAME}
        COMMAND evenfall::evenfall check ${options} -- $<TARGET_FILE:${target}> ${check_ARGS}
        WORKING_DIRECTORY "${folder}")
endfunction()
