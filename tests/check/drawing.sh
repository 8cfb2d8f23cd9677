#!/usr/bin/env bash
# The hero is followed however it is drawn, and SDL2 is reached however it is linked.
# shellcheck source=tests/check/common.sh
source "$(dirname "$0")/common.sh"

# follows FROM WORDS...: Euler's figures come out, with nothing else.
follows() {
    names euler --inputs keys --rates 10,30,60,240 -- "$toy" euler "${@:2}"
    same "$(field from)" "$1"
    near rise 1.1 108 96 93 90.75
    near travel 1.1 180 180 180 180
}

follows calls
follows calls sprites scroll crowd
names '' -- "$toy" floats scroll tilt lazy-camera crowd
follows calls geometry scroll tilt
follows calls target scroll crowd
follows calls surface scroll crowd
follows pixels painted
names '' --inputs keys --rates 10,60 -- "$toy" painted crowd
follows pixels streamed
names euler --inputs keys --rates 10,60 -- "$toy" euler streamed scroll
follows pixels opengl

# At 10 fps a row of like tiles seems to move 2 px for each 18. That is no fault, and no figure.
names '' --inputs keys --rates 10,60 -- "$toy" sprites scroll bare
same "$(every lost)" 'true false'

# A printed name is text, whatever its bytes. Heights may grow upwards, in any unit.
follows printed printed
grep -qF '"name": "\"héro\\"' out || fail "the name is not escaped: $(<out)"
names euler --inputs keys --rates 10,30,60,240 -- "$toy" euler printed metres
near rise 0.001 1.08 0.96 0.93 0.9075

names '' --inputs keys --follow shadow -- "$toy" euler printed
names euler --inputs keys --rates 10,30,60,240 --follow 16x16 -- "$toy" euler
cannot_tell 'nothing named 9x9' --inputs keys --follow 9x9 -- "$toy"

# Through a launcher that leaves, with arguments that a shell would spoil.
# shellcheck disable=SC2016
names euler --inputs keys --rates 10,30,60,240 -- sh -c '"$0" "$1" &' "$toy" euler '$(touch spoilt); *'
[[ ! -e spoilt ]] || fail "the command went through a shell"

# Some games are installed set-group-ID, to share their scores.
cp "$toy" shared
chgrp "$(id -G | awk '{ print $1 == 0 ? 60 : $NF }')" shared
chmod g+s shared
names euler --inputs keys --rates 10,30,60,240 -- ./shared euler

# An SDL2 that is loaded late, and a static one where the system has it.
for other in "${@:3}"; do
    names euler --inputs keys --rates 10,30,60,240 -- "$other" euler
    near rise 0.6 108 96 93 90.75
done
