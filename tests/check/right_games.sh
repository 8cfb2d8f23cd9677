#!/usr/bin/env bash
# A game that is right raises no alarm, however it keeps time and whenever the keys come.
# shellcheck source=tests/check/common.sh
source "$(dirname "$0")/common.sh"

right() {
    names '' "$@"
    near rise 1.1 90 90 90 90
}

for words in '' fixed 'interpolated ticks' 'friction run-up gettimeofday'; do
    # shellcheck disable=SC2086 # the words are meant to split
    right -- "$toy" $words
done
right -- "$toy" shake
names '' --inputs keys -- "$toy" on-change
names '' -- "$toy" top-down
for cap in spin delay wait-event; do
    right --inputs keys -- "$toy" $cap
    near reached_fps 1 10 30 40 40
done

# Steps that another thread takes go on through a stall.
for thread in timer thread; do
    names no-stall-rule --inputs keys -- "$toy" $thread
    near travel 2 180 180 180 180
done

# Keys between frames: short hops, taps, and a jump that a frame's delay takes to another ledge.
printf '%s\n' '937 Right down' '1013 Space down' '1171 Space up' '1388 Right up' '2215 Right down' '2260 Right up' \
    '2491 Space down' '2519 Space up' >ragged
printf '%s\n' '1001 Right down' '1400 Space down' '2000 Space up' '2099 Right up' >ledge
for words in hop 'hop fixed ticks' 'hop interpolated friction'; do
    # shellcheck disable=SC2086
    names '' --inputs ragged -- "$toy" $words
    # shellcheck disable=SC2086
    names '' --inputs ledge --rates 12,29.97,75,144 -- "$toy" $words ledge
done

# Title screens, other keys, and a fade that lasts for a number of frames.
right -- "$toy" title letters
same "$(every key): $(every does)" 'Return W D: starts jumps runs'
right -- "$toy" space-title
right -- "$toy" title fade
printf '%s\n' '300 Down down' '400 Down up' '500 enter down' '600 enter up' | cat - keys >menu
right --inputs menu -- "$toy" title
same "$(every does)" 'starts starts jumps runs'
