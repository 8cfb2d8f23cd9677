#!/usr/bin/env bash
# What a check prints and draws. The toy's jump is meant to be 90 px in 0.5 s, and its run 180 px/s.
# shellcheck source=tests/check/common.sh
source "$(dirname "$0")/common.sh"

says() {
    for text in "$@"; do
        tr '\n' ' ' <out | grep -qF -- "$text" || fail "the report lacks '$text': $(<out)"
    done
}

# Euler's jump is too high by half a frame at 360 px/s.
names euler -- "$toy" euler
near fps 0 10 30 60 144 240 360
near rise 0.6 108 96 93 91.25 90.75 90.5
near travel 0.6 270 270 270 270 270 270
says '"thing": "16x16@60,192"' '"differs": "place", "between_fps": [10, 360]' '"judged": ["jumps", "runs"]'

status=0
"$evenfall" check --plot 'paths é.png' -- "$toy" euler >out || status=$?
same $status 3
says 'keys: Space jumps, Right runs' 'followed: 16x16@60,192' 'px higher at 10 fps than at 360' \
    '    vy += gravity * dt;' 'evenfall lab --page curves' 'Not judged: '
same "$(head -c 4 'paths é.png' | tail -c 3)" PNG
cp 'paths é.png' plain.png
names euler --plot 'paths é.png' -- "$toy" euler sprites
! cmp -s 'paths é.png' plain.png || fail "the plot does not show the game's own frame"
names '' --plot same.png -- "$toy"
! cmp -s plain.png same.png || fail "the plot does not show the paths"

head -n 2 keys >jump
names '' --inputs jump -- "$toy"
says '"untried": ["no-stall-rule", "smoothed"]' '"judged": ["jumps"]'

names '' --ignore 16x16@60,192 --ignore 9x9 -- "$toy" euler crowd
"$evenfall" check --inputs jump --ignore 9x9 -- "$toy" >out
says 'left nothing out for 9x9' 'Not judged: what --follow or --ignore left out'
"$evenfall" check --inputs jump --report capped.html -- "$toy" delay >out 2>err
says 'the same from 10 to 40 fps' 'caps itself there'
cp capped.html out
says '>The same from 10 to 40 fps</h1>' '<figcaption>40 fps' '<th>reached'
cannot_tell "Put \`love\` before it" -- "$tests/check/love"
names euler --keys 'w, D' -- "$toy" euler letters
same "$(every key)" 'W D'

# Steps that another thread takes go on through a stall.
check 0 --inputs keys --rates 10,60 -- "$toy" thread
check 3 --strict --inputs keys --rates 10,60 -- "$toy" thread
