#!/usr/bin/env bash
# --record, in a real window with real keys, and then the check of what it wrote.
# shellcheck source=tests/check/common.sh
source "$(dirname "$0")/common.sh"

start_x_server
export SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0
"$evenfall" check --record recorded -- "$toy" software delay title semi-implicit 2>err &
recorder=$!
await xdotool search --name toy >/dev/null
xdotool mousemove 100 100 sleep 1 keydown Return sleep 0.1 keyup Return sleep 0.5 keydown space sleep 0.7 keyup space \
    sleep 0.6 keydown Right sleep 0.5 keyup Right sleep 0.2 key Escape
wait $recorder || fail "recording failed: $(<err)"
same "$(grep -v '^#' recorded | cut -d ' ' -f 2- | paste -sd ,)" \
    'Return down,Return up,Space down,Space up,Right down,Right up'
names semi-implicit --inputs recorded -- "$toy" title semi-implicit
near rise 0.6 72 84 87 88.75 89.25 89.5
