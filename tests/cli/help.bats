#!/usr/bin/env bats
# --help, docs/commands.md and the man page say the same.
load ../support/common

commands() { pushkit --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p'; }

# manual COMMAND prints its section.
manual() { sed -n "/^### $1\$/,/^##/p" "$ROOT/docs/commands.md"; }

# Both print one option a line, as in "-j, --jobs N".
options_in_help() {
    pushkit "$1" --help | sed -nE '/^Application Options:/,/^$/s/^  ((-., )?--[^ ]+).*/\1/p' |
        sed 's/=/ /' | sort
}
options_in_manual() {
    manual "$1" | awk -F ' [|] ' '/^[|] `/ {
        for (i = split($1, parts, "`") - 1; i > 0; i -= 2) print parts[i]
    }' | sort
}

@test "the manual has a section for each command, and for no other" {
    (($(commands | wc -l) >= 12))
    diff <(commands | sort) <(sed -n 's/^### //p' "$ROOT/docs/commands.md" | sort)
}

@test "each command's usage, options and example are those in the manual" {
    for command in $(commands); do
        echo "$command"
        [[ $(options_in_help "$command") == *--* ]]
        diff <(options_in_help "$command") <(options_in_manual "$command")
        run -0 pushkit "$command" --help
        [[ ${lines[-2]} == Example: && ${lines[-1]} == *"pushkit $command "* ]]
        diff <(printf '%s\n' "${lines[1]}" "${lines[-1]}" |
            sed -E 's/^  //; s/ \[OPTION[^]]*\]//') \
            <(manual "$command" | awk '/^```/ { in_code = !in_code; next } in_code')
    done
}

@test "each example runs, or lacks only a file that it names" {
    for command in $(commands); do
        example=$(pushkit "$command" --help | grep . | tail -n 1)
        mkdir "$command" && cd "$command"
        run bash -c "${example/--steps 1000000/--steps 1}" </dev/null
        echo "$example: $status: $output"
        [[ $status == 0 || ($status == [12] && $output =~ No\ such\ file|not\ found) ]]
        cd ..
    done
}

@test "help is --help, and a mistyped command is given its nearest" {
    [[ $(pushkit help) == "$(pushkit --help)" && $(pushkit help gen) == "$(pushkit gen --help)" ]]
    run -2 pushkit help jugde
    contains "$output" "did you mean 'judge'?"
}

@test "--version gives the Makefile's" {
    run -0 pushkit --version
    [[ $output == "pushkit $(sed -n 's/^VERSION := //p' "$ROOT/Makefile")" ]]
}

@test "the man page is sound roff, with every option and no Markdown left" {
    awk -v version=1 -v docdir=/docs -f "$ROOT/docs/man.awk" "$ROOT/docs/commands.md" >pushkit.1
    run -0 --separate-stderr groff -man -ww -Tascii -P-cbou -rLL=200n pushkit.1
    [[ -z ${stderr?} && $output != *'`'* && $output != *']('* && $output != *'|--'* ]]
    for command in $(commands); do
        while read -r option; do contains "$output" "$option"; done < <(options_in_help "$command")
    done
}

# offered WORD...: what bash offers for the last.
offered() {
    # shellcheck disable=SC2016
    bash -c 'eval "$(pushkit --completions bash)"; COMP_WORDS=(pushkit "$@") COMP_CWORD=$#
        _pushkit; printf "%s\n" "${COMPREPLY[@]}"' bash "$@"
}

@test "bash and zsh complete each command and each of its options" {
    [[ $(offered stat) == statement && -z $(offered judge prob) ]]
    pushkit --completions zsh >_pushkit
    for command in $(commands); do
        expected=$({ options_in_help "$command" && echo --help; } | grep -o -- '--[a-z-]*' | sort)
        diff <(echo "$expected") <(offered "$command" -- | sort)
        # shellcheck disable=SC2016
        diff <(echo "$expected") <(zsh -fc '_arguments() { print -rl -- "$@" }
            words=(pushkit $1 --) CURRENT=3; source ./_pushkit' zsh "$command" |
            grep -oP '^\*?\K--[a-z-]*' | sort)
    done
    run -2 pushkit --completions fish
}
