#!/usr/bin/env bash
# What cannot be judged is never called the same, and nothing is left behind.
# shellcheck source=tests/check/common.sh
source "$(dirname "$0")/common.sh"

cannot_tell 'crashed (Abort' --inputs keys -- "$toy" crash
grep -qF '"game_said": "a \"last\" word\\ ÿ [0m"' out || fail "its last words are not text: $(<out)"
cannot_tell 'hung 1.0 s into' --timeout 2 --inputs keys -- "$toy" hang
cannot_tell 'hung 1.0 s into' --inputs keys -- "$toy" doze
cannot_tell 'quit with status 0' --inputs keys -- "$toy" quit
cannot_tell 'after Space was pressed' -- "$toy" crash in-air
cannot_tell 'after Space was pressed: it stopped' -- "$toy" doze in-air
cannot_tell 'too soon to judge the key that goes down at 2.2 s' --inputs keys --duration 2.1 -- "$toy"
cannot_tell 'did not agree' --inputs keys -- "$toy" unrepeatable
cannot_tell 'evenfall: NAME X Y' --inputs keys -- "$toy" blind
cannot_tell '--record FILE' -- "$toy" blind
cannot_tell 'nothing to compare' --inputs keys --rates 60,240 -- "$toy" delay
cannot_tell 'too soon' --inputs keys --duration 1.3 -- "$toy"
printf '1000 Q down\n' >idle
cannot_tell 'nothing that the game shows changed' --inputs idle -- "$toy" crowd
cannot_tell 'web export' -- true
cannot_tell 'without calling SDL' --timeout 0.3 -- sleep 100
cannot_tell 'dropped LD_PRELOAD' -- env -u LD_PRELOAD "$toy"
cannot_tell 'cannot run ./missing' -- ./missing
printf 'touch spoilt\n' >script
chmod +x script
cannot_tell 'cannot run ./script' -- ./script
cp script my-game
cannot_tell 'evenfall check -- ./my-game' -- my-game
touch game.py
cannot_tell 'evenfall check -- python3 game.py' -- game.py

printf '%s\n' '700 Escape down' '800 Escape up' | cat - keys >escape
cannot_tell 'quit with status 0' --inputs escape -- "$toy"
cannot_tell 'too soon' --duration 0.8 -- "$toy"

# bad_keys TEXT LINES...
bad_keys() {
    printf '%s\n' "${@:2}" >bad
    cannot_tell "$1" --inputs bad -- "$toy"
}
bad_keys "bad:2: unknown key 'Jump'" '# first' '10 Jump down'
bad_keys 'bad:1: a line is MS KEY down' '10 Space'
bad_keys 'bad:2: 5 ms is earlier' '10 Space down' '5 Space up'
bad_keys 'bad: no key is pressed' '10 Space up'
printf '\xef\xbb\xbf1000\tspace DOWN # jump \r\n\r\n1600,0 left   shift down\r\n1600 SPACE up' >untidy
names euler --inputs untidy -- "$toy" euler

expect 2 'which game' check
expect 2 'two or more' check --rates 60 -- "$toy"
expect 2 'twice' check --rates 60,60 -- "$toy"
expect 2 'each of --rates' check --rates 10,fast -- "$toy"
expect 2 "no option '--fps'" check --fps 60 -- "$toy"
expect 2 '--inputs needs a value' check --inputs -- "$toy"
expect 2 'does not go with --inputs' check --record new --inputs keys -- "$toy"
expect 2 'would overwrite' check --inputs keys --plot keys -- "$toy"
expect 2 "--keys: unknown key 'Jump'" check --keys Space,Jump -- "$toy"
expect 2 'give one' check --keys Space --inputs keys -- "$toy"

# Neither the game nor any other file of the user's is written over.
cp "$toy" game.png
for option in --plot --record; do
    expect 2 "the game's command names" check $option game.png -- ./game.png
    expect 2 'would overwrite game.png, which is not' check $option game.png -- sh -c 'exec ./game.png'
done
cmp game.png "$toy"

expect 0 '--follow NAME' check --help
expect 0 'evenfall check' --help

# A process that the check was started with is not the game's.
# shellcheck disable=SC2016
bash -c 'exec "$0" check --inputs keys --rates 30,60 -- "$1" > >(sleep 0.2; cat >piped)' "$evenfall" "$toy"
await grep -q 'the same from 30 to 60' piped

# Saves in the home, beside the program and in the working folder.
mkdir -p data/toy beside
cp "$toy" beside/toy
echo mine | tee data/toy/save.txt beside/save.txt >save.txt
HOME=/nonexistent names '' --inputs keys -- beside/toy saves daemon "$scratch"
same "$(cat data/toy/save.txt beside/save.txt save.txt | paste -sd ' ')" 'mine mine mine'

is_running() {
    grep -qsa "beside/to[y].*$scratch" /proc/[0-9]*/cmdline
}
has_started() {
    compgen -G 'tmp/*/1/film' >/dev/null
}
! is_running || fail "a process is left after a check"
cannot_tell hung --timeout 2 --inputs keys -- beside/toy hang daemon "$scratch"
! is_running || fail "a process is left after a time-out"
for signal in INT TERM; do
    "$evenfall" check --timeout 100 --inputs keys -- beside/toy hang daemon "$scratch" 2>err &
    await has_started
    kill -s $signal $!
    ! wait $! || fail "an interrupted check passed"
    ! is_running || fail "a process is left after SIG$signal"
done
same "$(ls tmp)" ''
