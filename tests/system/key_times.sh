#!/usr/bin/env bash
# The system's key times, on X11 or ($2) Wayland. A key is held while the game is stopped, so both
# of its events arrive in one pump, and only the system knows that any time lay between them.
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/../support/shell.sh"

start_x_server
if [[ $2 == wayland ]]; then
    export XDG_RUNTIME_DIR=$scratch
    weston --backend=x11-backend.so --use-pixman --shell=kiosk-shell.so --no-config --socket=own 2>/dev/null &
    await test -S own
    # Mesa and libdecor keep memory and are unloaded before exit, so no suppression can name them.
    export WAYLAND_DISPLAY=own SDL_VIDEODRIVER=wayland ASAN_OPTIONS=detect_leaks=0
    SDL_RENDER_DRIVER=software expect 0 '"frames"' --duration 0.1 --json
fi

"$evenfall" --fps 10 --set stall_limit=10 --record run.txt >out 2>err &
game=$!
await grep -q ' wait$' run.txt
kill -STOP $game
# The mouse has no time of its own, and must not drag the keys that follow it along.
began=$(date +%s%3N)
xdotool mousemove 500 300 keydown Right sleep 0.2 keydown Up sleep 0.3 keyup Right keyup Up sleep 0.1
took=$(($(date +%s%3N) - began))
sleep 0.7
kill -CONT $game
await grep -q 'jump up' run.txt
kill -INT $game
wait $game || fail "Ctrl-C was not a clean exit: $(<err)"

# A sleep is never short. A nested compositor times a key when it gets it, so it is allowed more.
slack=$([[ $2 == wayland ]] && echo 90 || echo 2)
awk -v took="$took" -v slack="$slack" '{ at[$2 " " $3] = $1 } END {
    exit !(at["jump down"] - at["right down"] >= 200 - slack && at["jump up"] - at["jump down"] >= 300 - slack &&
           at["jump up"] - at["right down"] <= took) }' run.txt ||
    fail "the keys lost their times: $(grep -E 'down|up' run.txt)"
