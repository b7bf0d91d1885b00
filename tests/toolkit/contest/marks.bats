#!/usr/bin/env bats
# Marks that can be signed: points for plain tests, the jury's decisions, and the gradebook.
load ../../support/common
load ../../support/judging
load ../../support/contest

# class RULES SUBMISSIONS PROBLEMS [LINE...]: the folder c. Its tests t/small/1, t/large/2 and
# t/large/3 each have their number as input and answer.
class() {
    allow_shell
    for test in small/1 large/2 large/3; do
        put "c/t/$test.in" "${test#*/}"
        put "c/t/$test.ans" "${test#*/}"
    done
    printf '%s\n' 'format: 1' "rules: $1" "submissions: $2" "problems: [$3]" "${@:4}" >c/contest.yaml
    # shellcheck disable=SC2016
    put c/all.sh 'read -r n; echo "$n"'
    put c/small.sh 'echo 1'
}

decide() {
    sed -i '/^decisions/,$d' c/contest.yaml
    { echo decisions: && printf '  - %s\n' "$@"; } >>c/contest.yaml
}

SUBTASKS='{label: A, path: t, subtasks: {small: 30, large: 70}}'

@test "plain tests score by test or by subfolder, are scaled, and may use named files" {
    class best '{list: list.csv}' "$SUBTASKS, {label: B, path: t, scoring: tests, points: 6},
        {label: C, path: t, input_file: c.in, output_file: c.out, points: 0.5}"
    # shellcheck disable=SC2016
    put c/files.sh 'read -r n <c.in; echo "$n" >c.out'
    list ann,A,,small.sh ann,B,,small.sh ann,C,,files.sh bo,C,,all.sh
    contest
    holds '.standings[] | [.score, .problems[].score]' '32.5 30 2 0.5' '0 0 0 0'
    holds '.problems | map(.points)' '100 6 0.5'
}

@test "decisions settle what is pending, show in each report, and survive a merge" {
    class best '{list: list.csv}' "$SUBTASKS" 'duration: 1h'
    put c/a.js x
    put c/notes.docx x
    cp c/all.sh c/late.sh
    cp c/small.sh c/appeal.sh
    list t1,A,0:01:00,notes.docx t2,A,1:29:00,late.sh t3,A,0:01:00,all.sh t4,A,0:01:00,small.sh \
        t5,A,0:01:00,a.js t6,A,0:01:00,appeal.sh t7,Z,0:01:00,./all.sh T-4,A,0:02:00,small.sh
    contest_pending --csv out.csv
    grep -q '"t5",0,0,,,"not final, A is pending"' out.csv
    decide '{file: notes.docx, ignored: true}' '{contestant: T2, extra_time: 30m, reason: power cut}' \
        '{contestant: t3, disqualified: true, reason: phone}' '{contestant: t4, problem: a, score: 40}' \
        '{file: a.js, score: 55}' '{file: .\appeal.sh, verdict: AC}' \
        '{file: all.sh, contestant: t7, problem: A}' '{contestant: T-4, is: t4}'
    run -0 contest --csv out.csv
    contains "$output" 'T2: 0:30:00 of extra time: power cut'
    ranks_are '1 t2 1 0 100' '1 t6 1 0 100' '1 t7 1 0 100' '4 t5 0 0 55' '5 t4 0 0 40' '6 t1 0 0 0'
    grep -q '^,"t3","t3",,,,,"disqualified: phone"' out.csv
    grep -q '"t2",1,0,100,100,"0:30:00 of extra time: power cut"' out.csv
    holds '.submissions[] | select(.judged) | [.verdict, .score, .judged.score]' 'AC 100 30'
    mv results.json old.json
    sed -i /appeal/d c/contest.yaml
    contest old.json --since old.json
    holds '.changed[] | [.path, .was_score, .now_score]' 'appeal.sh 100 30'
}

@test "a decision that matches nothing is an error, and a column that is not used is named" {
    class best '{list: list.csv}' "$SUBTASKS"
    printf '%s\n' team,problem,file,points ann,A,all.sh,5 >c/list.csv
    while IFS='|' read -r decision message; do
        decide "$decision"
        run -2 contest
        [[ $output == *contest.yaml:6:*"$message"* ]]
    done <<'EOF'
{file: al.sh, ignored: true}|the nearest is 'all.sh'
{file: all.sh, contestant: bo, verdict: WA}|'bo' names no one contestant
{contestant: anne, disqualified: true}|the nearest is 'ann'
{contestant: ann, extra_time: 1h}|needs the contest's 'end'
{contestant: ann, problem: B, score: 1}|no problem has the label 'B'
{contestant: ann, problem: A, score: 400}|worth only 100
{contestant: bo, is: ann}|no submission bears the name 'bo'
{contestant: ann}|this decides nothing
{file: all.sh, verdict: JE}|AC, WA
EOF
    sed -i '/^decisions/,$d' c/contest.yaml
    run -0 contest
    contains "$output" "these columns are not used: 'points'"
}

