# shellcheck shell=bash
# Sourced by the other scripts: where the project is, installing what is missing, and building.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cores=$(getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)

# Each argument is a Debian package, or PACKAGE=COMMAND or PACKAGE=MODULE.pc where something that
# was installed another way will do as well.
need() {
    local item probe missing=() sudo=()
    for item in "$@"; do
        probe=${item#*=}
        case $item in
        *=*.pc) pkg-config --exists "${probe%.pc}" 2>/dev/null ;;
        *=*) command -v "$probe" >/dev/null ;;
        *) dpkg-query -W -f '${Status}' "$item" 2>/dev/null | grep -q 'ok installed' ;;
        esac || missing+=("${item%%=*}")
    done
    ((${#missing[@]} > 0)) || return 0

    if ! command -v apt-get >/dev/null; then
        cat >&2 <<END
Some things are missing (Debian calls them ${missing[*]}).
Install them and run this again. For the game and its tests:
  Fedora:    sudo dnf install gcc make cmake pkgconf SDL2-devel SDL2_image-devel SDL2_ttf-devel libcmocka-devel
  Arch:      sudo pacman -S --needed gcc make cmake pkgconf sdl2 sdl2_image sdl2_ttf cmocka
  Homebrew:  brew install cmake pkgconf sdl2 sdl2_image sdl2_ttf cmocka
END
        exit 1
    fi
    echo "Installing with apt: ${missing[*]}" >&2
    if [[ $(id -u) != 0 ]]; then
        command -v sudo >/dev/null || {
            echo "There is no sudo. As root, run: apt-get install ${missing[*]}" >&2
            exit 1
        }
        sudo=(sudo)
    fi
    "${sudo[@]}" apt-get update -qq >&2 || echo "Going on with the package lists at hand." >&2
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

need_for_game() {
    need build-essential=cc make=make cmake=cmake pkg-config=pkg-config libsdl2-dev=sdl2.pc \
        libsdl2-image-dev=SDL2_image.pc libsdl2-ttf-dev=SDL2_ttf.pc
}

# build FOLDER TARGET [CMAKE OPTIONS...]: quiet unless it fails. FOLDER is inside the project.
build() {
    local folder=$root/$1 target=$2 log
    shift 2
    echo "Building ${folder#"$root"/}" >&2
    log=$(cmake -S "$root" -B "$folder" -DCMAKE_BUILD_TYPE=Release "$@" 2>&1 &&
        cmake --build "$folder" --target "$target" --parallel "$cores" 2>&1) || {
        echo "$log" >&2
        exit 1
    }
}

run_tests() {
    (cd "$root/$1" && shift && ctest --output-on-failure --parallel "$cores" "$@")
}

# Starts an X server that only this script uses, until it exits.
start_display() {
    scratch=${scratch:-$(mktemp -d)}
    Xvfb -displayfd 1 -screen 0 1920x1080x24 -nolisten tcp -noreset >"$scratch/display" 2>/dev/null &
    trap 'jobs -p | xargs -r kill 2>/dev/null || true; wait; rm -rf "$scratch"' EXIT
    for _ in {1..200}; do
        [[ -s $scratch/display ]] || sleep 0.05
    done
    DISPLAY=:$(<"$scratch/display")
    export DISPLAY XDG_DATA_HOME=$scratch SDL_AUDIODRIVER=dummy
    unset WAYLAND_DISPLAY SDL_VIDEODRIVER
}
