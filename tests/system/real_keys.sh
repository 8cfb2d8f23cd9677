#!/usr/bin/env bash
# Plays in a real window with real key events. It waits for outcomes and measures no times.
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/../support/shell.sh"

start_x_server

recorded() {
    grep -qE -- "$1" run.txt
}

# The recording gains a wait line after each quiet second of play, which is time enough to land.
settle() {
    local before
    before=$(wc -l <run.txt)
    await awk -v before="$before" 'NR > before && / wait$/ { n++ } END { exit n < 1 }' run.txt
}

printf '@......................E\n########################\n' >floor.level
"$evenfall" floor.level --fps 10 --record run.txt --json >out 2>err &
game=$!
await recorded ' wait$'
same "$(xdotool search --name '^Evenfall' | wc -l)" 1

xdotool keydown Up
await recorded 'jump down'
settle
xdotool keyup Up sleep 0.05 key --delay 30 space # far shorter than a frame
await awk '/jump up/ { n++ } END { exit n < 2 }' run.txt
settle

xdotool key --delay 30 f key --delay 30 F12 keydown Shift_L keydown Right
await recorded 'right down'
kill -STOP $game
xdotool keyup Right keyup Shift_L sleep 1.2
kill -CONT $game
await recorded 'slow up'
settle

kill -INT $game
wait $game || fail "Ctrl-C was not a clean exit: $(<err)"
same "$(field jump_count) $(field height) $(field fps) $(field finished)" "2 56 15 false"
(($(field stalls) >= 1)) || fail "the freeze was played"
[[ $(field x) != 8 ]] || fail "Right did not run"
[[ -s evenfall-1.png ]] || fail "F12 saved no screenshot"
hash=$(field hash)
expect 0 "$hash" simulate --inputs run.txt --fps 240
