#!/usr/bin/env bats
# The standings page and the feedback pages.
load ../../support/common
load ../../support/judging
load ../../support/contest
load ../../support/browser

class() {
    new_contest icpc '{list: list.csv}' 'roster: roster.csv' "name: '$MARKUP'"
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
    [[ $(jq -c '[.holdsSecrets, .problems[0].results.submissions[1].tests[1:]]' data) == \
        '[false,[["RE"],["RE"]]]' ]]
    [[ $(jq '.problems[0].results.failures | length' data) == 1 ]]
    data_of pages/%2E*.html | grep -q broken.c

    contest --all --feedback pages --reveal first
    data_of pages/ann.html >data
    grep -q leak4 data
    run -1 grep leak5 data results.json
    [[ $(jq .holdsSecrets data) == true ]]
}

@test "a cell opens its submissions and then the failure, on a phone too" {
    class
    contest --html jury.html --feedback pages
    browse jury.html size 375x667 wait .standings text h1 count img count .secrets \
        print 'document.documentElement.scrollWidth <= innerWidth' \
        click 'a[href="#ann/A"]' wait 'a[href="#ann/A/2"]' text 'tbody .badge' \
        click 'a[href="#ann/A/2/test-2"]' wait .board print document.title \
        print 'location.hash = "#..%2Fb%20o/B/1"' wait .tests text h1 \
        print 'location.hash = "#ann/A/3"' wait '[role=alert]' text h1
    printed "$MARKUP" 0 1 true WA RE 'RE on secret/one · spy.sh' '#..%2Fb%20o/B/1' right.sh \
        '#ann/A/3' 'No such view'
    browse pages/ann.html wait tbody count .secrets click 'a[href="#ann/A/2/test-2"]' \
        wait '.finding code' text .message count .board
    printed 0 'This test is secret, so only its verdict is shown.' 0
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
