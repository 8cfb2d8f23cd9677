#!/usr/bin/env bash
# Commands, options, outputs and exit statuses.
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/../support/shell.sh"

expect 0 "evenfall 1." --version
expect 0 "evenfall compare" --help
for command in play lab simulate compare; do
    expect 0 "--fps" "$command" --help
done

expect 0 '"height": 32, "rise_ms": 1000, "air_ms": 2000' simulate --tuning classic --json
same "$(field frames) $(field play_ms) $(field x) $(field y)" "120 2000 40 160"
expect 0 '"height": 35.2,' simulate --tuning=classic --method EULER --fps 10 --json
expect 0 '"air_ms": null' simulate --duration 0,1234 --trace trace.csv --json
same "$(field frames) $(field play_ms)" "8 123.4"
same "$(head -n 1 trace.csv) $(wc -l <trace.csv)" "frame,real_ms,delta_ms,game_ms,x,y,vx,vy 9"
expect 0 "56.000 px" simulate playground
printf 'name = "A" \\ <b>\n---\n@\n#\n' >named.level
expect 0 '"level": "\"A\" \\ <b>"' simulate named.level --json

printf 'FrameTime\n100\n5000\n' >stalls.csv
expect 0 "column FrameTime" simulate --frames stalls.csv --duration 0.3 --json
same "$(field fps) $(field stalls) $(field total_ms)" "null 2 5100"

expect 0 "euler             35.20     34.13     33.07     32.53" compare --tuning classic
expect 0 "semi-implicit,10,10,28.8,-3.2,900,1900,0,false" compare --tuning classic --csv --plot arcs.png
same "$(head -c 4 arcs.png | tail -c 3)" PNG
expect 0 '"pace": "capture"' compare --frames stalls.csv --fps 25 --json
same "$(wc -l <out)" $((8 * 9))
expect 0 "height, px       15 fps" compare --set stall_limit=0.09
expect 0 "steady              yes       yes" compare first-light --inputs "$tests/../assets/levels/first-light.inputs"

expect 2 "--fps must be a number from 1 to 100000" simulate --fps 0
expect 2 "vsync and uncapped" --fps 1
expect 2 "use steady, euler" simulate --method magic
expect 2 "jump_height must be a number from 1 to 1000" simulate --set jump_height=nan
expect 2 "stall_credit (2) is above" simulate --set stall_credit=2
expect 2 "use default, classic" simulate --tuning bouncy
expect 2 "no option '--csv'" simulate --csv
expect 2 "--inputs needs a value" simulate --inputs --json
expect 2 "seed must be" simulate --seed -1
expect 2 "unexpected 'b'" simulate a b
expect 2 "give one" simulate --fps 5 --frames stalls.csv
expect 2 "no time would pass" simulate --fps 1 --set stall_limit=0.5

printf '0\n5000\n' >still.txt
printf '0 set stall_limit = 0.05\n' >lower.txt
expect 1 "still.txt: no time would pass" simulate --frames still.txt
expect 1 "no time would pass" simulate --inputs lower.txt --fps 5 --duration 9
printf '500 set stall_credit = 2\n500 set stall_limit = 3\n' >credit.txt
expect 0 frames simulate --inputs credit.txt
echo '900 set stall_limit = 1.5' >>credit.txt
expect 1 "credit.txt: stall_credit (2) is above stall_limit (1.5); lower it, or raise the limit (see the set line at 900 ms)" simulate --inputs credit.txt
expect 1 "nowhere.txt: cannot open it" simulate --inputs nowhere.txt
expect 1 "use playground, first-light" simulate nowhere
expect 1 "cannot read it" simulate --inputs .
expect 1 "arcs.png: this is no file of" simulate arcs.png
expect 1 "no display" play
EVENFALL_ASSETS=$scratch expect 1 "playground.level: cannot open it" play
EVENFALL_ASSETS=$scratch SDL_VIDEODRIVER=dummy expect 1 "dusk/sky.png: this asset is missing" play named.level

# An output that cannot be written is refused before any other is touched.
echo precious >kept.txt
expect 1 "no/trace.csv: cannot write it" simulate --record kept.txt --trace no/trace.csv
expect 2 "would overwrite" simulate named.level --record ./named.level
expect 2 "would overwrite" simulate --record new.txt --trace ./new.txt
same "$(<kept.txt)" precious
mkdir -p own/levels
cp named.level own/levels/ferry.level
EVENFALL_ASSETS=own expect 2 "which is a room;" simulate ferry --trace own/levels/ferry.level
echo "0 right down" >named.inputs
expect 2 "which is a room's shipped run" simulate named.level --trace named.inputs
expect 0 "" simulate named.level --record named.inputs
expect 1 "choose another name" simulate --trace own
if [[ -w /dev/full ]]; then
    expect 1 "/dev/full: cannot write it" simulate --trace /dev/full
    expect 1 "/dev/full: cannot write it" compare --plot /dev/full
fi
ln -s real.png link.png
expect 0 height compare --plot link.png
[[ -L link.png && -s real.png ]] || fail "the link was replaced"

# Scripted runs leave a player's saves alone, and the window agrees with simulate.
rm -rf "$XDG_DATA_HOME"
printf '0 right down\n50 jump down\n' >moves.txt
expect 0 hash simulate playground --inputs moves.txt --duration 0.3 --json
hash=$(field hash)
SDL_VIDEODRIVER=dummy expect 0 "$hash" --inputs moves.txt --duration 0.3 --json --screenshot shot.png
[[ -s shot.png && ! -e $XDG_DATA_HOME ]] || fail "no screenshot, or the saves were touched"
for page in race curves time camera; do
    SDL_VIDEODRIVER=dummy expect 0 hash lab --page "$page" --frames stalls.csv --duration 0.1 --json
done

# The solver's three answers, and that what it prints is a script.
printf '....E\n@..##\n#####\n' >step.level
expect 0 "found a way" solve step.level --tuning heavy
mv out step.inputs
expect 0 '"finished": true' simulate step.level --tuning heavy --inputs step.inputs --json
printf '#####\n#@#E#\n#####\n' >walled.level
expect 3 "there is no way" solve walled.level
expect 3 "there may be one" solve midnight --time-limit 0
expect 3 "a longer --time-limit" solve midnight --time-limit 0
same "$(<out)" ""
printf '@\n#\n' >endless.level
expect 1 "no exit" solve endless.level
expect 2 "needs a room" solve

# Ctrl-C leaves whole files.
"$evenfall" simulate --duration 86400 --fps 100000 --record cut.txt --trace cut.csv 2>err &
await test -s cut.csv
kill -INT $!
wait $! && fail "an interrupted run counted as a success"
same "$(tail -n 1 cut.csv | tr -cd , | wc -c)" 7
expect 0 "$(tail -n 1 cut.txt | cut -d ' ' -f 3)" simulate --inputs cut.txt
