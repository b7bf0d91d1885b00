#!/usr/bin/env bash
# A contest of 300 contestants and 10 problems with 20 tests each, half of them mazes. Each of its
# SUBMISSIONS is another program in C, and two in five are wrong. The targets are set for
# SUBMISSIONS=5000, which takes several minutes.
# shellcheck source=tests/bench/common.bash
source "$(dirname "$0")/common.bash"
SUBMISSIONS=${SUBMISSIONS:-500}

# Every test is a corridor, whose answer is its width less 2.
for ((problem = 0; problem < 10; problem++)); do
    mkdir -p "problems/$problem"
    tests=()
    for ((width = 3; width < 23; width++)); do
        floor=$(printf '%*s' $((width - 3)) '')
        tests+=("{name: t$width, grid: SB${floor// /.}T}")
        ((problem % 2)) || continue
        echo "$width $problem" >"problems/$problem/$width.in"
        echo $((width - 2)) >"problems/$problem/$width.ans"
    done
    ((problem % 2)) || (IFS=, && echo "{format: 1, variant: push, limits: {columns: 30},
        groups: [{name: secret, tests: [${tests[*]}]}]}" >"problems/$problem/problem.yaml")
done

# make_contest FOLDER SUBMISSIONS
make_contest() {
    mkdir -p "$1/in"
    {
        printf '%s\n' 'format: 1' 'rules: icpc' 'roster: roster.csv' \
            'submissions: {list: list.csv}' 'problems:'
        for ((problem = 0; problem < 10; problem++)); do
            echo "  - {label: P$problem, path: ../problems/$problem, time_limit: 2s}"
        done
    } >"$1/contest.yaml"
    awk -v folder="$1" -v count="$2" 'BEGIN {
        print "id,name" >(folder "/roster.csv")
        for (i = 0; i < 300; i++) print "t" i ",Team " i >(folder "/roster.csv")
        print "contestant,problem,time,file" >(folder "/list.csv")
        for (i = 0; i < count; i++) {
            second = int(i * 18000 / count)
            printf "t%d,P%d,%d:%02d:%02d,in/%d.c\n", i * 7 % 300, (i + int(i / 300)) % 10,
                second / 3600, second / 60 % 60, second % 60, i >(folder "/list.csv")
            file = folder "/in/" i ".c"
            printf "#include <stdio.h>\nint id = %d;\nint main(void) { int w; scanf(\"%%d\", &w); " \
                "printf(\"%%d\\n\", w - 2 + (w == %d)); }\n", i, int(i / 10) % 5 < 2 ? 3 + i % 19 : 0 >file
            close(file)
        }
    }'
}
make_contest large "$SUBMISSIONS"
make_contest small $((SUBMISSIONS / 10))

# The time that all cores have spent so far: busy, and in all.
ticks() { awk '/^cpu / { busy = $2 + $3 + $4 + $7 + $8; print busy, busy + $5 + $6 }' /proc/stat; }

small=$(XDG_CACHE_HOME=$WORK/other seconds wall 'pushkit contest small --json small.json')
read -r busy_before all_before < <(ticks)
first=$(seconds wall '/usr/bin/time -f %M -o first-kib pushkit contest large --json first.json')
read -r busy all < <(ticks)
again=$(seconds wall 'pushkit contest large --json again.json')
cmp first.json again.json
jq -e --argjson count "$SUBMISSIONS" '.submissions | length == $count and
    (map(.verdict) | unique == ["AC", "WA"])' first.json >/dev/null
reports_kib=$(peak_kib pushkit contest large --json again.json --html page.html --csv all.csv \
    --feedback feedback --since first.json)

row "contest of $SUBMISSIONS: busy time of all cores, over all time" \
    $((busy - busy_before)) $((all - all_before)) ticks '>= 0.9'
row 'an unchanged rerun, over the first run' "$again" "$first" 's wall' '<= 0.02'
row 'ten times the submissions' "$first" "$small" 's wall' '<= 11'
row 'peak memory of the first run, over 200 MB' "$(<first-kib)" 195312 KiB '<= 1'
row 'the same with every report and --since' "$reports_kib" 195312 KiB '<= 1'
opened=$(node "$ROOT/tests/support/browser.js" chromium "$(command -v "${CHROMIUM:-chromium}")" \
    page.html wait .standings print 'document.body.offsetHeight && performance.now() / 1000')
row 'the page opens, over 2 s' "$opened" 2 s '<= 1'
