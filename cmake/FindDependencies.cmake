find_package(PkgConfig QUIET)

# Defines NAME::NAME if it can. Neither CMake's package files nor pkg-config work everywhere, and
# some package files state no usable version, so none is asked for.
function(evenfall_find name module)
    if(NOT TARGET ${name}::${name})
        find_package(${name} CONFIG QUIET)
    endif()
    if(NOT TARGET ${name}::${name} AND PKG_CONFIG_FOUND)
        pkg_check_modules(PC_${name} QUIET IMPORTED_TARGET GLOBAL ${module})
        if(PC_${name}_FOUND)
            add_library(${name}::${name} ALIAS PkgConfig::PC_${name})
        endif()
    endif()
endfunction()

function(evenfall_require name module)
    evenfall_find(${name} ${module})
    if(NOT TARGET ${name}::${name})
        message(FATAL_ERROR "${name} was not found. scripts/play installs it. For the library "
                            "alone, which needs no SDL, add -DEVENFALL_GAME=OFF "
                            "-DEVENFALL_SDL2=OFF.")
    endif()
endfunction()
