#!/usr/bin/env bats
# shellcheck disable=SC2016 # the backquotes are Markdown
# The README's tour is run as it stands, and the manual's links lead somewhere.
load ../support/common
load ../support/judging

tour() { sed -n '/^```console$/,/^```$/{/^```/!p}' "$ROOT/README.md"; }

without_measurements() { sed -E 's/ *[0-9]+\.[0-9]+ (s|MiB)\b/ (\1)/g'; }

# A line of three dots stands for any lines.
as_pattern() { sed -E 's/[][\\*?+@!(|)]/\\&/g; s/^\.\.\.$/*/'; }

# as_typed COMMAND: where no sandbox can start, the tour goes on without it.
as_typed() {
    local command
    command=$(sed -E "s/^pushkit (judge|stress|contest|verify) /&$(sandbox_flag) /" <<<"$1")
    bash -c "$command" 2>&1 | grep -v '^warning: .*sandbox'
    return "${PIPESTATUS[0]}"
}

@test "the README's commands print what it shows" {
    cp -r "$ROOT/examples" "$ROOT/problems" .
    mapfile -t commands < <(tour | sed -n 's/^\$ //p')
    ((${#commands[@]} >= 8))
    for index in "${!commands[@]}"; do
        shown=$(tour | awk -v wanted=$((index + 1)) '/^\$ / { seen++; next } seen == wanted')
        run as_typed "${commands[index]}"
        echo "\$ ${commands[index]}"$'\n'"$output"
        ((status <= 1))
        # shellcheck disable=SC2053
        [[ $(without_measurements <<<"$output") == $(without_measurements <<<"$shown" | as_pattern) ]]
    done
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
