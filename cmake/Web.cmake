# The game for a browser, and the page around it: a static site in site/ of the build folder.
set(site "${PROJECT_BINARY_DIR}/site")
set(web "${PROJECT_SOURCE_DIR}/web")
file(GLOB_RECURSE assets CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/assets/*")

# Only the page calls these files, so a linker would leave them out of a library.
get_target_property(app_sources evenfall_app SOURCES)
set(entries ${app_sources})
list(FILTER entries INCLUDE REGEX "/src/app/[a-z]+_web\\.c$")
list(REMOVE_ITEM app_sources ${entries})
set_target_properties(evenfall_app PROPERTIES SOURCES "${app_sources}")

add_executable(evenfall ${entries})
evenfall_flags(evenfall)
target_compile_options(evenfall PRIVATE -Wno-missing-prototypes)
target_link_libraries(evenfall PRIVATE evenfall_app)
set_target_properties(evenfall PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${site}" LINK_DEPENDS "${web}/bridge.js;${assets}")
# The page needs the first three, and SDL the last. Older Emscriptens export some unasked.
set(exports ccall,FS)
if(EMSCRIPTEN_VERSION VERSION_GREATER_EQUAL 4)
    set(exports ccall,FS,HEAPU8,createContext)
endif()
target_link_options(evenfall PRIVATE
    --no-entry -sENVIRONMENT=web -sMODULARIZE=1 -sEXPORT_ES6=1
    -sALLOW_MEMORY_GROWTH=1 -sINITIAL_MEMORY=32MB -sTOTAL_STACK=4MB
    -sEXPORTED_FUNCTIONS=_malloc,_free -sEXPORTED_RUNTIME_METHODS=${exports}
    "SHELL:--js-library \"${web}/bridge.js\""
    "SHELL:--preload-file \"${PROJECT_SOURCE_DIR}/assets@/assets\"")

file(GLOB page CONFIGURE_DEPENDS "${web}/site/*")
list(APPEND page "${PROJECT_SOURCE_DIR}/assets/icon.png" "${PROJECT_SOURCE_DIR}/assets/logo.png"
    "${PROJECT_SOURCE_DIR}/assets/evenfall.ttf")
add_custom_target(evenfall_page
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${site}"
    COMMAND "${CMAKE_COMMAND}" -E copy_if_different ${page} "${site}"
    VERBATIM)
add_dependencies(evenfall evenfall_page)
