#!/usr/bin/env bash
# LÖVE's draws are read from its buffers, and pygame's from its blits and what it paints by hand.
# shellcheck source=tests/check/common.sh
source "$(dirname "$0")/common.sh"

quick=(--inputs keys --rates '10,60')
game=(love "$tests/check/love")
names '' "${quick[@]}" -- "${game[@]}"
names euler "${quick[@]}" -- "${game[@]}" euler
near rise 0.1 108 93
same "$(field from)" calls
names per-frame "${quick[@]}" -- "${game[@]}" enemy
grep -qF '"thing": "12x8@' out || fail "the sprite is not named: $(<out)"
names euler "${quick[@]}" -- "${game[@]}" warped
same "$(field from)" pixels
cannot_tell "stopped at an error" "${quick[@]}" -- "${game[@]}" broken
grep -q 'main.lua:[0-9]*: out of road$' err || fail "the error is not quoted: $(<err)"
names '' "${quick[@]}" -- "${game[@]}" caught
names no-stall-rule "${quick[@]}" -- "${game[@]}" brittle
grep -qF 'stopped at an error' out || fail "the error is not told of: $(<out)"
cannot_tell "stopped at an error" "${quick[@]}" -- "${game[@]}" tiring
names per-frame "${quick[@]}" -- "${game[@]}" countdown

game=(/usr/bin/python3 "$tests/check/pygame_toy.py")
names '' "${quick[@]}" -- "${game[@]}"
names euler "${quick[@]}" -- "${game[@]}" euler
near rise 0.6 108 93
same "$(field from)" calls
names per-frame "${quick[@]}" -- "${game[@]}" ball
names per-frame "${quick[@]}" -- "${game[@]}" ball small
