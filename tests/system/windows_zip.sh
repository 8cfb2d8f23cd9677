#!/usr/bin/env bash
# The zip ($1) under Wine, from a folder with spaces and non-Latin letters. $2 is the program
# tests/tools/launch_windows.c. scripts/test-windows supplies the display and Wine's prefix.
display=$DISPLAY
zip=$(realpath "$1")
launch=$(realpath "$2")
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/../support/shell.sh" "$(command -v env)"
export DISPLAY=$display
unset WINEPATH

mkdir "My Games é Игры 日"
cd "My Games é Игры 日"
cmake -E tar xf "$zip"
game=(wine Evenfall/evenfall.exe)
for holder in "Sam Lantinga" "FreeType Project" "Adrien Descamps" "Sun Microsystems" "Zappa Nardelli"; do
    grep -q "$holder" Evenfall/NOTICES.txt || fail "the notice of $holder is missing"
done
grep -q evenfall.com Evenfall/README.txt || fail "the zip does not explain itself"

# Recordings that were made on Linux end on the same hash.
for recording in "$tests"/recordings/*.recording; do
    cp "$recording" "run 日.txt"
    expect 0 "$(tail -n 1 "$recording" | cut -d ' ' -f 3)" "${game[@]}" simulate --inputs "run 日.txt" --json
done
expect 2 "would overwrite" "${game[@]}" simulate --inputs "run 日.txt" --trace "./RUN 日.txt"
cmp "$recording" "run 日.txt"

mv Evenfall/assets "art Ж"
EVENFALL_ASSETS="art Ж" expect 0 hash "${game[@]}" playground --duration 0.1 --json --screenshot "shot 日.png"
same "$(head -c 4 "shot 日.png" | tail -c 3)" PNG
mv "art Ж" Evenfall/assets

# Both programs print to the console that they were started from.
for program in Evenfall/evenfall.{exe,com}; do
    expect 0 "evenfall 1." wine "$launch" console "$program" --version
    expect 1 "" sh -c 'echo >&2; exec "$@"' sh wine "$launch" console "$program" simulate --inputs "noЖ.txt"
    grep -q "evenfall: noЖ.txt: cannot open it" out || fail "$program's error missed the console: $(<out)"
done

# With no console, a failure waits in a message box.
window_is_up() {
    window=$(xdotool search --onlyvisible --name "^Evenfall")
}
press_until_gone() {
    xdotool windowfocus "$window" key "$1" || true
    ! kill -0 "$started"
}
wine "$launch" desktop Evenfall/evenfall.exe nowhere.level &
started=$!
await window_is_up
await press_until_gone Return
status=0
wait $started || status=$?
same $status 1

# A double click opens the game, and real keys reach it.
wine "$launch" desktop Evenfall/evenfall.exe playground --record keys.txt &
await grep -q ' wait$' keys.txt
await window_is_up
jump_is_recorded() {
    xdotool windowfocus "$window" key Up
    grep -q 'jump up' keys.txt
}
await jump_is_recorded
started=$!
await press_until_gone alt+F4
wait $started || fail "closing the window was not a clean exit"
expect 0 "$(tail -n 1 keys.txt | cut -d ' ' -f 3)" "${game[@]}" simulate --inputs keys.txt --json
