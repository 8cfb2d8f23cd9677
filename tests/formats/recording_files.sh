#!/usr/bin/env bash
# The files of every released format, and what a recording checks when it is replayed.
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/../support/shell.sh"

samples=$tests/samples/v1
expect 0 '"height": 48, "rise_ms": 300' simulate "$samples/every-tile.level" --tuning "$samples/feel.tuning" --inputs "$samples/moves.inputs" --json
expect 0 '"height": 48, "rise_ms": 300' simulate --inputs "$samples/run.recording" --json
expect 0 '"finished": true' simulate --inputs "$samples/first-light.best" --json
for recording in "$tests"/samples/*/*.{recording,best}; do
    [[ ! -e $recording || $recording == *through-spikes* ]] || expect 0 "$(tail -n 1 "$recording" | cut -d ' ' -f 3)" simulate "$recording" --fps 7
done
expect 0 "now plays differently" simulate "$tests/samples/v3/through-spikes.recording"
expect 0 '"height": 70,' simulate "$tests/samples/v2/fields.level" --set jump_duration=0.4 --json

printf 'evenfall recording 2\nrules = 3\nmethod = fixed-60\nlevel\n|@E\n|##\n---\n0 right down\n90 right up\n83.3 end 0000000000000000\n' >early.txt
expect 0 fixed-60 simulate early.txt

# A recording needs nothing else.
cp "$samples/every-tile.level" mine.level
expect 0 hash simulate mine.level --inputs "$samples/moves.inputs" --seed 9 --time-scale 0.7 --set run_ramp=0.3 --duration 2.5 --record run.txt --json
hash=$(field hash)
rm mine.level
expect 0 "$hash" simulate --inputs run.txt --fps 13

sed 's/^1600 jump/1610 jump/' run.txt >edited.txt
expect 1 "but the recording on $hash" simulate --inputs edited.txt
expect 1 "but the recording on $hash" simulate --inputs edited.txt --seed 9 --set stall_limit=2
expect 0 "hash is not checked" simulate --inputs edited.txt --seed 8
expect 0 "hash is not checked" simulate playground --inputs edited.txt
expect 0 frames simulate --inputs edited.txt --duration 2
sed 's/^rules = .*/rules = 999/' edited.txt >other-rules.txt
expect 0 "recorded under rules 999" simulate --inputs other-rules.txt
sed 's/^method = steady/method = euler/' run.txt >euler.txt
expect 0 "only steady replays exactly" simulate --inputs euler.txt
head -c -9 run.txt >cut.txt
expect 0 "cut off" simulate --inputs cut.txt --json
same "$(field jump_count)" 2
