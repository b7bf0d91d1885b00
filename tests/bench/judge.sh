#!/usr/bin/env bash
# The batch judge: its cost per test, its cache, and how it scales. BATCH is the larger number of
# submissions.
# shellcheck source=tests/bench/common.bash
source "$(dirname "$0")/common.bash"
BATCH=${BATCH:-1000}

mkdir problem tiny few one heavy
echo '{format: 1, variant: push, groups: [{name: a, tests: [{name: a, grid: SBT}]}]}' \
    >problem/problem.yaml

# Each test is another maze, and each answer 1.
for ((i = 0; i < 501; i++)); do
    {
        printf '5 3\n4 2 3 0 0\n'
        for ((bit = 0; bit < 10; bit++)); do
            cells[bit]=$((i >> bit & 1))
        done
        printf '%d %d %d %d %d\n' "${cells[@]}"
        echo 0 0
    } >"tiny/$i.in"
    echo 1 >"tiny/$i.ans"
done
mv tiny/500.* one
cp tiny/?.* few
cp tiny/1?.* tiny/2?.* tiny/3?.* tiny/4?.* heavy

# program STEPS: reads its input, works, and answers.
program() {
    echo "#include <stdio.h>
    int main(void) {
        while (getchar() != EOF) continue;
        for (volatile unsigned long i = $1, x = 1; i > 0; i--) x = x * x / 3 + i;
        puts(\"1\");
    }"
}
program 0 >trivial.c
program 20000000 >working.c
cc -O2 -static -o trivial trivial.c

judge() { pushkit judge problem "$@" | tee table && grep -q ': [0-9]* AC$' table; }
bare() { for test in "$1"/*.in; do ./trivial <"$test" >output; done; }

echo "500 tiny tests"
all=() single=() loop=()
for ((run = 0; run < RUNS; run++)); do
    all+=("$(seconds cpu 'judge trivial.c --tests tiny -j1 && rm -r .cache')")
    single+=("$(seconds cpu 'judge trivial.c --tests one -j1 && rm -r .cache')")
    loop+=("$(seconds cpu 'bare tiny')")
done
# The run on one test stands for compiling.
row "per test: judge / bare shell loop" \
    "$(awk "BEGIN { print ($(least "${all[@]}") - $(least "${single[@]}")) / 0.499 }")" \
    "$(awk "BEGIN { print $(least "${loop[@]}") / 0.5 }")" "ms cpu" "<= 1"
judge trivial.c --tests tiny >/dev/null
for clock in cpu wall; do
    compare "unchanged rerun / first run" $clock "judge trivial.c --tests tiny" \
        "XDG_CACHE_HOME=\$(mktemp -d -p .) judge trivial.c --tests tiny" "<= 0.05"
done

# crowd FOLDER COUNT: programs that differ, so that the cache spares none.
crowd() {
    mkdir "$1"
    for ((i = 0; i < $2; i++)); do { cat trivial.c && echo "// $1 $i"; } >"$1/$i.c"; done
}

echo "Cores"
crowd twenty 20
compare "20 submissions on 10 tiny tests: -j1 / -j2" wall \
    "judge twenty --tests few --no-cache -j1" "judge twenty --tests few --no-cache -j2" ">= 1.7"
compare "one submission on 40 longer tests: -j1 / -j2" wall \
    "judge working.c --tests heavy --no-cache -j1" "judge working.c --tests heavy --no-cache -j2" \
    ">= 1.7"

# measure COUNT: seconds for each submission, and the judge's own peak memory. That is read from
# /proc, since the peak that wait4 gives is the compiler's.
measure() {
    local started peak=0 now
    crowd "crowd-$1" "$1"
    started=$EPOCHREALTIME
    pushkit judge problem "crowd-$1" --tests few --json results.json >table &
    while now=$(awk '/^VmHWM/ { print $2 }' "/proc/$!/status" 2>/dev/null) && [[ $now ]]; do
        peak=$now
        sleep 0.05
    done
    wait $!
    grep -q ": $1 AC$" table
    awk "BEGIN { print ($EPOCHREALTIME - $started) / $1, $peak }"
}

echo "Many submissions, on 10 tiny tests"
measure $((BATCH / 10)) >small
measure "$BATCH" >large
read -r small_seconds small_kib <small
read -r large_seconds large_kib <large
row "time each: $BATCH / $((BATCH / 10))" "$large_seconds" "$small_seconds" "s wall" "<= 1.2"
row "the judge's memory: $BATCH / $((BATCH / 10))" "$large_kib" "$small_kib" KiB "<= 1.2"
