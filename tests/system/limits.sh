#!/usr/bin/env bash
# Each stated limit from both sides, in 400 MB of address space.
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/../support/shell.sh"

# A sanitiser reserves terabytes, so there the cap is left off.
if ! grep -qa __asan_init "$evenfall" && [[ $OSTYPE == linux* ]]; then
    ulimit -v 400000
fi

lines() {
    awk -v count="$1" -v text="$2" 'BEGIN { while (count-- > 0) print text }'
}

row=$(lines 1024 '#' | tr -d '\n')
{ echo @ && lines 1023 "$row"; } >largest.level
expect 0 "56.000 px" simulate largest.level
echo '#' >>largest.level
expect 1 "largest.level:1025: a level can be at most 1024 × 1024" simulate largest.level
echo "@$row" >wide.level
expect 1 "wide.level:1: a level can be at most 1024 × 1024" simulate wide.level

lines 1000000 '5 jump down' >longest.txt
expect 0 "56.000 px" simulate --inputs longest.txt --record longest.recording
expect 0 "56.000 px" simulate --inputs longest.recording
echo '6 jump up' >>longest.txt
expect 1 "longest.txt:1000001: a script can have at most 1,000,000 events" simulate --inputs longest.txt

lines 5000000 16 >frames.txt
expect 0 '"capture": {"frames": 5000000' simulate --frames frames.txt --json
echo 16 >>frames.txt
expect 1 "frames.txt:5000001: a capture can have at most 5,000,000 frames" simulate --frames frames.txt

{ echo ProcessID,FrameTime && seq -f %g,16 4096; } >streams.csv
expect 0 "PID 1" simulate --frames streams.csv
echo 0,16 >>streams.csv
expect 1 "at most 4096 streams" simulate --frames streams.csv

lines 65536 '#' | tr -d '\n' >comment.txt
expect 0 frames simulate --inputs comment.txt
echo '#' >>comment.txt
expect 1 "limit of 65536 bytes" simulate --inputs comment.txt

expect 0 '"play_ms": 86400000' simulate --duration 86400 --time-scale 0.01 --fps 1 --json
expect 2 "24 hours" simulate --duration 86400.001

awk 'BEGIN { for (i = 0; i <= 10000; i++) print i * 200, "jump down\n" i * 200, "jump up" }' >hops.txt
expect 0 '"jump_count": 10001' simulate --inputs hops.txt --set jump_duration=0.05 --json
same "$(grep -o height out | wc -l | tr -d ' ')" 10000

# Four days of stall for each millisecond of play overflows any count of real time.
printf '345600000\n1\n' >stalls.txt
expect 0 '"stalls": 60000' simulate --frames stalls.txt --duration 60 --json
