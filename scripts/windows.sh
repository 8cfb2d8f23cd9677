# shellcheck shell=bash
# Sourced by scripts/build-windows and scripts/test-windows, after common.sh and libraries.sh.

# shellcheck disable=SC2154 # common.sh and libraries.sh set root, cores and sources
prefix=$root/build-windows/libraries
cross=("-DCMAKE_TOOLCHAIN_FILE=$root/cmake/mingw-w64.cmake" "-DCMAKE_FIND_ROOT_PATH=$prefix"
    "-DCMAKE_PREFIX_PATH=$prefix")

# build_library PACKAGE [CMAKE OPTIONS...]: installs it in $prefix, unless it is there with those options.
build_library() {
    local package=$1 folder=$prefix/work/$1 log
    shift
    [[ ! -e $folder/options || $(<"$folder/options") != "$*" ]] || return 0
    echo "Building $package for Windows" >&2
    log=$(cmake -S "$sources/$package" -B "$folder" -G Ninja "${cross[@]}" "-DCMAKE_INSTALL_PREFIX=$prefix" \
        -DCMAKE_BUILD_TYPE=Release "-DCMAKE_C_FLAGS_RELEASE=-O2 -DNDEBUG" "$@" 2>&1 &&
        cmake --build "$folder" --target install/strip --parallel "$cores" 2>&1) || {
        echo "$log" >&2
        exit 1
    }
    echo "$*" >"$folder/options"
}

build_libraries() {
    # SDL's project declares C++, though none of it is compiled here.
    need cmake=cmake ninja-build=ninja pkg-config=pkg-config gcc-mingw-w64-x86-64-win32=x86_64-w64-mingw32-gcc \
        g++-mingw-w64-x86-64-win32=x86_64-w64-mingw32-g++
    fetch_sources
    build_library libsdl2 -DSDL_{STATIC,TEST,HAPTIC,SENSOR,POWER,LOCALE,VULKAN,OPENGLES}=OFF
    build_library freetype -DFT_DISABLE_{ZLIB,BZIP2,PNG,HARFBUZZ,BROTLI}=ON
    # Its own decoder reads our PNGs. Without VENDORED, its package file would still ask for libpng.
    build_library libsdl2-image -DSDL2IMAGE_{BACKEND_STB,VENDORED}=ON \
        -DSDL2IMAGE_{SAMPLES,AVIF,BMP,GIF,JPG,JXL,LBM,PCX,PNM,QOI,SVG,TGA,TIF,WEBP,XCF,XPM,XV}=OFF
    build_library libsdl2-ttf -DSDL2TTF_{VENDORED,SAMPLES,HARFBUZZ}=OFF
}

# build_game TARGET
build_game() {
    build build-windows/game "$1" -G Ninja "${cross[@]}" -DEVENFALL_STRICT=ON -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
}

# After start_display: makes a Windows of its own, which ends with the script.
# shellcheck disable=SC2154 # start_display sets scratch
start_wine() {
    export WINEPREFIX=$scratch/wine WINEPATH=$prefix/bin WINEDEBUG=-all LC_ALL=C.UTF-8
    # No offers to download .NET and a browser, no menu entries, and no dialog to hold up a crash.
    export WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe,winedbg.exe="
    trap 'wineserver -k || true; wineserver -w; jobs -p | xargs -r kill 2>/dev/null || true; wait; rm -rf "$scratch"' EXIT
    mkdir "$WINEPREFIX"
    wineserver --persistent
    # Wine's services inherit these streams, and would keep a test's pipe open.
    wineboot --init >"$scratch/wineboot.log" 2>&1 || {
        cat "$scratch/wineboot.log" >&2
        exit 1
    }
}
