#!/usr/bin/env bash
# Each fault and each risk is named, with the figures of the maths: 90 px in 0.5 s, and 180 px/s.
# shellcheck source=tests/check/common.sh
source "$(dirname "$0")/common.sh"

# Either Euler misses by half a frame at 360 px/s. A frame at 10, 30, 60 and 240 fps lands on the top.
names euler -- "$toy" euler
near rise 0.6 108 96 93 90.75
near travel 0.6 180 180 180 180
names semi-implicit -- "$toy" semi-implicit ticks
near rise 0.6 72 84 87 89.25
names per-frame --inputs keys -- "$toy" per-frame scroll sprites
near travel 0.6 30 90 180 720
# A speed that keeps 0.8 a frame goes on for four frames' worth.
names damping --inputs keys --duration 7 -- "$toy" damping
near travel 0.6 252 204 192 183
names truncation --rates 8,50,100,250 --inputs keys -- "$toy" truncation
near travel 3 176 150 100 0
names clamped --inputs keys -- "$toy" clamped
near travel 0.6 72 180 180 180
grep -q 'below about 25 fps' out || fail "the clamp of 40 ms is not given: $(<out)"
# In slow motion a hop is cut sooner, and a slide starts slower, but neither is a fault of its own.
names clamped --inputs keys -- "$toy" clamped hop run-up friction
names clamped --inputs keys -- "$toy" one-step friction
names per-frame -- "$toy" top-down frame-steering
same "$(every key): $(every does)" 'Right Down: runs moves'
# A game that draws only what has changed, and at 10 fps draws nothing after its jump.
names other --inputs keys --rates 10,60 -- "$toy" on-change numb
# What is allowed for twenty taps does not hide a fault in the run after them.
for ms in $(seq 1000 300 6700); do
    printf '%s\n' "$ms Right down" "$((ms + 100)) Right up"
done >taps
printf '%s\n' '7000 Right down' '8500 Right up' >>taps
check 3 --inputs taps --rates 10,50 -- "$toy" truncation printed
names other --inputs keys -- "$toy" frame-gravity
names 'semi-implicit damping clamped' --inputs keys -- "$toy" semi-implicit damping clamped

# With only a jump to go by.
head -n 2 keys >jump
for kind in euler semi-implicit per-frame clamped; do
    names $kind --inputs jump -- "$toy" $kind
done
grep -q '"untried": \["no-stall-rule", "smoothed"\]' out || fail "a jump cannot show a stall: $(<out)"
grep -qF '"judged": ["jumps"]' out || fail "more than the jump is said to be judged: $(<out)"
"$evenfall" check --inputs jump -- "$toy" >out
for text in 'Only its path was judged' 'No running was seen' 'Not tried: a stall'; do
    grep -qF "$text" out || fail "a pass lacks '$text': $(<out)"
done

names no-stall-rule --inputs keys -- "$toy" no-stall-rule
names no-stall-rule --inputs keys -- "$toy" no-stall-rule scroll sprites
names smoothed --inputs keys -- "$toy" smoothed
names lost-tap --inputs keys -- "$toy" polled
check 3 --strict --inputs keys -- "$toy" polled
check 0 --strict --inputs keys -- "$toy"

status=0
"$evenfall" check --plot 'paths é.png' -- "$toy" euler >out || status=$?
same $status 3
for text in 'keys: Space jumps, Right runs' 'followed: 16x16@60,192' '17.0 px higher at 10 fps than at 240' \
    '    vy += gravity * dt;' 'evenfall lab --page curves'; do
    grep -qF -- "$text" out || fail "the report lacks '$text': $(<out)"
done
same "$(head -c 4 'paths é.png' | tail -c 3)" PNG
names '' --plot same.png -- "$toy"
! cmp -s 'paths é.png' same.png || fail "the plot does not show the paths"
