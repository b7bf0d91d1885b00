#!/usr/bin/env bats
# DMOJ's problems.
# shellcheck disable=SC2016
load ../../../support/packages

@test "a DMOJ problem: batches, dependencies, an inner zip, and a failed case without points" {
    put p/init.yml 'archive: data.zip' 'test_cases:' '- {in: 1.in, out: 1.out, points: 0}' \
        '- {points: 20, batched: [{in: 2.in, out: 2.out}]}' \
        '- {points: 30, dependencies: [1], batched: [{in: 3.in, out: 3.out}]}' \
        '- {points: 50, in: 3.in, out: 3.out}'
    for n in 1 2 3; do pair $n.{in,out} $n; done
    zip -qm p/data.zip ./*.in ./*.out
    fails_on 1 not1.sh
    judge p right.sh not1.sh not2.sh
    [ "$(jq -c '[.submissions[].score]' results.json)" = '[100,0,50]' ]
    put p/2.out 0
    earns p not2.sh 'AC 100' # a file beside init.yml comes before one in the zip
}

@test "a DMOJ batch that depends on itself or on a later one is refused with its place" {
    pair p/1.{in,out} 1
    local batch='batched: [{in: 1.in, out: 1.out}]'
    put p/init.yml 'test_cases:' "- {dependencies: [1], $batch}"
    run -2 judge p right.sh
    contains "$output" "init.yml:2:18: 'dependencies' names earlier batches, but there is none"
    put p/init.yml 'test_cases:' "- {$batch}" "- {dependencies: [2], $batch}"
    run -2 judge p right.sh
    contains "$output" "init.yml:3:19:"
}

# cases LINE...: an init.yml over the tests 1 to 3, which it may call *1, *2 and *3.
cases() {
    for n in 1 2 3; do pair p/$n.{in,out} $n; done
    put p/init.yml 'meta: [&1 {in: 1.in, out: 1.out}, &2 {in: 2.in, out: 2.out}, &3 {in: 3.in, out: 3.out}]' "$@"
}

@test "DMOJ's points: inherited, on the cases of a batch, and rounded to a tenth" {
    cases 'points: 0.25' 'test_cases: [*1, *2, {batched: [{<<: *1, points: 20}, {<<: *3, points: 30}]}]'
    earns p not2.sh 'WA 20.2'
    [ "$(jq .max_score results.json)" = 30.5 ]
}

@test "DMOJ's pretests run first, stop the rest, and count among the batches" {
    cases 'pretest_test_cases: [{<<: *2, points: 5}]' 'test_cases: [{<<: *1, points: 100}]'
    earns p right.sh 'AC 100'
    earns p not2.sh 'WA 0'
    cases 'pretest_test_cases: [{points: 5, batched: [*2]}]' \
        'test_cases: [{points: 10, batched: [*1]}, {points: 20, dependencies: [1], batched: [*3]}]'
    earns p not2.sh 'WA 10'
}

@test "DMOJ finds cases and batches by their names, and misses no answer" {
    for n in 1.1 1.2 2 10-1; do pair "sum.$n".{in,out} "${n##*[.-]}"; done
    mkdir p && zip -qm p/t.zip sum.*
    put p/init.yml 'archive: t.zip' 'test_cases: {case_points: [50, 30, 20]}'
    earns p not2.sh 'WA 20'
    [ "$(jq -c '[.groups[] | .name, .points]' results.json)" = '["batch1",50,"case2",30,"batch2",20]' ]
    put p/init.yml 'archive: t.zip' "test_cases: {input_format: 'sum\.1\.(?P<case>\d)\.in', output_format: 'sum\.1\.(?P<case>\d)\.out'}"
    earns p not2.sh 'WA 1'
    put p/init.yml 'archive: t.zip'
    zip -qd p/t.zip sum.2.out
    refuses p 'the answer that goes with sum.2.in is missing'
}

@test "DMOJ evens out line ends unless the data is binary, and a case may lack a file" {
    put p/init.yml 'checker: identical' 'test_cases:' '- {in: cr, out: crlf}' '- {}' \
        '- {in: cr, out: crlf, binary_data: yes}'
    printf '1\r2' >p/cr && printf '1\r\n2\r\n' >p/crlf
    judge p right.sh
    [ "$(test_verdicts)" = 'AC AC WA' ]
}

@test "each of DMOJ's built-in checkers" {
    put p/init.yml 'test_cases:'
    local count=0 wanted=()
    # compares CHECKER ANSWER OUTPUT VERDICT
    compares() {
        count=$((count + 1)) wanted+=("$4")
        printf '%b' "$3" >p/$count.in && printf '%b' "$2" >p/$count.out
        echo "- {in: $count.in, out: $count.out, binary_data: true, checker: $1}" >>p/init.yml
    }
    compares floats '1000 x\n' '\n1_000.0009 x' AC
    compares floats '1\n2\n' '1\n \n2\n' WA
    compares floats 'nan' 'nan' WA
    compares floatsabs '1000' '1000.0009' WA
    compares '{name: floatsrel, args: {precision: 1}}' '0.01' '0.02' WA
    compares easy 'Listen' 'si lent' AC
    compares rstripped 'a\nb\n' 'a \nb\n' AC
    compares rstripped 'a\nb\n' 'a\nb' WA
    compares '{name: rstripped, args: {filter_new_line: true}}' 'a\nb\n' 'a\n\nb' AC
    compares sorted '1 2\n3\n' '3\n1  2\n' AC
    compares sorted '1 2\n3\n' '2 1\n3\n' WA
    compares unordered '1 2\n3\n' '3 2 1' AC
    compares linecount 'a\nb\n' ' a\nx\n' WA
    compares '{name: linematches, args: {point_distribution: [1, 9]}}' 'a\nb\n' 'a\nx\n' AC
    earns p right.sh 'WA 6.6'
    [ "$(test_verdicts)" = "${wanted[*]}" ]
}

@test "DMOJ's linecount pays a crash, and nothing in a batch that it cuts short" {
    put p/init.yml 'checker: linecount' 'points: 10' 'in: in' 'out: out' \
        'test_cases: [{}, {batched: [{}, {}]}]'
    put p/in a x && put p/out a b && put crash.sh 'cat; exit 1'
    earns p crash.sh 'RE 5'
}

@test "DMOJ's bridged checkers of each type" {
    bridged() { cases "checker: {name: bridged, args: {files: c.sh, $1}}" 'test_cases: [{<<: *1, points: 12}]' && put p/c.sh "$2"; }
    bridged 'type: testlib' 'echo points 5 >&2; exit 7'
    earns p right.sh 'AC 5'
    bridged 'type: testlib' 'echo points 0.5 >&2; exit 7'
    run -3 judge p right.sh
    contains "$output" "DMOJ needs a line such as 'points 5'"
    bridged 'type: coci' 'echo partial 1/3 >&2; exit 7'
    earns p right.sh 'AC 4'
    bridged 'type: peg' 'cmp -s $1 $2 && printf "1\n4\n"; exit 1'
    earns p right.sh 'AC 3'
    bridged "args_format_string: '\"a b\" {output_file}'" '[ "$1" = "a b" ] && grep -q 1 $2'
    earns p right.sh 'AC 12'
}

@test "a DMOJ checker in Python gets its case and its arguments, and a failure's points end with its batch" {
    put p/c.py 'from dmoj.result import CheckerResult' 'from dmoj.checkers import standard' \
        'def check(got, wanted, judge_input, point_value, case_position, share, submission_source, **more):' \
        '    if int(got) == 7: return None' \
        '    if standard.check(got, judge_input, **more): return True' \
        '    return CheckerResult(False, point_value * share + case_position, "near")'
    local checker='checker: {name: c.py, args: {share: 0.25}}'
    cases "$checker" 'test_cases: [{batched: [*1, *2], points: 8}]'
    earns p right.sh 'AC 8'
    earns p not2.sh 'WA 3'
    gets not2.sh WA near
    cases "$checker" 'test_cases: [{batched: [*2, *1], points: 8}]'
    earns p not2.sh 'WA 0'
    put seven.sh 'echo 7'
    run -3 judge p seven.sh
    gets seven.sh JE 'DMOJ needs True or False'
}

@test "a DMOJ grader in Python may be an interactive one" {
    put p/j.py 'from dmoj.graders.interactive import InteractiveGrader' \
        'class Grader(InteractiveGrader):' '    def interact(self, case, interactor):' \
        '        print("not for the program")' '        interactor.writeln(int(case.input_data()))' \
        '        return interactor.readint(1, 9) == int(case.output_data())'
    cases 'custom_judge: j.py' 'test_cases: [*1, *2]'
    earns p not2.sh 'WA 1'
    gets not2.sh WA "expected int from 1 to 9, found '0'"
    put mute.sh true
    earns p mute.sh 'WA 0'
}

@test "DMOJ's signature grader, and links to the standard streams" {
    cases 'signature_grader: {entry: entry.c, header: f.h}' 'symlinks: {data.in: /dev/stdin}' 'test_cases: [*2]'
    put p/f.h 'int f(int);'
    put p/entry.c '#include <stdio.h>' '#include "f.h"' \
        'int main(void) { int n; fscanf(fopen("data.in", "r"), "%d", &n); printf("%d", f(n)); }'
    put f.c '#ifdef SIGNATURE_GRADER' 'int f(int n) { return n; }' '#endif' 'int main(void) { return 1; }'
    judge p f.c right.sh
    scores f.c 'AC 1'
    contains "$(result_of right.sh '.verdict + .message')" 'CEthe problem has no grader for'
}

@test "what pushkit cannot do as DMOJ does is refused by name" {
    cases && put p/init.yml '' && refuses p 'init.yml is empty'
    put p/j.py 'from dmoj.graders.standard import StandardGrader'
    cases 'test_cases: [*1]' 'custom_judge: j.py' && refuses p "j.py has 'dmoj.graders.standard'"
    cases 'test_cases: []' 'pretest_test_cases: [*1]' && refuses p 'no test but the pretests'
    cases 'test_cases: [*1]' 'points+: 2 * 3' && refuses p 'settings that Python code computes'
    cases 'test_cases: [{batched: [{<<: *1, points: 0}, *2]}]' && refuses p 'only some cases have no points'
    put p/c.py 'def check(got, wanted, submission_source, **more):' '    return len(submission_source) < 9'
    cases 'test_cases: [*1]' 'checker: c.py' && refuses p "c.py has 'submission_source'"
    earns p right.sh 'AC 1' --float-tolerance 1e-6
}

@test "a DMOJ generator makes the files that a case does not name" {
    cases 'generator: gen.sh' 'test_cases: [*1, {generator_args: [2], points: 5}, {generator_args: [3], out: 3.out}]'
    put p/gen.sh 'echo $1; echo $1 >&2'
    earns p not2.sh 'WA 2'
}

@test "DMOJ's wall_time_factor lets a program sleep for longer" {
    pair p/1.{in,out} 1
    put p/init.yml 'time_limit: 0.2' 'wall_time_factor: 100' 'test_cases: [{in: 1.in, out: 1.out}]'
    put nap.sh 'sleep 1.5; cat'
    earns p nap.sh 'AC 1'
}

@test "under DMOJ's nobigmath a Java program fails once it uses a big number" {
    command -v javac >/dev/null || skip "no Java"
    pair p/1.{in,out} 1 && pair p/2.{in,out} 2
    put p/init.yml 'hints: [nobigmath]' 'test_cases: [{in: 1.in, out: 1.out}, {in: 2.in, out: 2.out}]'
    put Main.java 'class Main { public static void main(String[] words) throws Exception {' \
        'int n = System.in.read() - 48; System.out.println(n == 1 ? n : java.math.BigInteger.TWO.intValue()); } }'
    earns p Main.java 'RE 1' --time-limit 20s
    gets Main.java RE 'the problem does not allow BigInteger'
}
