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
# SDL has an iconv of its own. The C library's would add 120 kB of tables to the download.
file(GENERATE OUTPUT "${PROJECT_BINARY_DIR}/no_iconv.h" CONTENT "
#include <SDL_config.h>
#undef HAVE_ICONV
")
set_source_files_properties("${EVENFALL_SOURCES}/libsdl2/src/stdlib/SDL_iconv.c"
    PROPERTIES COMPILE_OPTIONS "-include;${PROJECT_BINARY_DIR}/no_iconv.h")

evenfall_web_library(SDL2_image libsdl2-image . IMG*.c)
target_compile_definitions(SDL2_image PRIVATE LOAD_PNG USE_STBIMAGE SDL_IMAGE_SAVE_JPG=0)
target_link_libraries(SDL2_image PUBLIC SDL2)

evenfall_web_library(FreeType freetype include
    src/base/ftbase.c src/base/ftbitmap.c src/base/ftdebug.c src/base/ftglyph.c src/base/ftinit.c
    src/base/ftmm.c src/base/ftstroke.c src/base/ftsystem.c src/gzip/ftgzip.c src/raster/raster.c
    src/sfnt/sfnt.c src/smooth/smooth.c src/truetype/truetype.c)
file(GENERATE OUTPUT "${PROJECT_BINARY_DIR}/freetype/modules.h" CONTENT "
FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)
FT_USE_MODULE(FT_Renderer_Class, ft_raster1_renderer_class)
")
target_include_directories(FreeType PRIVATE "${PROJECT_BINARY_DIR}/freetype")
target_compile_definitions(FreeType PRIVATE FT2_BUILD_LIBRARY "FT_CONFIG_MODULES_H=<modules.h>")

evenfall_web_library(SDL2_ttf libsdl2-ttf . SDL_ttf.c)
target_link_libraries(SDL2_ttf PUBLIC SDL2 PRIVATE FreeType)
