# shellcheck shell=bash
# Sourced by the scripts that build for another system, after common.sh. The libraries are built from
# Debian's source packages, which come from wherever this machine gets its packages.

# shellcheck disable=SC2154 # common.sh sets it
sources=$root/build-sources

# fetch_packages PACKAGE...: leaves each in $sources, in a folder of its name, unless it is there.
fetch_packages() {
    local package list missing=() work=$sources/apt
    local apt=(apt-get -qq -o "Dir::Etc::SourceList=$work/sources.list" -o "Dir::Etc::SourceParts=$work/parts"
        -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work/cache" -o "APT::Sandbox::User=$(id -un)")
    for package in "$@"; do
        [[ -d $sources/$package ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    need dpkg-dev=dpkg-source xz-utils=xz
    echo "Fetching the sources of ${missing[*]}" >&2
    rm -rf "$work"
    mkdir -p "$work"/{parts,lists/partial,cache}
    # The system's own lists, in both of apt's formats, asking for sources in place of binaries.
    for list in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
        if [[ -f $list ]]; then
            sed -E '/^deb-src /d; s/^deb /deb-src /; s/^Types:.*/Types: deb-src/' "$list" >"$work/parts/${list##*/}"
        fi
    done
    : >"$work/sources.list"
    "${apt[@]}" update >&2 || echo "Going on with the source lists that arrived." >&2
    for package in "${missing[@]}"; do
        (cd "$work" && "${apt[@]}" source --download-only "$package" >&2)
        dpkg-source --no-check --no-copy -x "$work/${package}_"*.dsc "$work/$package" >/dev/null
        mv "$work/$package" "$sources/$package"
    done
    rm -rf "$work"
}

# Leaves SDL2, SDL2_image, SDL2_ttf and FreeType in $sources.
fetch_sources() {
    fetch_packages libsdl2 libsdl2-image libsdl2-ttf freetype
}

# Prints the notices that their licences ask a distributor to include.
print_notices() {
    local name
    echo "Evenfall includes these libraries, each under its own licence."
    echo "Portions of this software are copyright © The FreeType Project (www.freetype.org). All rights reserved."
    for name in SDL2=libsdl2/LICENSE.txt SDL2_image=libsdl2-image/LICENSE.txt SDL2_ttf=libsdl2-ttf/LICENSE.txt \
        FreeType=freetype/docs/FTL.TXT "yuv2rgb, in SDL2=libsdl2/src/video/yuv2rgb/LICENSE"; do
        printf '\n\n==== %s ====\n\n' "${name%%=*}"
        cat "$sources/${name#*=}"
    done
    printf '\n\n==== fdlibm, in SDL2 ====\n\n'
    sed '/\*\//q' "$sources/libsdl2/src/libm/s_sin.c"
    for name in bdf pcf; do
        printf '\n\n==== The %s driver, in FreeType ====\n\n' "${name^^}"
        sed -n '/^Credits/q; /^License/,$p' "$sources/freetype/src/$name/README"
    done
}
