#!/usr/bin/env bats
# No package that judges differently is written in silence. Also sets of problems.
load helpers

@test "a limit that the judge would lower is refused, or said when it is allowed" {
    kattis echo
    run -2 pushkit package echo --format hydro --time-limit 30s --memory-limit 1GiB -o out.zip
    contains "$output" '- the memory limit is lowered from 1024 MiB'
    contains "$output" '- the time limit is lowered from 30 s to 20 s'
    contains "$output" 'These formats can: icpc, '
    [[ ! -e out.zip ]]
    run -0 pushkit package echo --format hydro --time-limit 30s --allow-differences -o out.zip
    contains "$output" 'hydro: wrote out.zip (3 tests), which judges differently'
    contains "$output" 'differs: the time limit is lowered from 30 s to 20 s'
    contains "$(unzip -p out.zip echo/testdata/config.yaml)" 'time: 20000ms'
}

@test "Hydro gets the true limits if its own will be raised, and its own memory where none is stated" {
    kattis echo
    run -0 pushkit package echo --format hydro --time-limit 30s --memory-limit 1GiB --hydro-raised-limits -o out.zip
    contains "$output" 'raise total_time_limit to 180, memoryMax to 1024m'
    contains "$(unzip -p out.zip echo/testdata/config.yaml)" $'time: 30000ms\nmemory: 1024m'
    sed -i /limits/d echo/problem.yaml
    run -0 pushkit package echo --format hydro -o out.zip
    contains "$output" 'note: the memory limit is lowered from 2048 MiB'
}

@test "scoring that subtasks cannot restate is refused with an example" {
    subtasks echo
    put echo/data/secret/testdata.yaml 'on_reject: continue' 'grader_flags: max accept_if_any_accepted'
    run -2 pushkit package echo --format dmoj -o out.zip
    contains "$output" 'a program that fails only secret/g1/a scores 75 here and 0 on DMOJ'
}

@test "the proof finds a checker that works otherwise once it is adapted" {
    kattis echo 'validation: custom'
    # It opens its feedback in a way that the adapter does not see, and fails if it cannot.
    put echo/output_validators/v.c '#include <fcntl.h>' '#include <stdio.h>' \
        'int main(int argc, char **argv) {' \
        '    int want, got; char path[999];' \
        '    if (fscanf(fopen(argv[2], "r"), "%d", &want) != 1) return 1;' \
        '    if (scanf("%9d", &got) == 1 && got == want) return 42;' \
        '    sprintf(path, "%s/judgemessage.txt", argv[3]);' \
        '    return open(path, O_WRONLY | O_CREAT, 0600) < 0 ? 1 : 43;' '}'
    run -2 pushkit package echo --format dmoj -o out.zip
    contains "$output" 'gets WA here and JE on DMOJ'
    [[ ! -e out.zip ]]
}

@test "the proof builds the checker as the judge would" {
    kattis echo 'validation: custom'
    put echo/output_validators/v.c '#include <stdio.h>' \
        'int main(int argc, char **argv) {' \
        '    typeof(argc) want, got;' \
        '    return fscanf(fopen(argv[2], "r"), "%d", &want) == 1 && scanf("%9d", &got) == 1 && got == want ? 42 : 43;' '}'
    run -2 pushkit package echo --format hydro -o out.zip
    contains "$output" 'gets AC here and JE on Hydro'
    pushkit package echo --format domjudge -o out.zip
}

@test "the proof finds a program of the jury's that only the source would accept" {
    kattis echo
    put echo/submissions/accepted/macro.c '#include <stdio.h>' 'int main(void) {' '#ifndef EVAL' \
        '    int n; if (scanf("%d", &n)) printf("%d\n", n);' '#endif' '}'
    run -2 pushkit package echo --format cms -o out.zip
    contains "$output" 'accepted/macro.c gets AC here and WA on CMS'
}

