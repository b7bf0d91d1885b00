#!/usr/bin/env bats
# shellcheck disable=SC2016 # the backquotes are Markdown
# The README's tour and the first guide are run as they stand, and the manual's links lead somewhere.
load ../support/common
load ../support/judging

transcript() { sed -n '/^```console$/,/^```$/{/^```/!p}' "$ROOT/$1"; }

without_measurements() { sed -E 's/ *[0-9]+\.[0-9]+ (s|MiB)\b/ (\1)/g'; }

# A line of three dots stands for any lines.
as_pattern() { sed -E 's/[][\\*?+@!(|)]/\\&/g; s/^\.\.\.$/*/'; }

# as_typed COMMAND: where no sandbox can start, the tour goes on without it.
as_typed() {
    local command
    command=$(sed -E "s/^pushkit (judge|stress|contest|verify|package) /&$(sandbox_flag) /" <<<"$1")
    bash -c "$command" 2>&1 | grep -v '^warning: .*sandbox'
    return "${PIPESTATUS[0]}"
}

# replay PAGE COUNT [WORST_STATUS]: the page has at least COUNT commands, and each prints what the page shows.
replay() {
    cp -r "$ROOT/examples" "$ROOT/problems" .
    mapfile -t commands < <(transcript "$1" | sed -n 's/^\$ //p')
    ((${#commands[@]} >= $2))
    for index in "${!commands[@]}"; do
        shown=$(transcript "$1" | awk -v wanted=$((index + 1)) '/^\$ / { seen++; next } seen == wanted')
        run as_typed "${commands[index]}"
        echo "\$ ${commands[index]}"$'\n'"$output"
        ((status <= ${3:-1}))
        # shellcheck disable=SC2053
        [[ $(without_measurements <<<"$output") == $(without_measurements <<<"$shown" | as_pattern) ]]
    done
}

@test "the README's commands print what it shows" {
    replay README.md 8
}

@test "the commands of the guide to judging print what it shows" {
    replay docs/guide-judge-a-batch.md 2
}

@test "the commands of the guide to moving a problem print what it shows" {
    replay docs/guide-move-a-problem.md 2 2
}

anchors_of() {
    sed -nE '/^#+ /{s/^#+ //; s/[^[:alnum:] _-]//g; s/ /-/g; s/.*/\L&/; p}' "$1"
}

@test "every link in the manual leads to a file, and to a heading in it" {
    local broken=() count=0
    for page in "$ROOT"/README.md "$ROOT"/docs/*.md; do
        while IFS='#' read -r file anchor; do
            count=$((count + 1))
            target=$(dirname "$page")/${file:-$(basename "$page")}
            [[ -e $target ]] && { [[ -z $anchor ]] || anchors_of "$target" | grep -qx -- "$anchor"; } ||
                broken+=("${page#"$ROOT"/}: $file#$anchor")
        done < <(sed '/^```/,/^```/d; s/`[^`]*`//g' "$page" | grep -oP '\]\(\K(?!https?:)[^)]+')
    done
    printf '%s\n' "${broken[@]}"
    ((count > 0 && ${#broken[@]} == 0))
}
