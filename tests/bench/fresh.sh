#!/usr/bin/env bash
# Whether `new --fresh` gives unpublished tests that are as strong as the published ones. It fails if
# not. SEEDS="$(seq 10)" tries ten seeds, in a few minutes.
# shellcheck source=tests/bench/common.bash
source "$(dirname "$0")/common.bash"

for variant in push pushing-boxes; do
    pushkit gen "$ROOT/problems/$variant" -o "published/$variant" >/dev/null
done
status=0
for variant in push pushing-boxes; do
    pushkit new "$variant" --variant "$variant" --fresh >/dev/null
    for seed in ${SEEDS:-1 2}; do
        sed -i "s/^seed: [0-9]*/seed: $seed/" "$variant/problem.yaml"
        pushkit gen "$variant" >/dev/null
        read -r mazes shared < <(python3 "$ROOT/tests/gen/shared_mazes.py" "$variant/build/tests/secret" published)
        pushkit judge "$variant" "$variant"/submissions/{wrong_answer,run_time_error,time_limit_exceeded} \
            --json results.json >/dev/null || (($? == 1))
        read -r wrong caught < <(jq -r '.submissions | [length,
            (map(select(.verdict | IN("WA", "RE", "TLE", "MLE"))) | length)] | @tsv' results.json)
        printf 'fresh %-13s seed %-3s %4d mazes over 25 cells, %d published; %d of %d wrong programs caught\n' \
            "$variant" "$seed" "$mazes" "$shared" "$caught" "$wrong"
        jq -r '.submissions[] | select(.verdict == "AC") | "  survives: " + .path' results.json
        ((shared == 0 && caught == wrong)) || status=1
    done
done
exit "$status"