@test "a program whose score varies by itself is no cause to refuse" {
    subtasks echo 'validation: custom score'
    rm -r echo/submissions/*
    put echo/output_validators/v.c '#include <stdio.h>' 'int main(int argc, char **argv) {' \
        '    int got; char path[999];' '    if (scanf("%9d", &got) != 1 || got < 0) return 43;' \
        '    sprintf(path, "%s/score.txt", argv[3]);' \
        '    return fprintf(fopen(path, "w"), "%f\n", 1 + got % 24000 / 1e3), 42;' '}'
    put echo/submissions/partially_accepted/lots.c '#include <stdio.h>' '#include <sys/random.h>' \
        'int main(void) { unsigned n; getrandom(&n, sizeof n, 0); printf("%u\n", n % 24000); }'
    run -0 pushkit package echo --format icpc-2025 -o out.zip
    contains "$output" 'partially_accepted/lots.c'
    [[ -e out.zip ]]
}

@test "a proof that saw nothing right says so" {
    kattis echo 'validation: custom'
    rm -r echo/submissions
    put echo/output_validators/v.c 'int main(void) { return 43; }'
    run -0 pushkit package echo --format domjudge -o out.zip
    contains "$output" 'nothing that was tried is right even here'
}

@test "a problem that lacks an answer is not packaged" {
    kattis echo
    rm echo/data/secret/b.ans
    run -2 pushkit package echo --format plain -o out.zip
    contains "$output" 'secret/b'
    [[ ! -e out.zip ]]
}

@test "a folder of problems is packaged whole, and again, and one refusal spares the others" {
    kattis set/one
    kattis set/two
    put set/problems.yaml "# None yet."
    for _ in 1 2; do
        run -0 pushkit package set --format domjudge
        [[ $(cd set/build/packages/domjudge && echo *) == 'one.zip problems.yaml two.zip' ]]
    done
    contains "$(<set/build/packages/domjudge/problems.yaml)" $'- id: "two"\n  label: "B"'
    subtasks set/a-scored
    run -2 pushkit package set --format domjudge -o out
    contains "$output" 'set/a-scored: domjudge: cannot hold the problem'
    [[ $(cd out && echo *) == 'one.zip two.zip' ]]
    kattis set/more/one
    kattis set/more/three
    run -2 pushkit package set --format domjudge --pass-fail -o out
    contains "$output" 'another problem is packaged as out/one.zip'
}

@test "a set keeps its own order, labels, colours and contest.yaml" {
    for name in one two three; do kattis set/$name && rm -r set/$name/submissions; done
    put set/problems.yaml "- {id: two, label: A, rgb: '#ff0000'}" '- {id: gone, label: Q}' '- {id: one, label: C}'
    put set/contest.yaml 'id: cup' 'name: Cup' 'start_time: 2026-03-14T10:00:00Z' 'duration: 5:00:00'
    run -0 pushkit package set --format domjudge -o out
    contains "$output" "the problem 'gone', which is not there"
    [[ $(grep -v 'name:\|^#' out/problems.yaml | xargs) == '- id: two label: A rgb: #ff0000 - id: one label: C - id: three label: B' ]]
    tail -n +2 out/contest.yaml | cmp - set/contest.yaml
    echo '- {id: three, label: C}' >>set/problems.yaml
    run -2 pushkit package set --format domjudge -o out
    contains "$output" 'problems.yaml:4'
}

@test "attachments whose names would clash are all kept" {
    kattis echo
    rm -r echo/submissions
    for name in c/main.txt py/main.txt 甲.txt 乙.txt; do put "echo/attachments/$name" "$name"; done
    run -0 pushkit package echo --format domjudge -o out.zip
    contains "$output" 'the attachment main.txt is named 2-main.txt'
    [[ $(unzip -p out.zip 'attachments/*' | wc -l) == 4 ]]
}

@test "a contest gets DOMjudge's files, and its own contest.yaml is safe" {
    kattis cup/echo
    put cup/contest.yaml 'format: 1' 'name: The Cup' 'rules: icpc' 'start: 2026-03-14T10:00:00+01:00' \
        'duration: 90m' 'problems: [{label: X, path: echo, time_limit: 3s}]'
    pushkit package cup --format domjudge -o out
    contains "$(<out/contest.yaml)" $'start_time: "2026-03-14T10:00:00+01:00"\nduration: "1:30:00"'
    contains "$(<out/problems.yaml)" 'label: "X"'
    contains "$(unzip -p out/echo.zip domjudge-problem.ini)" 'timelimit = 3'
    run -2 pushkit package cup --format domjudge -o cup
    grep 'format: 1' cup/contest.yaml
}
