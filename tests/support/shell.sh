# shellcheck shell=bash
# Sourced by the tests that drive the program from outside. $1 is the program.
set -euo pipefail

evenfall=$(realpath "$1")
tests=$(realpath "$(dirname "${BASH_SOURCE[0]}")/..")
scratch=$(mktemp -d)
trap 'jobs -p | xargs -r kill 2>/dev/null && sleep 0.2; jobs -p | xargs -r kill -KILL 2>/dev/null || true; rm -rf "$scratch"' EXIT
cd "$scratch"
unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER EVENFALL_ASSETS
export HOME=$scratch XDG_DATA_HOME=$scratch/data SDL_AUDIODRIVER=dummy tests

fail() {
    echo "FAIL at line ${BASH_LINENO[-2]}: $*" >&2
    exit 1
}

# expect STATUS TEXT ARGS...: the program exits with STATUS and prints TEXT. It leaves out and err.
expect() {
    local want=$1 text=$2 status=0
    shift 2
    timeout -k 5 120 "$evenfall" "$@" >out 2>err || status=$?
    [[ $status == "$want" ]] || fail "evenfall $* exited with $status, not $want: $(<err)"
    if [[ $want == 0 ]]; then
        grep -qF -- "$text" out err || fail "evenfall $* did not print '$text': $(cat out err)"
    else
        grep -qF -- "$text" err || fail "evenfall $* did not complain of '$text': $(<err)"
    fi
}

# field NAME: its first value in the JSON in out.
field() {
    grep -o "\"$1\": [^,}]*" out | sed -n '1s/.*: //p' | tr -d '"'
}

same() {
    [[ $1 == "$2" ]] || fail "'$1' is not '$2'"
}

# await COMMAND...: waits until it succeeds, however slow the machine is.
await() {
    for _ in {1..1200}; do
        "$@" 2>/dev/null && return
        sleep 0.05
    done
    fail "gave up waiting for: $*"
}

start_x_server() {
    Xvfb -displayfd 1 -screen 0 1280x720x24 -nolisten tcp -noreset >display 2>/dev/null &
    await test -s display
    DISPLAY=:$(<display)
    export DISPLAY
}
