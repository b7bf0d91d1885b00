# Small packages for the readers' tests. Their problem is to print the number that was read, and
# their programs are shell scripts, so that nothing needs compiling.
# shellcheck shell=bash disable=SC2016
load "${BASH_SOURCE[0]%/*}/common"
load "${BASH_SOURCE[0]%/*}/judging"

setup_file() {
    SANDBOX_FLAG=$(sandbox_flag)
    export SANDBOX_FLAG
}

setup() {
    enter_test_folder
    allow_shell
    put right.sh 'cat'
    fails_on 2 not2.sh
}

# put FILE LINE...
put() { mkdir -p "$(dirname "$1")" && printf '%s\n' "${@:2}" >"$1"; }

# pair INPUT ANSWER NUMBER
pair() { put "$1" "$3" && put "$2" "$3"; }

# icpc_tests FOLDER NUMBER...
icpc_tests() {
    local number
    for number in "${@:2}"; do pair "$1/$number".{in,ans} "$number"; done
}

# fails_on NUMBER FILE [COMMAND]: right but for that number, where it runs COMMAND or prints 0.
fails_on() { put "$2" "read n; if [ \$n = $1 ]; then ${3:-echo 0}; else echo \$n; fi"; }

# scores NAME "VERDICT SCORE"
scores() { contains "<$(result_of "$1" '"\(.verdict) \(.score)"')>" "<$2>"; }

verify() { pushkit verify ${SANDBOX_FLAG:+"$SANDBOX_FLAG"} --json checks.json "$@"; }

# said CHECK TEXT: "state: message" of that check, in the last verify, holds TEXT.
said() {
    contains "$1: $(jq -r --arg name "$1" \
        '.subjects[].checks[] | select(.name == $name) | "\(.state): \(.message)"' checks.json)" "$1: $2"
}

# A checker in testlib's convention, which takes an output with or without a sign.
testlib_checker() { put "$1" '[ "$(tr -d + <$2)" = "$(cat $3)" ] || exit 1; echo ok >&2'; }

test_names() { jq -r '[.submissions[0].tests[].name] | join(" ")' results.json; }

test_verdicts() { jq -r '[.submissions[0].tests[].verdict] | join(" ")' results.json; }

# earns PROBLEM SUBMISSION "VERDICT SCORE" [FLAG...]
earns() { judge "$1" "$2" "${@:4}" >judged.txt 2>&1 && scores "$2" "$3"; }

# refuses PROBLEM TEXT
refuses() {
    run -2 judge "$1" right.sh
    # shellcheck disable=SC2154
    contains "$output" "$2"
}
