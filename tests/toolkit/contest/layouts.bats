#!/usr/bin/env bats
# The ways in which submissions arrive. Each file must be judged, or be listed with the reason.
load ../../support/common
load ../../support/judging
load ../../support/contest

BY_NAME="name: '(?<contestant>[^/]+)/(?<problem>[^/.]+)\\.'"

# in_two_files FOLDER: a right program whose start is neither first nor called main.
in_two_files() {
    put "$1/answer.py" 'ANSWER = 1'
    put "$1/solve.py" $'from answer import ANSWER\nprint(ANSWER)'
}

@test "a pattern reads a folder or an archive, and the archives in it" {
    new_contest best "{path: in, $BY_NAME}"
    right c/in/ann/A.sh c/in/bo/a.sh c/in/cy/homework/B.sh c/in/ann/Z.sh c/in/loose.sh
    wrong c/in/bo/B.sh
    in_two_files c/in/ann/B/src
    put c/in/ann/B/README.txt hello
    put c/in/ann/.DS_Store litter
    put c/in/dee/A.zip 'no zip'
    ln -s ../../right.sh c/in/dee/B.sh
    zip_up c/in/ann/B
    zip_up c/in/bo
    zip_up c/in/cy/homework
    for top in in in.zip; do
        [[ $top == in ]] || zip_up c/in
        sed -i "s/path: in,/path: $top,/" c/contest.yaml
        contest_pending
        holds '.submissions[] | [.path, .contestant, .problem, .verdict]' \
            "$top/ann/A.sh ann A AC" "$top/ann/B.zip/src ann B AC" "$top/bo.zip/B.sh bo B WA" \
            "$top/bo.zip/a.sh bo A AC" "$top/cy/homework.zip/B.sh cy B AC"
        unjudged_are "$top/ann/.DS_Store: it is a hidden file" \
            "$top/loose.sh: the 'name' pattern does not match it" \
            "$top/ann/B.zip/README.txt: its extension is that of no known language" \
            "$top/ann/Z.sh: no problem has the label 'Z'; the nearest is 'A'" \
            "$top/dee/A.zip: it is neither a zip, a tar, a 7z nor a rar" \
            "$top/dee/B.sh: it is a link or a special file"
        ranks_are '1 ann 2 0 200' '2 bo 1 0 100' '2 cy 1 0 100' '4 dee 0 0 0'
    done
}

@test "a folder in which the match ends is one program, unless its sources cannot be one" {
    new_contest last "{path: in, name: '^(?<contestant>[^/]+)/(?<problem>[^/]+)/'}"
    put c/in/ann/A/main.c $'#include "one.h"\nint main(void) { return !printf("%d", one()); }'
    put c/in/ann/A/one.c 'int one(void) { return 1; }'
    put c/in/ann/A/one.h $'#include <stdio.h>\nint one(void);'
    put c/in/bo/A/try9.py 'print(2)'
    put c/in/bo/A/try10.py 'print(1)'
    c_program c/in/cy/B/B.c ''
    c_program c/in/cy/B/brute.c 'abort();'
    run -0 contest
    contains "$output" 'they are taken in the order of their names'
    verdicts_are 'ann A AC' 'bo A WA' 'bo A AC' 'cy B AC'
    holds '.not_judged[].path' in/cy/B/brute.c
    holds '.standings | map(.score)' '100 100 100'
}

@test "one contestant's bad archive harms nobody else" {
    new_contest best "{path: in, $BY_NAME}"
    right c/in/ann/A.sh
    mkdir c/in/{bo,cy,dee}
    /usr/bin/python3 - <<'EOF'
import io, tarfile, zipfile
with zipfile.ZipFile("c/in/bo/A.zip", "w") as archive:
    archive.writestr("../../out.sh", "echo 1")
    archive.writestr("src\\main.sh", "echo 1")
with open("c/in/cy/A.tar", "wb") as archive:
    huge = tarfile.TarInfo("huge.sh")
    huge.size = 1 << 30
    archive.write(huge.tobuf() + bytes(10240))
inner = b"echo 1"
for name in ["a.sh"] + ["a.zip"] * 5:
    outer = io.BytesIO()
    with zipfile.ZipFile(outer, "w") as archive:
        archive.writestr(name, inner)
    inner = outer.getvalue()
open("c/in/dee/A.zip", "wb").write(inner)
EOF
    run -3 contest
    verdicts_are 'ann A AC' 'bo A AC'
    contains "$output" 'in/bo/A.zip/../../out.sh: its name leads out of the archive'
    contains "$output" 'in/cy/A.tar: the archive unpacks to too much'
    contains "$output" 'it lies within more than 4 archives'
}

