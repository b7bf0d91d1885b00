# Loaded by every benchmark: `pushkit` is the build under test, in a temporary folder.
# shellcheck shell=bash
set -euo pipefail

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
BUILD=${BUILD:-$ROOT/build}
PATH=$BUILD:$PATH
RUNS=${RUNS:-5}
WORK=$(mktemp -d)
trap 'rm -rf "$WORK"' EXIT
cd "$WORK"
export LC_ALL=C XDG_CACHE_HOME=$WORK/.cache XDG_CONFIG_HOME=$WORK/.config

# seconds cpu|wall COMMAND: one run of a line of shell, whose output goes to a file.
seconds() {
    local TIMEFORMAT='%3U %3S'
    [[ $1 == cpu ]] || TIMEFORMAT='%3R 0'
    { time eval "$2" >"$WORK/stdout" 2>"$WORK/stderr"; } 2>"$WORK/time" || {
        cat - "$WORK/stderr" <<<"failed: $2" >&2
        return 1
    }
    awk '{ print $1 + $2 }' "$WORK/time"
}

# row LABEL A B UNIT [TARGET]: prints A, B and A / B. TARGET is such as ">= 1.5" or "<= 5".
row() {
    awk -v label="$1" -v a="$2" -v b="$3" -v unit="$4" -v target="${5-}" 'BEGIN {
        split(target, word)
        ratio = a / b
        met = word[1] == ">=" ? ratio >= word[2] : ratio <= word[2]
        printf "%-58s %9.4g / %-9.4g %-7s = %7.3g  %s\n", label, a, b, unit, ratio,
            target == "" ? "" : "target " target (met ? "" : "  MISSED")
    }'
}

# compare LABEL cpu|wall COMMAND_A COMMAND_B [TARGET]: the best of RUNS runs each, taken in turn so
# that a change in the machine's load falls on both.
compare() {
    local a=() b=() run
    for ((run = 0; run < RUNS; run++)); do
        a+=("$(seconds "$2" "$3")")
        b+=("$(seconds "$2" "$4")")
    done
    row "$1" "$(least "${a[@]}")" "$(least "${b[@]}")" "s $2" "${5-}"
}

least() { printf '%s\n' "$@" | sort -g | sed -n 1p; }

# peak_kib PROGRAM ARGUMENT...: its greatest resident memory.
peak_kib() {
    /usr/bin/time -f %M -o "$WORK/memory" "$@" >"$WORK/stdout" 2>"$WORK/stderr" || return
    cat "$WORK/memory"
}
