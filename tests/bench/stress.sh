#!/usr/bin/env bash
# How long stress takes to find and shrink the mistakes that public programs make, with no pinned
# maze to start from. ONLY is a pattern for other submissions' paths; SEEDS lists the seeds to try.
# shellcheck source=tests/bench/common.bash
source "$(dirname "$0")/common.bash"

public='first-arrival|box-cell-(only|fallback)|never-back-to-start|closes-when-queued'
public="^pushing-boxes/.*/($public|unordered-layers|fewest-moves|small-queue|unfinished)"

printf '%-58s %4s %8s %7s %7s  %s\n' Submission Seed Mazes Found Total Result
for submission in "$ROOT"/problems/{pushing-boxes,push}/submissions/{wrong,run,time}_*/*; do
    name=${submission#"$ROOT"/problems/}
    [[ $name =~ ${ONLY:-$public} ]] || continue
    target=null
    [[ ! $name =~ $public ]] || target=10
    [[ $name != *box-cell-fallback* ]] || target=60
    for seed in ${SEEDS:-1 2 3}; do
        total=$(seconds wall "pushkit stress '${submission%/submissions/*}' '$submission' \
            --no-pinned --seed $seed --json result.json; ((\$? <= 1))")
        read -r mazes found result < <(jq -r --argjson target "$target" '[.mazes, .search_ms / 1000,
            (.failure | if . then "\(.verdict) on \(.input | length) bytes" else "not found" end),
            (select($target and (.failure == null or .search_ms > $target * 1000)) |
                "MISSED \($target) s")] | join(" ")' result.json)
        printf '%-58s %4s %8s %6.1fs %6.1fs  %s\n' "${name/submissions\//}" "$seed" "$mazes" \
            "$found" "$total" "$result"
    done
done
