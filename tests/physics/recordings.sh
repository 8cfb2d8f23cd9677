#!/usr/bin/env bash
# Recordings as regression tests.
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/../support/shell.sh"

# These guard `default` and the rules. After a deliberate change: scripts/renew-recordings
for recording in "$tests"/recordings/*.recording; do
    for fps in 7 240; do
        expect 0 "$(tail -n 1 "$recording" | cut -d ' ' -f 3)" simulate --inputs "$recording" --tuning default --fps "$fps"
        [[ ! -s err ]] || fail "$recording no longer matches default: $(<err)"
    done
done
