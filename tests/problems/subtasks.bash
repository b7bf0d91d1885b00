# Which wrong programs a subtask of `new --subtasks` pays, for the tests and tests/bench/fresh.sh.
# shellcheck shell=bash

# These are right on every maze that the subtask allows, as far as searches for one have shown.
declare -gA MAY_PASS=(
    [push/open]='box-cell-fallback depth-limit eager-estimate stays-near-target
        thrice-per-cell turns-nearby twice-per-cell'
    [push/short]='depth-limit stays-near-target'
    [pushing-boxes/open]='moves-in-11-bits prunes-worse-side pushes-in-a-byte short-route-buffer
        stays-near-target thrice-per-cell twice-per-cell walk-in-a-byte walk-limit weight-400'
    [pushing-boxes/short]='every-tie moves-in-11-bits numbers-solved-only pushes-in-a-byte
        small-queue stale-flag stays-near-target weight-400'
)

# wrongly_paid VARIANT RESULTS: prints each other program that passes one of the two subtasks.
wrongly_paid() {
    local group
    for group in open short; do
        jq -r --arg group "$group" --arg allowed "${MAY_PASS[$1/$group]}" '.submissions[]
            | select(.groups[] | .name == $group and .verdict == "AC")
            | .path | sub(".*/"; "") | sub("[.][a-z]+$"; "")
            | select(IN($allowed | splits("\\s+")) | not) | "\($group) pays \(.)"' "$2" || return
    done
}
