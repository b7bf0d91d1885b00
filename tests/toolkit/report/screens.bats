#!/usr/bin/env bats
# The pages on a phone, on a laptop and on paper, in Chromium and in Firefox.
load ../../support/common
load ../../support/browser

# A route that walks into the wall on the last of 40 tests, in a maze of the classic size.
setup_file() {
    cd "$BATS_FILE_TMPDIR" || return
    export XDG_CACHE_HOME=$PWD/.cache XDG_CONFIG_HOME=$PWD/.config
    local out=contest/the-team-with-a-long-name/boxes
    mkdir -p p/tests "$out"
    for test in {01..39}; do printf '1 3\nSBT\n0 0\n' >"p/tests/$test.in" && echo 'Maze #1 E' >"$out/$test.out"; done
    open_floor 20 | tee p/tests/40-the-open-floor.in >floor.in
    echo 'Maze #1 EEnnee' | tee "$out/40-the-open-floor.out" >floor.out
    echo '{format: 1, id: p, variant: pushing-boxes, groups: [{name: all, tests: [{name: a, grid: SBT}]}]}' >p/problem.yaml
    pushkit judge p --tests p/tests --outputs "$out" --no-sandbox --html page.html
    pushkit show floor.in floor.out --html show.html
}

fits_every_screen() {
    local together=.message,.controls,.board
    browse "$BATS_FILE_TMPDIR/page.html" size 375x667 print innerWidth visible '.secrets,.first a' \
        print document.title click '.first a' wait .player print document.title visible $together \
        print 'document.documentElement.scrollWidth <= innerWidth' \
        size 1366x650 visible "$together,figure + figure .board" pdf failure.pdf \
        go submission-1 print document.title go submission-1/test-41 text h1 go submission-2 text h1
    printed 375 true "p: results" "WA on 40-the-open-floor · contest/the-team-with-a-long-name/boxes" \
        true true true "contest/the-team-with-a-long-name/boxes · p" "No such view" "No such view"
    contains "$(pdfinfo failure.pdf | tr -s ' ')" $'Pages: 1\n'
    contains "$(pdftotext failure.pdf - | xargs)" "The route ends on the target"
}

# Hundreds of short lines, with the mark after a long one.
texts_fit_every_screen() {
    jq '{line: 1, before: ("x " * 150), marked: "7", after: ("\n8" * 350)} as $text
        | .submissions[0].tests[1].evidence = {kind: "text", input: $text, expected: $text, output: $text}' \
        "$ROOT/tests/fuzz/seeds/results/contest.json" | pushkit report - --html texts.html
    browse texts.html size 375x667 go submission-1/test-2 visible .message,mark pdf texts.pdf
    printed true
    contains "$(pdfinfo texts.pdf | tr -s ' ')" $'Pages: 1\n'
}

# The button that was clicked last has the focus, and the page is long enough to scroll.
space_plays_to_the_fault() {
    local play='document.querySelector("[aria-keyshortcuts=Space]").textContent'
    browse "$BATS_FILE_TMPDIR/show.html" size 375x667 visible .message,.controls,.board \
        focus '[aria-keyshortcuts=End]' press Space until "$play === 'Play' && document.querySelector('input').value > 0" \
        text 'figure:first-child .status strong' print scrollY \
        focus h1 press Space print "$play" press Space print "$play" print scrollY \
        until '(scrollTo(0, 500), scrollY > 400)' print 'Math.round(document.querySelector(".controls").getBoundingClientRect().top)'
    printed true "Move 4, ‘n’, breaks the rules." 0 Pause Play 0 0
}

@test "Chromium: a failure fits a phone, a laptop and one sheet" { fits_every_screen; }
@test "Firefox: a failure fits a phone, a laptop and one sheet" { ENGINE=firefox fits_every_screen; }
@test "Chromium: so does a failure that is shown as texts" { texts_fit_every_screen; }
@test "Firefox: so does a failure that is shown as texts" { ENGINE=firefox texts_fit_every_screen; }
@test "Chromium: Space plays as far as the fault, and does nothing else" { space_plays_to_the_fault; }
@test "Firefox: Space plays as far as the fault, and does nothing else" { ENGINE=firefox space_plays_to_the_fault; }

@test "a browser that cannot unpack the data says so, and shows the rest" {
    browse "$BATS_FILE_TMPDIR/page.html" until 'delete window.DecompressionStream' \
        go submission-1/test-40 text '.message, [role=alert]'
    contains "$output" "move 4 'n' walks into the wall"
    contains "$output" "This browser cannot unpack the page’s data."
}

@test "the terminal's table fits the screen, and is whole in a pipe" {
    jq '.submissions[1] |= (.path = "王芳/" * 20 + "end.py" | .message = "long " * 40 + "cause")' \
        "$ROOT/tests/cli/golden/results-format-1.json" >long.json
    NO_COLOR=1 script --quiet --command 'stty cols 80; pushkit report long.json' /dev/null </dev/null | tr -d '\r' >screen
    [ "$(LC_ALL=C.UTF-8 wc -L <screen)" = 80 ]
    contains "$(sed -n 2p screen)" "王芳/end.py"
    contains "$(pushkit report long.json)" "long cause"
}
