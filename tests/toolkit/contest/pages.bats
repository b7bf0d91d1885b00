#!/usr/bin/env bats
# The standings page and the feedback pages.
load ../../support/common
load ../../support/judging
load ../../support/contest
load ../../support/browser

class() {
    new_contest icpc '{list: list.csv}' 'roster: roster.csv' "name: '$MARKUP'" \
        'decisions: [{file: broken.c, ignored: true}]'
    printf '%s\n' id,name "ann,$MARKUP" '../b o,Bartholomew' cy,Cyril >c/roster.csv
    put c/first/problem.yaml 'format: 1
variant: push
groups:
  - {name: sample, tests: [{name: shown, grid: SBT}]}
  - {name: secret, tests: [{name: one, grid: SB.T}, {name: two, grid: SB..T}]}'
    # shellcheck disable=SC2016
    put c/spy.sh 'read -r width _; [ "$width" = 3 ] && echo 1 && exit
echo "leak$width"; echo "leak$width" >&2; exit 77'
    list ann,A,0:01:00,wrong.sh ann,A,0:02:00,spy.sh '../b o,B,0:03:00,right.sh' '../b o,Z,0:04:00,broken.c'
}

# data_of PAGE: all that it holds, unpacked.
data_of() {
    /usr/bin/python3 -c 'import base64, json, re, sys, zlib
data = json.loads(re.search(r"id=\"data\">(.*?)</script>", open(sys.argv[1]).read())[1])
for problem in data["problems"]:
    if "results" in problem:
        problem["results"] = json.loads(zlib.decompress(base64.b64decode(problem["results"])))
print(json.dumps(data))' "$1"
}

@test "feedback holds the contestant's own results, and nothing of a secret test" {
    class
    contest --all --feedback pages --html jury.html
    [[ $(ls -A pages) == $'%2E.%2Fb o.html\nann.html\ncy.html' ]]
    data_of jury.html | grep -q 'leak4.*leak5'
    data_of pages/ann.html >data
    run -1 grep -E 'leak|77|Bartholomew|Cyril|right.sh|broken' data
    [[ $(jq -c '[has("notice"), .problems[0].results.submissions[1].tests[1:]]' data) == \
        '[false,[["RE"],["RE"]]]' ]]
    [[ $(jq -c '.problems[0].results.tests' data) == '["sample/shown","test #2","test #3"]' ]]
    [[ $(jq '.problems[0].results.failures | length' data) == 1 ]]
    data_of pages/%2E*.html | grep -q broken.c

    contest --all --feedback pages --reveal first --html jury.html
    data_of jury.html | grep -q 'leak4.*leak5'
    data_of pages/ann.html >data
    grep -q leak4 data
    run -1 grep leak5 data results.json
    contains "$(jq .notice data)" 'for you alone'

    contest --part 1/1 --reveal none && mv results.json part.json
    contest part.json
}

@test "a cell opens its submissions and then the failure, on a phone too" {
    class
    contest --html jury.html --feedback pages
    browse jury.html size 375x667 wait .standings text h1 count img count .secrets \
        print 'document.documentElement.scrollWidth <= innerWidth' \
        click 'a[href="#ann/A"]' wait .entries text 'tbody .badge' \
        click '.entries tr:last-child td a' wait .board print document.title \
        go '..%2Fb%20o/B' click '.entries a' wait .tests text h1 go ann/A/3 text h1
    printed "$MARKUP" 0 1 true WA RE 'RE on secret/one · spy.sh' right.sh 'No such view'

    # The address that the jury's page gave still holds once an earlier submission is added.
    key=$(data_of jury.html | jq -r '.entries[] | select(.path == "spy.sh").key')
    echo ann,A,0:00:30,right.sh >>c/list.csv
    contest --feedback pages
    browse pages/ann.html wait tbody count .secrets go "ann/A/$key/test-2" text 'h1, .message' count .board
    printed 0 spy.sh 'This test is secret, so only its verdict is shown.' 0
}