@test "standings are not final while an accepted program of the jury's fails" {
    class best '{list: list.csv}' '{label: A, path: p}'
    put c/p/problem.yaml 'name: P'
    put c/p/data/secret/1.in 1
    put c/p/data/secret/1.ans 2
    put c/p/submissions/accepted/a.sh 'echo 1'
    list ann,A,,all.sh
    contest_pending
    local reason="problem A: an accepted program of the jury's fails"
    holds '.not_final[].reason' "$reason: accepted/a.sh gets WA (secret/1: line 1: expected '2', found '1')"
    contest_pending --reveal none
    holds '.not_final[].reason' "$reason"
}

@test "Moodle's worksheet comes back with its marks, and with nothing else changed" {
    class last '{path: in, layout: moodle}' "$SUBTASKS" 'roster: sheet.csv' 'end: 2026-11-01 00:00 Europe/Berlin'
    sheet() {
        printf '\xEF\xBB\xBFIdentifier,"Full name",Status,Grade,"Maximum Grade","Last modified (submission)"\r\n'
        printf '"Participant %s","%s",%s,%s,"7,50","%s"\r\n' 1 'Li Na' Submitted "$1" - 2 'Li Na' Submitted "$2" \
            'Saturday, 31 October 2026, 11:59 PM' 3 Bo Submitted "$3" 'Sunday, 1 November 2026, 12:00 AM' \
            4 Cy Submitted '' - 5 Dee 'No submission' "$4" - 6 Eve Submitted '' - 7 Flo 'No submission' 3 -
    }
    sheet '' '' '' '' >c/sheet.csv
    put 'c/in/Li Na_1_assignsubmission_file/a.sh' "$(<c/all.sh)"
    right 'c/in/Li Na_2_assignsubmission_file/a.sh' c/in/Bo_3_assignsubmission_file/a.sh
    put c/in/Cy_4_assignsubmission_file/a.pdf x
    run -3 contest --gradebook marks.csv
    contains "$output" 'no mark for Cy: something of theirs is pending'
    cmp marks.csv <(sheet '"7,5"' '"2,25"' 0 0)
    run -3 contest --gradebook marks.csv
    run -2 contest --gradebook c/sheet.csv
}

@test "an extension in Moodle waits for extra time, and the CSV says which problem came late" {
    class last '{path: in, layout: moodle}' "$SUBTASKS" 'roster: sheet.csv' 'end: 2026-11-01 00:00 UTC'
    printf '%s\n' 'Identifier,Full name,Status,Grade,Last modified (submission)' \
        'Participant 1,Al,Submitted - Extension granted until: 6 November,,2026-11-03 10:00' \
        'Participant 2,Bo,Submitted - 2 days late,,2026-11-03 10:00' >c/sheet.csv
    right c/in/Al_1_assignsubmission_file/a.sh c/in/Bo_2_assignsubmission_file/a.sh
    run -3 contest --gradebook marks.csv --csv all.csv
    contains "$output" "Moodle has granted an extension; give 'Participant 1' that much 'extra_time'"
    [[ $(cut -d, -f4 marks.csv | xargs -d '\n') == 'Grade  0' ]]
    grep -q '"Bo".*A came late' all.csv
    decide '{contestant: Al, extra_time: 5d}'
    contest
    holds '.standings[].score' 30 0
}

@test "Canvas's gradebook gets its marks in the assignment's column" {
    class last '{path: in, layout: canvas}' "$SUBTASKS" 'roster: book.csv'
    book() {
        printf '%s\n' 'Student,ID,SIS Login ID,Section,Quiz (5),HW 1 (77),Current Score' ',,,,,Manual Posting,' \
            '    Points Possible,,,,5.00,20.00,(read only)' "\"Aa, One\",501,s1,S,4.00,$1,80" \
            '"Bb, Two",502,s2,S,,EX,' "\"Cc, Three\",503,s3,S$2"
    }
    book 1.00 '' >c/book.csv
    right c/in/aaone_501_9001_a.sh c/in/bbtwo_502_9002_a.sh
    run -2 contest --gradebook marks.csv
    contains "$output" "give one of 'Quiz (5)', 'HW 1 (77)' as 'assignment'"
    echo 'assignment: hw 1' >>c/contest.yaml
    contest --gradebook marks.csv
    cmp marks.csv <(book 6 ,,0)
    right c/in/2024_504_9003_a.sh
    run -0 contest --gradebook marks.csv
    contains "$output" "'2024' is not on the roster"
    cmp marks.csv <(book 6 '')
}

@test "a project's includes and imports are mended, and one that does not link is pending" {
    class last "{path: in, name: '(?<contestant>[^/]+)/(?<problem>[^/.]+)\\.'}" "$SUBTASKS"
    put c/in/ann/A/src/main.c $'#include <io.h>\n#include "..\\Lib\\ECHO.c"\nint main(void) { echo(); }'
    put c/in/ann/A/include/io.h $'#include <stdio.h>\nint next(void);'
    put c/in/ann/A/lib/echo.c 'void echo(void) { printf("%d", next()); }'
    put c/in/ann/A/src/io.c $'#include "io.h"\nint next(void) { return getchar() - 48; }'
    put c/in/ann/old/A.c 'int main(void) {}'
    put c/in/cy/A/src/go.py $'from src.io2 import n\nimport near\nprint(n)'
    put c/in/cy/A/src/io2.py 'n = input()'
    put c/in/cy/A/src/near.py ''
    put c/in/bo/A.c 'int main(void) { return macro(); }'
    put c/in/bo/odd.c $'#define F(name) int name(void)\nF(macro) { return 0; }'
    run -3 contest
    contains "$output" 'in/bo/A.c: the sources that were taken for its program do not link'
    holds '.standings[] | [.contestant, .score, .pending]' 'ann 100 false' 'cy 100 false' 'bo 0 true'
}

