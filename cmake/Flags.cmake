# What every target of ours is compiled with. None of it reaches a project that links the library.
function(evenfall_flags target)
    set_target_properties(${target} PROPERTIES C_STANDARD 11 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF)
    target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}/src")
    if(APPLE)
        target_compile_definitions(${target} PRIVATE _DARWIN_C_SOURCE)
    elseif(UNIX)
        target_compile_definitions(${target} PRIVATE _XOPEN_SOURCE=700 _FILE_OFFSET_BITS=64)
    endif()
    if(MSVC)
        target_compile_options(${target} PRIVATE /fp:strict /utf-8)
        return()
    endif()

    # Or else SDL.h includes every vector intrinsic, which takes most of a file's time to compile.
    foreach(header IMM MM XMM EMM PMM)
        target_compile_definitions(${target} PRIVATE SDL_DISABLE_${header}INTRIN_H)
    endforeach()

    # A fused multiply-add, or x87's wider registers, would round differently and change the hash.
    target_compile_options(${target} PRIVATE -fno-fast-math -ffp-contract=off)
    if(CMAKE_SIZEOF_VOID_P EQUAL 4 AND CMAKE_SYSTEM_PROCESSOR MATCHES "86|AMD64" AND NOT EMSCRIPTEN)
        target_compile_options(${target} PRIVATE -msse2 -mfpmath=sse)
    endif()

    target_compile_options(${target} PRIVATE -Wall -Wextra)
    if(EVENFALL_STRICT)
        target_compile_options(${target} PRIVATE
            -Werror -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes
            -Wcast-qual -Wwrite-strings -Wundef -Wvla -Wformat-security -Wdouble-promotion)
    endif()
endfunction()