@test "a name that is not UTF-8 is judged, and a pattern that matches nothing is an error" {
    new_contest best "{path: in, $BY_NAME}"
    right c/in/$'ren\xe9e'/A.sh
    run -0 contest
    contains "$output" 'not UTF-8'
    verdicts_are 'ren\xE9e A AC'
    mv c/in/*/A.sh c/in
    run -2 contest
    contains "$output" 'none of the files can be judged'
}

@test "Hydro's names give the time and the language" {
    new_contest icpc '{path: in.zip, layout: hydro}' 'start: 2026-03-14T10:00:00+01:00'
    at() { printf 'R%08x0123456789%06x' $((1773478800 + 60 * $1)) "$2"; }
    put "c/in/U7_P1001_$(at 30 2)_S1@100.cc.cc98o2" \
        $'#include <cstdio>\nint main() { std::printf("%d", __cplusplus == 199711); }'
    put "c/in/U7_P1001_$(at 30 1)_S2@37.5.py.py3" 'print(2)'
    right "c/in/U8_PB_$(at 5 3).upload.sh" "c/in/U8_P1002_$(at 6 4).sh"
    put "c/in/U9_P1001_$(at 7 5).hs" 'main = print 1'
    zip_up c/in
    contest_pending
    holds '.submissions[] | [.contestant, .problem, .language, .time, .verdict]' \
        '7 A python 0:30:00 WA' '7 A cpp98 0:30:00 AC' '8 B shell 0:05:00 AC'
    ranks_are '1 8 1 5 100' '2 7 1 50 100' '3 9 0 0 0'
    holds '.not_judged[].reason' "no problem has the label 'P1002'; the nearest is '1001'" \
        'its extension is that of no known language'
}

@test "CMS names the user in the path, in any order, or in a header" {
    new_contest last '{path: in, layout: cms}' 'start: 2026-03-14T10:00:00+01:00'
    wrong c/in/ann.lee/first/20260314T090500.9.first.sh
    right c/in/ann.lee/first/20260314T091000.10.first.sh c/in/11.bo.second.sh \
        c/in/cy_second_20260314T092000.sh c/in/12.first.sh c/in/eve/third/14.third.sh
    put c/in/13.first.py '"""
* user:  dee
* fname: D
* lname: D
* task:  first
* score: 100.0
* date:  2026-03-14 09:30:00.250000
"""
print(1)'
    contest_pending
    holds '.submissions[] | [.contestant, .problem, .time, .verdict]' 'bo B null AC' \
        'dee A 0:30:00.250 AC' 'ann.lee A 0:05:00 WA' 'ann.lee A 0:10:00 AC' 'cy B 0:20:00 AC'
    holds '.not_judged[] | [.contestant, .reason[:32]]' 'null its path names no user; export f' \
        "eve no problem has the label 'third'"
}

@test "LemonLime has a folder for each problem, or none" {
    new_contest last '{path: in, layout: lemonlime}'
    right c/in/source/张三/first/first.sh c/in/source/李四/second.sh c/in/source/李四/old/first.sh
    put c/in/source/张三/first/first.in 1
    contest_pending
    verdicts_are '张三 A AC' '李四 B AC'
    holds '.not_judged[].path' in/source/张三/first/first.in in/source/李四/old/first.sh
}

@test "Moodle's names find the roster, and tell namesakes apart" {
    new_contest best '{path: in.zip, layout: moodle}' 'roster: roster.csv'
    printf '%s\n' id,name '22,Ann Lee' '11,"Berg, Bo"' >c/roster.csv
    right 'c/in/Ann Lee_11_assignsubmission_file/A.sh' 'c/in/Bo Berg_22_assignsubmission_file_B.sh' \
        'c/in/Li Na_'{31,32}'_assignsubmission_file_/hw/B (1).sh'
    zip_up 'c/in/Li Na_31_assignsubmission_file_/hw'
    zip_up c/in
    contest
    verdicts_are '22 A AC' '11 B AC' 'Li Na_31 B AC' 'Li Na_32 B AC'
}

@test "Canvas's files of one student are one program where there is one problem" {
    new_contest best '{path: in, layout: canvas}' 'roster: roster.csv'
    sed -i 's/, {label: B, path: second}//' c/contest.yaml
    printf '%s\n' id,name 'a,Ann Lee' '502,Robert Berg' >c/roster.csv
    put c/in/leeann_501_9001_answer-1.py 'ANSWER = 1'
    put c/in/leeann_501_9002_solve.py $'import answer\nprint(answer.ANSWER)'
    right c/in/bergbo_LATE_502_9003_my_work.sh c/in/anon_x7Kq2_9004_a.sh
    run -0 contest
    contains "$output" 'marks 1 of 3 submissions as late; they count'
    verdicts_are 'anon_x7Kq2 A AC' 'bergbo A AC' 'a A AC'
    echo 'duration: 7d' >>c/contest.yaml
    contest
    holds '.standings[] | select(.problems.A.late == 1) | [.contestant, .score]' 'bergbo 0'
}

@test "a student's unit tests do not start the program, and a damaged archive is pending" {
    new_contest best '{path: in, layout: moodle}'
    put c/in/Ann_1_assignsubmission_file/A/A.py 'print(1)'
    put c/in/Ann_1_assignsubmission_file/A/test_a.py 'import A; assert False'
    put c/in/Bo_2_assignsubmission_file/A.zip 'cut short'
    contest_pending
    verdicts_are 'Ann A AC'
    holds '.standings[] | [.contestant, .problems.A.pending]' 'Ann 0' 'Bo 1'
}

clics_package() {
    allow_shell
    problem p/problems/one
    problem p/problems/two
    put p/problems.json '[{"id": "two", "label": "B", "ordinal": 10, "time_limit": 1.5},
        {"id": "one", "label": "A", "ordinal": 9}]'
    put p/teams.json '[{"id": "t1", "name": "Ones"}, {"id": 2, "name": "x", "display_name": "Twos"},
        {"id": "jury", "name": "Jury", "group_ids": ["staff"]}]'
    put p/groups.json '[{"id": "staff", "hidden": true}]'
    jq -n '[["t1", "one", "0:10:59.999"], ["t1", "one", "0:12:00.000"], ["2", "two", "0:03:00"],
        ["jury", "one", "0:00:01"], ["2", "one", "0:04:00"], ["2", "one", "1:00:00.001"]] |
        to_entries | map({id: "\(.key)", team_id: .value[0], problem_id: .value[1],
        contest_time: .value[2], language_id: "shell", files: [{filename: "files.zip"}]}) |
        .[2] += {language_id: "python3", entry_point: "solve.py"}' >p/submissions.json
    wrong p/submissions/0/files/a.txt
    right p/submissions/{1,3,5,77}/files/a.sh
    in_two_files p/submissions/2/files
    for folder in p/submissions/*/files; do zip_up "$folder"; done
}

