#!/usr/bin/env bash
# The made-up machine behaves as a real one does, however a game keeps time on it.
# shellcheck source=tests/check/common.sh
source "$(dirname "$0")/common.sh"

right() {
    names '' --rates 10,60,144 "$@"
    near rise 1.1 90 90 90
}

for words in machine 'fixed ticks' gettimeofday shake; do
    # shellcheck disable=SC2086 # the words are meant to split
    right -- "$toy" $words
done
names '' --inputs keys -- "$toy" on-change
for cap in spin delay wait-event; do
    right --inputs keys -- "$toy" $cap
    near reached_fps 1 10 40 40
done
for thread in timer thread 'thread condition'; do
    # shellcheck disable=SC2086
    names no-stall-rule --inputs keys --rates 10,60 -- "$toy" $thread
    near travel 2 180 180
done

check 3 --inputs keys -- "$toy" processor
grep -q "processor's time" out || fail "clock() is not blamed: $(<out)"
cannot_tell "the kernel's timers" -- "$toy" kernel-timer

# Title screens, and a fade that lasts for a number of frames.
right -- "$toy" title letters
same "$(every key): $(every does)" 'Return W D: starts jumps runs'
right -- "$toy" space-title
right -- "$toy" title fade
printf '%s\n' '300 Down down' '400 Down up' '500 enter down' '600 enter up' | cat - keys >menu
right --inputs menu -- "$toy" title
same "$(every does)" 'starts starts jumps runs'
