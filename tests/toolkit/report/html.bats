#!/usr/bin/env bats
# The pages of judge, report and audit, in Chromium.
load ../../support/common
load ../../support/browser

# Makes page.html from three submissions' results, as changed by a jq filter.
page_of() {
    jq --arg markup "$MARKUP" "$1" "$ROOT/tests/fuzz/seeds/results/contest.json" |
        pushkit report - --html page.html
}

# An action's argument: picks an option of a list, as a user would.
choose() {
    echo "(list => { list.value = '$2'; return list.dispatchEvent(new Event('input', {bubbles: true})); })
        (document.querySelector('[name=$1]'))"
}

@test "the grid shows verdicts, and times against each language's and test's own limit" {
    page_of '.test_limits = [[0, 0], [100, 0]]'
    browse page.html text .cell text .meter until "$(choose cells 'Time, in % of the limit')" \
        text .cell print 'document.querySelector(".meter span span").style.width'
    printed ✓ WA · TLE · · · · · "30 ms" "> 2,000 ms" 25 30 · 100 · · · · · 30%
}

@test "a failed cell opens its replay by keyboard, at an address that names the submission" {
    page_of '.submissions[0].path = "Zoë Ø/a.c"'
    first=Zo%C3%AB%20%C3%98%2Fa.c
    browse page.html focus '.cell a' press Enter wait .player print location.hash \
        text '.printed pre' press f text 'figure:first-child .status strong' \
        print 'history.back()' wait .grid print 'document.activeElement.hash' \
        focus '[name=search]' type 'zoe o' text 'tbody th a'
    printed "#/$first/test-2" 'Maze #3' eenES 'Maze #3' eenEneSS \
        "Move 5, ‘S’, breaks the rules." undefined "#/$first/test-2" 'Zoë Ø/a.c'
}

@test "a submission's view has its groups, or the compiler's words" {
    page_of .
    browse page.html click 'th a' wait .tests text '.finding h2' text '[aria-label=Groups] td' \
        until 'location.hash = "submission-3"' wait pre text pre
    printed "Wrong answer · 40 / 100" AC "40 / 40" WA "0 / 60" "broken.c:1:1: error" "  int main("
}

@test "every text from a result file stays text, in every view" {
    # shellcheck disable=SC2016 # the variable is jq's
    page_of '("</script></title>" + $markup) as $text | .problem.name = $text
        | (.. | select(. == "hard/b" or . == "hard")) = $text
        | .submissions[0] |= (.path = $text | .contestant = $text | .language = $text
            | .message = $text | .tests[1] |= (.message = $text | .evidence.output.text = $text))'
    local text="</script></title>$MARKUP"
    browse page.html count img text h1 click 'th a' wait .tests count img text h1 \
        click '.message a' wait .player count img text .message text 'figure:first-child pre'
    printed 0 "$text: results" 0 "$text" 0 "$text" "$text"
}

@test "1,000 submissions on 60 tests are paged, found and ordered" {
    # shellcheck disable=SC2016 # the variables are jq's
    page_of '[range(58) | "hard/\(.)"] as $names | .groups[1].tests = ["hard/b"] + $names
        | .submissions[0] as $one | .submissions = [range(1000) as $i | $one
            | .path = "team-\($i).c" | .tests[0].cpu_ms = $i
            | .tests += [$names[] | {name: ., verdict: "AC", cpu_ms: 1, memory_kib: 1024}]]'
    (($(wc -c <page.html) < 2000000))
    browse page.html count 'tbody tr' click .next text '[role=status]' \
        until "$(choose order Slowest)" text 'tbody tr:first-child th a' \
        focus '[name=search]' type TEAM-777 text 'tbody th a' \
        click '.cell a' wait .player text h1
    printed 100 "101–200 of 1,000" team-999.c team-777.c team-777.c
}

@test "a route that was cut short is not blamed for where it ends" {
    page_of '.submissions[1].tests[0].verdict = "WA"'
    browse page.html click 'tr:nth-child(2) .cell a' wait .player count .mistake press End \
        text 'figure:first-child .status strong'
    printed 0 "Move 1, ‘E’, pushes east. The report keeps no more of it."
}

@test "judge replays a 1500x1500 maze; report draws the part that the result keeps" {
    mkdir large outputs
    open_floor 1500 >large/floor.in
    printf '%s\n' 'format: 1' 'variant: pushing-boxes' 'limits: {rows: 1500, columns: 1500}' \
        'groups: [{name: secret, tests: [{name: floor, file: floor.in}]}]' >large/problem.yaml
    { echo 'Maze #1' && printf 'E%.0s' {1..1499}; } >outputs/floor.out
    pushkit judge large --outputs outputs --no-sandbox --html judged.html --json results.json
    (($(wc -c <judged.html) < 200000))
    browse judged.html click '.cell a' wait .player press f count .map \
        text 'figure:first-child .status strong'
    printed 2 "Move 1,499, ‘E’, breaks the rules."
    pushkit report results.json --html reported.html
    browse reported.html click '.cell a' wait .player count .map count '.board .illegal' text .status
    printed 0 1 "Move 1,499, ‘E’, breaks the rules. Player at row 2, column 1499; box at row 2, column 1500. So far 1,498 pushes, 0 walks."
}