@test "a CLICS package is a contest, as a folder or a zip" {
    clics_package
    put p/contest.yaml $'id: x\nname: Finals\nduration: 1:00:00\npenalty_time: 0:07:00'
    for CONTEST in p p.zip; do
        [[ $CONTEST == p ]] || zip -qr p.zip p
        contest_pending
        ranks_are '1 2 1 3 100' '2 t1 1 19 100'
        holds '[.name, .standings[0].name, .problems[].label, .problems[1].limits.time_ms]' \
            'Finals Twos A B 1500'
        holds '.submissions | map(.counts)' 'true true true false false'
        unjudged_are 'submissions/4/files.zip: cannot open it: No such file or directory' \
            'submissions/77: submissions.json does not list it'
    done
}

@test "DOMjudge's export has no contest.json, and may serve a contest.yaml" {
    clics_package
    CONTEST=p run -3 contest
    contains "$output" 'no contest.json'
    ranks_are '1 2 2 63 200' '2 t1 1 32 100'
    new_contest icpc '{path: ../p, layout: domjudge}' 'penalty: 5' 'duration: 1h'
    contest_pending
    ranks_are '1 2 1 3 100' '2 t1 1 17 100'
    echo 'roster: roster.csv' >>c/contest.yaml
    printf '%s\n' id t1 2 absent >c/roster.csv
    contest_pending
    ranks_are '1 2 1 3 100' '2 t1 1 17 100' '3 absent 0 0 0'
    put p/submissions.json '[{"id": "1",}]'
    run -2 contest
    contains "$output" 'submissions.json:1:13: '
}

@test "a CLICS package says who is ranked with whom, and what a rejection costs" {
    clics_package
    put p/submissions/4/a.c 'not C'
    put p/submissions/3/files.zip "$(<p/submissions/4/a.c)"
    jq '.[4].problem_id = "two" | .[4].contest_time = "0:01:00" | .[5].contest_time = "1:00:00"' p/submissions.json >moved
    mv moved p/submissions.json
    put p/contest.json '{"duration": "1:00:00", "main_scoreboard_group_id": "in"}'
    put p/groups.json '[{"id": "in"}, {"id": "guests", "name": "Guests", "sortorder": 1}]'
    put p/teams.json '[{"id": "t1", "group_ids": ["in"]}, {"id": 2, "group_ids": ["in", "guests"]}, {"id": "jury"}]'
    put p/judgement-types.json '[{"id": "CE", "penalty": true}, {"id": "WA", "penalty": false}]'
    CONTEST=p run -0 contest
    contains "$output" 'Guests, ranked apart:'
    ranks_are '1 t1 1 12 100' '1 2 1 23 100'
}

@test "LemonLime's own folder has the jury's files beside the contestants'" {
    new_contest last '{path: ., layout: lemonlime}'
    right c/data/first/std.sh c/source/ann/first/first.sh
    wrong c/source/ann/first/try/first.sh c/source/ann/first/first2.sh
    contest
    ranks_are '1 ann 1 0 100'
}
