#!/usr/bin/env bash
# Whether `new --subtasks` gives unpublished tests that pass `verify`, and whose subtasks pay no
# program that can fail within them. It fails if not. SEEDS="$(seq 10)" tries ten seeds.
# shellcheck source=tests/bench/common.bash
source "$(dirname "$0")/common.bash"
# shellcheck source=tests/problems/subtasks.bash
source "$ROOT/tests/problems/subtasks.bash"

for variant in push pushing-boxes; do
    pushkit gen "$ROOT/problems/$variant" -o "published/$variant" >/dev/null
done
status=0
for variant in push pushing-boxes; do
    pushkit new "$variant" --variant "$variant" --subtasks >/dev/null
    for seed in ${SEEDS:-1 2}; do
        sed -i "s/^seed: [0-9]*/seed: $seed/" "$variant/problem.yaml"
        verified=passes
        pushkit verify --tolerance 4 "$variant" >verify.txt || verified=FAILS
        read -r mazes shared < <(python3 "$ROOT/tests/gen/shared_mazes.py" "$variant/build/tests/secret" published)
        pushkit judge "$variant" "$variant"/submissions/{wrong_answer,run_time_error,time_limit_exceeded} \
            --only '^(open|short)/' --json results.json >/dev/null
        paid=$(wrongly_paid "$variant" results.json)
        printf 'fresh %-13s seed %-3s verify %s; %4d mazes over 25 cells, %d published; %s\n' \
            "$variant" "$seed" "$verified" "$mazes" "$shared" "${paid:-no subtask pays wrongly}"
        grep '^ *FAIL' verify.txt || :
        [[ $verified == passes && $shared == 0 && ! $paid ]] || status=1
    done
done
exit "$status"