@test "a program that fails is pending while another file may have been meant" {
    class last '{path: in, layout: moodle}' "$SUBTASKS"
    put c/in/ann_1_assignsubmission_file/A.sh cat
    put c/in/bo_2_assignsubmission_file/A.sh 'echo 1'
    for folder in c/in/*; do put "$folder/A_final.sh" 'cat # at last'; done
    put c/in/cy_3_assignsubmission_file/echo/__main__.py 'from .core import n; print(n)'
    put c/in/cy_3_assignsubmission_file/echo/core.py 'n = input()'
    run -3 contest
    contains "$output" 'A.sh: it does not solve the problem, and in/bo_2_assignsubmission_file/A_final.sh may be'
    holds '.standings[] | [.contestant, .score, .pending]' 'ann 100 false' 'cy 100 false' 'bo 0 true'

    echo 'decisions: [{file: in/bo_2_assignsubmission_file/A_final.sh, problem: A}]' >>c/contest.yaml
    contest
    holds '.standings[].score' 100 100 100
}

@test "Python that is judged in two ways is told of, and can be made alike" {
    class best '{list: list.csv}' '{label: A, path: t}, {label: B, path: maze}'
    problem c/maze
    put c/a.py 'print(1)'
    list ann,A,,a.py ann,B,,a.py
    run -0 contest
    contains "$output" 'on problem A as python with 1 x the time limit, and on B as python with 3 x'
    printf '%s\n' 'time_factors: true' 'languages: [python]' >>c/contest.yaml
    run -0 contest
    [[ $output != *'two ways'* ]]
    holds '.submissions[0].time_limit_ms' 6000
}

@test "under ioi, each test's best output counts" {
    allow_shell
    put c/o/problem.yaml $'problem_format_version: 2025-09\nname: O\ntype: [scoring, submit-answer]\nlimits: {time_limit: 1}'
    for test in 0 1; do
        put c/o/data/secret/$test.in $test
        put c/o/data/secret/$test.ans $test
    done
    printf '%s\n' 'format: 1' 'rules: ioi' 'problems: [{label: A, path: o}]' 'submissions: {list: list.csv}' >c/contest.yaml
    put c/first/out/0.out 0
    put c/first/out/1.out 7
    put c/first/out/old/1.out 1
    zip_up c/first
    put c/1.out 1
    right c/a.sh
    list ann,A,0:01:00,first.zip ann,A,0:02:00,1.out bo,A,0:01:00,first.zip cy,A,0:01:00,a.sh
    contest_pending
    holds '.standings[] | [.contestant, .score, .pending]' 'ann 100 false' 'bo 50 false' 'cy 0 true'
    holds '.copies[]'
}

@test "a grader that is handed back is not taken for the program" {
    put c/g/task.yaml $'name: g\ntitle: G\nn_input: 1\ntime_limit: 1\nmemory_limit: 64\ninfile: ""\noutfile: ""'
    put c/g/input/input0.txt 1
    put c/g/output/output0.txt 1
    put c/g/sol/grader.c $'#include <stdio.h>\nint f(void);\nint main(void) { printf("%d\\n", f()); }'
    printf '%s\n' 'format: 1' 'rules: last' 'problems: [{label: g, path: g}]' 'submissions: {path: in, layout: lemonlime}' >c/contest.yaml
    put c/in/ann/g/mine.c 'int f(void) { return 1; }'
    cp c/g/sol/grader.c c/in/ann/g/grader.c
    cp c/g/sol/grader.c c/in/ann/g/driver.c
    contest
    holds '.submissions[] | [.path, .score]' 'in/ann/g/mine.c 100'
}

@test "the manual's decisions and class fit the schema" {
    # shellcheck disable=SC2016 # the backquotes are Markdown
    sed -n '/^## Settle/,/^## Send/{/^```yaml$/,/^```$/{/^```/!p}}' "$ROOT/docs/contest.md" >contest.yaml
    /usr/bin/python3 -c 'import json, sys, jsonschema, yaml
jsonschema.validate(yaml.safe_load(open("contest.yaml")), json.load(open(sys.argv[1])))' "$ROOT/docs/contest.schema.json"
}

@test "tests that lie among the submissions are not named as files that were not judged" {
    class last '{path: ., layout: lemonlime}' "$SUBTASKS"
    right c/source/ann/A/A.sh
    contest --reveal none
    holds '.not_judged[].path | select(startswith("./t"))' ./t/large ./t/small
}
