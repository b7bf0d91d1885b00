#!/usr/bin/env bats
# What the two classic problems promise beyond `pushkit verify`: see docs/test-strength.md.
load ../support/common
load ../support/judging
load subtasks

# audit FOLDER ARGUMENT...: writes FOLDER.json.
audit() {
    # shellcheck disable=SC2046
    pushkit audit $(sandbox_flag) --json "$1.json" "$@"
}

# The too-slow submissions are left out, as they would use the whole time limit on every test.
setup_file() {
    cd "$BATS_FILE_TMPDIR" || return
    export XDG_CACHE_HOME=$PWD/.cache XDG_CONFIG_HOME=$PWD/.config
    local name
    for name in push pushing-boxes; do
        mkdir "$name"
        cp -r "$ROOT/problems/$name"/{problem.yaml,pinned,submissions} "$name"
        rm -r "$name/submissions/time_limit_exceeded"
        audit "$name" >"$name.txt" || { cat "$name.txt" && return 1; }
    done
}

setup() { cd "$BATS_FILE_TMPDIR" || return; }

# both FILTER: jq's FILTER is true of each problem's audit.
both() { jq -e "$1" push.json && jq -e "$1" pushing-boxes.json; }

most() { jq --arg trait "$2" '.ranges[] | select(.name == $trait) | .most' "$1.json"; }

# too_slow_on PROBLEM SUBMISSION ITEM: it runs out of time on two files of that item.
too_slow_on() {
    judge "$1" "$ROOT/problems/$1/submissions/time_limit_exceeded/$2" --all --only "/$3-0[12]" &&
        jq -e '[.submissions[0].tests[].verdict] == ["TLE", "TLE"]' results.json
}

@test "at most 30 files, and at most 60 s of time limits" {
    local name seconds
    for name in push pushing-boxes; do
        seconds=$(sed -n 's/^limits: {time: \([0-9]*\)s,.*/\1/p' "$name/problem.yaml")
        jq -e --argjson seconds "$seconds" '.tests | length <= 30 and length * $seconds <= 60' "$name.json"
    done
}

@test "every wrong submission is caught by two files or more" {
    both '.survivors == [] and .caught_once == []'
    jq -e '.submissions | length >= 10' push.json
    jq -e '.submissions | length >= 20' pushing-boxes.json
}

@test "so is every too-slow one" {
    too_slow_on push backtracking.c open
    too_slow_on pushing-boxes every-tie.c open
    too_slow_on pushing-boxes round-by-round.c records
    [ "$(find "$ROOT"/problems/{push,pushing-boxes}/submissions/time_limit_exceeded -type f | wc -l)" = 3 ]
}

@test "5% to 20% are impossible, no maze is repeated, and every boundary is reached" {
    both '.impossible / .mazes | . >= 0.05 and . <= 0.2'
    both '.duplicate_count == 0 and all(.boundaries[]; .count > 0) and all(.tests[]; .invalid == null)'
}

@test "the data reaches the far end of each trait" {
    (($(most push pushes) >= 28))
    (($(most pushing-boxes pushes) >= 256))
    (($(most pushing-boxes moves) >= 2400))
    (($(most pushing-boxes trade-off) > 400))
    (($(most pushing-boxes longest-walk) > 200))
}

@test "every pinned or searched maze stands in three symmetries or more" {
    /usr/bin/python3 - push/problem.yaml pushing-boxes/problem.yaml <<'EOF'
import sys, yaml
for path in sys.argv[1:]:
    secret = yaml.safe_load(open(path))["groups"][1]["tests"]
    parts = [part for item in secret for part in item.get("parts", [item]) if item["name"] != "found"]
    hard = [part for part in parts if part.keys() & {"file", "glob", "maximize"}]
    assert hard
    for part in hard:
        images = part.get("symmetries")
        assert images == "all" or isinstance(images, list) and len(images) >= 3, (path, part)
EOF
}

@test "the tests reach every limit, and a trade-off at one push" {
    both '.missed_bounds == []'
    for name in push pushing-boxes; do
        gcc -O1 -o fewest-moves "$name/submissions/wrong_answer/fewest-moves.c"
        test=$name/build/tests/secret/few-01
        ./fewest-moves <"$test.in" | paste "$test.ans" - | tr -d nswe |
            grep -qP '^(1\t[2-9]|[NSWE]\t[NSWE]{2})'
    done
}

@test "a subtask of a new problem pays no program that can fail within it" {
    for name in push pushing-boxes; do
        pushkit new "scored-$name" --variant "$name" --subtasks
        sed -i 's/^seed: [0-9]*/seed: 1/; /^  - name: secret/,$d' "scored-$name/problem.yaml"
        judge "scored-$name" "$name"/submissions/{wrong_answer,run_time_error} >/dev/null
        jq -e '[.submissions[].groups[] | select(.verdict == "AC")] | length > 10' results.json
        run -0 wrongly_paid "$name" results.json
        [[ $output == '' ]]
    done
}

@test "weak tests let wrong submissions through, and audit names them" {
    ln -s pushing-boxes contest
    run -1 audit contest --tests contest/pinned/sample.in
    contains "$output" 'Survives: wrong_answer/first-arrival.c'
    contains "$output" 'Survives: wrong_answer/box-cell-fallback.c'
    [[ $output != *'Survives: wrong_answer/unfinished.c'* ]]
}
