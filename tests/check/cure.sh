#!/usr/bin/env bash
# The examples before and after their cure, which are $3 and $4, and Evenfall itself.
# shellcheck source=tests/check/common.sh
source "$(dirname "$0")/common.sh"

# 720 px/s against 1600 px/s² is 162 px, less half a step at 720 px/s.
names 'semi-implicit no-stall-rule lost-tap' -- "$3"
near rise 2 126 150 156 159.5 160.5 161
names '' --strict -- "$4"
near rise 2 161.64 161.64 161.64 161.64 161.64 161.64
near travel 0.3 300 300 300 300 300 300

head -n 2 keys >jump
game=("$evenfall" play first-light --fps uncapped --method)
names '' --inputs jump --rates 10,60 -- "${game[@]}" steady
names 'euler lost-tap' --inputs jump --rates 10,60 -- "${game[@]}" euler
