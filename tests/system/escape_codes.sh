#!/usr/bin/env bash
# Nothing that a user names or writes reaches the terminal as a control code.
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/../support/shell.sh"

# Escape, bell, and the one-character form of escape-[ in UTF-8 and in Latin-1.
bad=$'A\e[2J\a\xc2\x9b\x9bZ'

# harmless STATUS ARGS...: the text is quoted, without its codes.
harmless() {
    expect "$1" "[2J" "${@:2}"
    if LC_ALL=C grep -q $'[\e\a\x9b]' out err; then
        fail "a control code was printed: $(cat -v out err)"
    fi
}

for option in --inputs --frames --ghost; do
    harmless 1 play "$option" "$bad.missing"
done
for option in --record --trace; do
    harmless 1 simulate "$option" "$bad/out"
done
harmless 1 compare --plot "$bad/out"
harmless 1 simulate "$bad"
for option in --method --fps --seed --set --tuning; do
    harmless 2 simulate "$option" "$bad"
done
harmless 2 simulate "--$bad"
harmless 2 lab --page "$bad"
harmless 2 lab --control "show=$bad"

printf '@\n#\n' >"$bad.level"
harmless 2 simulate "$bad.level" --record "$bad.level"
printf 'name = %s\n---\n@\n#\n' "A${bad:1:4}" >named.level
harmless 0 simulate named.level --json
printf '0 %s down\n' "${bad:0:5}" >moves.txt
harmless 1 simulate --inputs moves.txt
printf 'Application,FrameTime\n%s,0.016\n' "${bad:0:5}" >"$bad.csv"
harmless 0 simulate --frames "$bad.csv" --duration 0.01
harmless 0 compare --frames "$bad.csv" --duration 0.01
harmless 1 simulate --frames "$bad.csv" --process "$bad"
