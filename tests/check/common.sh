# shellcheck shell=bash
# Sourced by the tests of `evenfall check`. $2 is the toy, whose words toy.c and toy_view.c list.
toy=$(realpath "$2")
export toy
# shellcheck source=tests/support/shell.sh
source "$(dirname "${BASH_SOURCE[0]}")/../support/shell.sh"

mkdir tmp
export TMPDIR=$scratch/tmp
printf '%s\n' '1000 Space down' '1600 Space up' '2200 Right down' '3200 Right up' >keys

# check STATUS ARGS...: leaves the JSON in out.
check() {
    local want=$1 status=0
    shift
    timeout -k 5 200 "$evenfall" check --json "$@" >out 2>err || status=$?
    [[ $status == "$want" ]] || fail "check $* exited with $status, not $want: $(cat out err)"
}

# every NAME: all its values in the JSON.
every() {
    { grep -o "\"$1\": [^,}]*" out || true; } | sed 's/.*: //' | tr -d '"' | paste -sd ' '
}

# names KINDS ARGS...: exactly these findings and warnings, and the verdict that goes with them.
names() {
    local kinds=$1 status=3 verdict=depends
    shift
    if [[ $kinds =~ ^(no-stall-rule|smoothed|lost-tap|)$ ]]; then
        status=0 verdict=same
    fi
    check $status "$@"
    [[ "$(field verdict) $(every kind)" == "$verdict $kinds" ]] || fail "check $* is not '$kinds': $(<out)"
}

# near NAME TOLERANCE VALUES...
near() {
    awk -v got="$(every "$1")" -v want="${*:3}" -v tolerance="$2" 'BEGIN {
        count = split(got, a)
        if (count != split(want, b)) exit 1
        for (i = 1; i <= count; i++) if (a[i] - b[i] > tolerance || b[i] - a[i] > tolerance) exit 1
    }' || fail "$1 is $(every "$1"), not ${*:3}"
}

# cannot_tell TEXT ARGS...
cannot_tell() {
    local text=$1
    shift
    check 1 "$@"
    same "$(field verdict)" cannot-tell
    grep -qF -- "$text" err || fail "check $* did not complain of '$text': $(<err)"
}
