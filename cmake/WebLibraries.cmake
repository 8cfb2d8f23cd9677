# SDL2, SDL2_image, SDL2_ttf and FreeType for the browser, compiled from the sources that
# scripts/build-web fetches. Their own CMake files spend minutes probing a system that is already
# known, so the files that the game needs are listed here.
set(EVENFALL_SOURCES "${PROJECT_SOURCE_DIR}/build-sources" CACHE PATH "The libraries' sources")
if(NOT EXISTS "${EVENFALL_SOURCES}/freetype")
    message(FATAL_ERROR "The libraries' sources are not in ${EVENFALL_SOURCES}. "
                        "scripts/build-web fetches them.")
endif()

# The arguments after `headers` are patterns for its files, inside the package's folder.
function(evenfall_web_library name package headers)
    list(TRANSFORM ARGN PREPEND "${EVENFALL_SOURCES}/${package}/" OUTPUT_VARIABLE patterns)
    file(GLOB sources ${patterns})
    add_library(${name} STATIC ${sources})
    add_library(${name}::${name} ALIAS ${name})
    target_include_directories(${name} SYSTEM PUBLIC "${EVENFALL_SOURCES}/${package}/${headers}")
    target_compile_options(${name} PRIVATE -w)
endfunction()

set(folders . atomic audio audio/disk audio/dummy cpuinfo events file haptic haptic/dummy hidapi
    joystick libm loadso/dlopen locale power render render/opengles2 render/software sensor
    sensor/dummy stdlib thread thread/generic timer timer/unix video video/yuv2rgb */emscripten)
list(TRANSFORM folders REPLACE "(.+)" "src/\\1/*.c")
evenfall_web_library(SDL2 libsdl2 include ${folders})
target_compile_definitions(SDL2 PRIVATE SDL_HAVE_YUV=0 SDL_HAVE_BLIT_N_RGB565=0)
# Newer Emscriptens name this clock and then refuse it, and SDL would fall back on the time of day.
file(GENERATE OUTPUT "${PROJECT_BINARY_DIR}/no_raw_clock.h" CONTENT "
#include <time.h>
#undef CLOCK_MONOTONIC_RAW
")
set_source_files_properties("${EVENFALL_SOURCES}/libsdl2/src/timer/unix/SDL_systimer.c"
    PROPERTIES COMPILE_OPTIONS "-D_GNU_SOURCE=1;-include;${PROJECT_BINARY_DIR}/no_raw_clock.h")
# SDL has an iconv of its own. The C library's would add 120 kB of tables to the download.
file(GENERATE OUTPUT "${PROJECT_BINARY_DIR}/no_iconv.h" CONTENT "
#include <SDL_config.h>
#undef HAVE_ICONV
")
set_source_files_properties("${EVENFALL_SOURCES}/libsdl2/src/stdlib/SDL_iconv.c"
    PROPERTIES COMPILE_OPTIONS "-include;${PROJECT_BINARY_DIR}/no_iconv.h")

# From 2.8 on, its files are in src and include.
evenfall_web_library(SDL2_image libsdl2-image . IMG*.c src/IMG*.c)
target_include_directories(SDL2_image SYSTEM PUBLIC "${EVENFALL_SOURCES}/libsdl2-image/include")
target_compile_definitions(SDL2_image PRIVATE LOAD_PNG USE_STBIMAGE SDL_IMAGE_SAVE_JPG=0)
target_link_libraries(SDL2_image PUBLIC SDL2)

evenfall_web_library(FreeType freetype include
    src/base/ftbase.c src/base/ftbitmap.c src/base/ftdebug.c src/base/ftglyph.c src/base/ftinit.c
    src/base/ftmm.c src/base/ftstroke.c src/base/ftsystem.c src/raster/raster.c
    src/sfnt/sfnt.c src/truetype/truetype.c)
file(GENERATE OUTPUT "${PROJECT_BINARY_DIR}/freetype/modules.h" CONTENT "
FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
FT_USE_MODULE(FT_Renderer_Class, ft_raster1_renderer_class)
")
# The game's one font is plain outlines, drawn unhinted and in one bit, which needs no option.
file(GENERATE OUTPUT "${PROJECT_BINARY_DIR}/freetype/options.h" CONTENT "
#define FT_RENDER_POOL_SIZE 16384L
#define FT_MAX_MODULES 4
#define T1_MAX_CHARSTRINGS_OPERANDS 256
#define T1_MAX_SUBRS_CALLS 16
#define TT_CONFIG_CMAP_FORMAT_4
")
target_include_directories(FreeType PRIVATE "${PROJECT_BINARY_DIR}/freetype")
target_compile_definitions(FreeType PRIVATE FT2_BUILD_LIBRARY
    "FT_CONFIG_MODULES_H=<modules.h>" "FT_CONFIG_OPTIONS_H=<options.h>")

evenfall_web_library(SDL2_ttf libsdl2-ttf . SDL_ttf.c)
target_link_libraries(SDL2_ttf PUBLIC SDL2 PRIVATE FreeType)
