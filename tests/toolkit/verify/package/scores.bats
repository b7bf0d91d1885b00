#!/usr/bin/env bats
# The check `scores`: each judge's rules against the groups that the manifest records.
load helpers

# Three tests of different mazes: a sample without points, then the groups `one` and `two`.
put_tests() {
    local count=1 row
    for row in SBT SB.T SB..T; do
        put "box/$1$count.in" "1 ${#row}"$'\n'"$row"$'\n0 0\n'
        put "box/$1$count.out" $'Maze #1\n'"$(printf 'E%.0s' $(seq $count))"$'\n\n'
        count=$((count + 1))
    done
}

# scores FORMAT INPUT INPUT INPUT: verifies the folder with those tests as the three groups.
scores() {
    export FORMAT=$1
    sign canonical
    jq -c --args '.sha256 as $sums | .limits.columns = 9 | .groups = [
        ["sample", 0, 0], ["one", 40, 1], ["two", 60, 2]
        | {name: .[0], points: .[1], needs: [], sha256: {(.[0] + "/t"): $sums[$ARGS.positional[.[2]]]}}]' \
        "${@:2}" <box/pushkit.json >signed
    mv signed box/pushkit.json
    passes
    said scores
}

# hydro SUBTASK...: each is its keys, with N for the test N.
hydro() {
    put box/problem.yaml $'title: Box\n'
    put box/problem.md Box
    put_tests testdata/
    { echo subtasks: && printf -- '- {%s}\n' "$@"; } |
        sed -E 's/#([0-9])/{input: \1.in, output: \1.out}/g' >box/testdata/config.yaml
    scores hydro testdata/{1,2,3}.in
}

@test "Hydro: a group without points in a subtask of its own costs nothing" {
    run -0 hydro 'score: 0, type: sum, cases: [#1]' 'score: 40, cases: [#2]' 'score: 60, cases: [#3]'
    contains "$output" 'passed: Hydro gives the same score as pushkit for 7 sets of failed tests'
}

@test "Hydro: joined to the last subtask, it costs that subtask's points" {
    run -0 hydro 'score: 40, cases: [#2]' 'score: 60, cases: [#1, #3]'
    contains "$output" 'warned: the scores differ'
    contains "$output" 'fails only sample/t scores 100 here and 40 on Hydro'
}

@test "Hydro: a condition that the problem does not have" {
    run -0 hydro 'score: 0, type: sum, cases: [#1]' 'score: 40, cases: [#2]' 'score: 60, if: [2], cases: [#3]'
    contains "$output" 'fails only one/t scores 60 here and 0 on Hydro'
}

@test "DMOJ: a failed batch without points ends the judging, unless it is last" {
    local batches=('- {points: 0, batched: [{in: 1.in, out: 1.out}]}'
        '- {points: 40, batched: [{in: 2.in, out: 2.out}]}' '- {points: 60, batched: [{in: 3.in, out: 3.out}]}')
    put_tests ''
    printf '%s\n' test_cases: "${batches[@]}" >box/init.yml
    run -0 scores dmoj {1,2,3}.in
    contains "$output" 'fails only sample/t scores 100 here and 0 on DMOJ'
    printf '%s\n' test_cases: "${batches[@]:1}" "${batches[0]}" >box/init.yml
    run -0 scores dmoj {1,2,3}.in
    contains "$output" 'passed: '
}

@test "HUSTOJ: a test without points in its name is worth 10" {
    put_tests ''
    local kind
    for kind in in out; do
        mv "box/1.$kind" "box/sample.$kind"
        mv "box/2.$kind" "box/a[40].$kind"
        mv "box/3.$kind" "box/b[60].$kind"
    done
    # shellcheck disable=SC2317 # `pack` calls it
    pack_fps() {
        echo "<?pushkit $(cat box/pushkit.json)?><fps><item><title>Box</title><description/>"
        echo '<time_limit unit="s">2</time_limit><memory_limit unit="mb">256</memory_limit>'
        for name in sample 'a[40]' 'b[60]'; do
            element test_input "name=\"$name\"" "box/$name.in"
            element test_output "name=\"$name\"" "box/$name.out"
        done
        echo '</item></fps>'
    }
    run -0 scores fps sample.in 'a[40].in' 'b[60].in'
    contains "$output" 'fails only sample/t scores 100 here and 90.9'
}

@test "a manifest without groups has no scores to compare" {
    fresh dmoj
    passes
    [ -z "$(said scores)" ]
}
