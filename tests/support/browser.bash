# shellcheck shell=bash

# browse PAGE [ACTION ARGUMENT]... leaves what browser.js prints in $output. It uses Chromium, or
# Firefox with ENGINE=firefox.
browse() {
    local engine=${ENGINE:-chromium} program
    local names=("${CHROMIUM:-chromium}" chromium-browser google-chrome)
    [[ $engine == chromium ]] || names=("${FIREFOX:-firefox-esr}" firefox)
    program=$(command -v "${names[@]}" | head -n 1)
    [[ $program ]] || skip "$engine is absent; run make deps test, or set ${engine^^}"
    run node "$ROOT/tests/support/browser.js" "$engine" "$program" "$@"
    [[ ${status?} != 77 ]] || skip "$engine cannot start here"
    [[ $status == 0 ]] || { echo "${output?}" && false; }
}

# printed LINE... holds $output to exactly these lines.
printed() {
    diff <(printf '%s\n' "$@") - <<<"${output?}"
}

# open_floor SIDE prints a maze whose box goes from one corner to the other.
open_floor() {
    awk -v side="$1" 'BEGIN {
        print side, side
        while (length(floor) < side) floor = floor "."
        for (row = 1; row <= side; row++)
            print row == 2 ? "SB" substr(floor, 3) : row == side - 1 ? substr(floor, 3) "T." : floor
        print "0 0"
    }'
}

# It would run, or at least make an element, wherever it was taken for markup.
# shellcheck disable=SC2034 # the tests use it
MARKUP='<img src=x onerror=alert(1)><!--<script>'
