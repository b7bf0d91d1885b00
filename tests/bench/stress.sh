#!/usr/bin/env bash
# How long stress takes to find and shrink each mistake of the catalogues, with no pinned maze to
# start from. ONLY is a pattern for the submissions' paths; SEEDS lists the seeds to try.
# shellcheck source=tests/bench/common.bash
source "$(dirname "$0")/common.bash"

printf '%-62s %4s %8s %7s %7s  %s\n' Submission Seed Mazes Found Total Result
for submission in "$ROOT"/problems/{pushing-boxes,push}/submissions/{wrong,run,time}_*/*; do
    name=${submission#"$ROOT"/problems/}
    [[ $name =~ ${ONLY:-.} ]] || continue
    for seed in ${SEEDS:-1}; do
        total=$(seconds wall "pushkit stress '${submission%/submissions/*}' '$submission' \
            --no-pinned --seed $seed --json result.json; ((\$? <= 1))")
        read -r mazes found result < <(jq -r '[.mazes, .search_ms / 1000, (.failure |
            if . then "\(.verdict) on \(.input | length) bytes"
            else "NOT FOUND" end)] | join(" ")' result.json)
        printf '%-62s %4s %8s %6.1fs %6.1fs  %s\n' "${name/submissions\//}" "$seed" "$mazes" \
            "$found" "$total" "$result"
    done
done