# A round under the IOI's rules, in which Zoë earns each subtask with another program, and is late
# with the one that earns both.
round() {
    new_contest ioi '{list: list.csv}' 'roster: roster.csv' 'start: 2026-03-01 10:00 UTC' 'duration: 1h' \
        'decisions: [{contestant: s2, problem: B, score: 40, reason: on appeal}]'
    rm -r c/first
    for test in small/0617:1 small/0618:1 large/0619:2 large/0620:2; do
        put "c/first/${test%:*}.in" "${test#*:}"
        put "c/first/${test%:*}.ans" "${test#*:}"
    done
    sed -i 's/id: 1001/scoring: subtasks, subtasks: {small: 30, large: 70}, time_limit: 5s/' c/contest.yaml
    printf '%s\n' id,name 's1,Zoë' s2,Bob >c/roster.csv
    put c/private/one.sh 'echo 1' && put c/private/two.sh 'echo 2' && put c/private/both.sh cat
    put c/private/notes.txt text
    list s1,A,0:01:00,private/one.sh s1,A,0:02:00,private/two.sh s1,A,1:00:00,private/both.sh \
        s2,A,0:03:00,private/one.sh s2,B,0:04:00,private/notes.txt
}

@test "the pages show what was late, what counted, each subtask's best and the jury's reasons" {
    round
    contest --html jury.html
    browse jury.html pdf paper.pdf size 375x667 text '.result' text '.screen-only li' \
        print 'getComputedStyle(document.querySelector("tbody th"), "::after").content' \
        focus '[name=search]' type zoe text 'tbody th a' go s1/A text '.subtasks tbody tr, .counting' \
        click '.entries tr:last-child a' wait .standing text .standing
    contains "$output" $'1001 late\n\n30\n40*\nZoë (s1), A: private/both.sh AC at 1:00:00\nBob (s2): the score on B is set to 40: on appeal\n'
    contains "$output" $'alike:private/one.sh (s1, A)private/one.sh (s2, A)\n'
    contains "$output" $'"Score 100"\nZoë (s1)\n'
    contains "$output" $'small30 / 30private/one.sh at 0:01:00\n'
    contains "$output" $'counts\ncounts\ndoes not count: it came late\n'
    contains "$output" 'late Handed in at 1:00:00. This submission does not count: it came late.'
    pdftotext paper.pdf
    grep -q Bob paper.txt
    run -1 grep -E 'Copies|private' paper.txt
}

@test "the public page is the table alone, and feedback has no path, no test's name and no earlier page" {
    round
    contest --html jury.html --public public.html --feedback pages
    data_of public.html >data
    [[ $(jq -c '[.ranks, (.contestants[] | .name, .cells[0][6])]' data) == '[[[1,0],[2,1]],"Zoë",100,"Bob",30]' ]]
    run -1 grep -E 'private|\.sh|small|06[12]|s[12]|appeal|copies' data
    browse public.html text '.result' count 'main a'
    printed 100 '' 30 '40*' 0
    for page in pages/*; do data_of "$page"; done >data
    grep both.sh data | grep -q small
    run -1 grep -E "private|/06[12]|$PWD" data

    cp jury.html public.html pages && echo mine >pages/notes.html
    sed -i 's/s1/s3/' c/list.csv c/roster.csv
    contest --feedback pages
    [[ $(cd pages && echo *) == 'jury.html notes.html public.html s2.html s3.html' ]]
}

@test "long standings are paged, and are searched and printed whole" {
    class
    seq -f 'team%g,' 150 >>c/roster.csv
    contest --html jury.html
    browse jury.html wait .standings count 'tbody tr' click .next count 'tbody tr' \
        print 'dispatchEvent(new Event("beforeprint"))' count 'tbody tr' \
        focus '[name=search]' type team99 text 'tbody a'
    printed 100 53 true 153 team99
}

@test "feedback shows the samples of a plain folder, and no other test" {
    new_contest best '{list: list.csv}'
    rm -r c/first
    for name in sample1 samples/a sample-hard secret/sample 1; do
        put "c/first/$name.in" "<$name>"
        put "c/first/$name.ans" 1
    done
    list ann,A,,wrong.sh
    contest --all --feedback pages
    [[ $(data_of pages/ann.html | grep -o '<[^>]*>' | sort | xargs) == '<sample1> <samples/a>' ]]
}
