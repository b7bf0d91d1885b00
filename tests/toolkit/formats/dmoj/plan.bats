#!/usr/bin/env bats
# shellcheck disable=SC2016
# DMOJ's generator prints the input, and the answer on standard error.
load ../../../support/common
load ../../../support/judging
load ../../generate/helpers

@test "a case is made from its arguments or its file, unless it has files of its own" {
    allow_shell
    script p/gen.sh 'echo "$@" $(cat)' 'printf "%s\r\nend" "$#" >&2'
    echo 9 >p/fed && echo stored >p/own
    cat >p/init.yml <<'END'
generator: {source: gen.sh, args: [usual]}
test_cases:
- {generator_args: [0x10, yes, '010'], points: 1}
- {generator_in: fed, points: 1}
- {in: own, points: 1}
- {generator_args: [1], out: own, points: 1}
END
    pk gen p -o out
    [ "$(inputs out | xargs)" = '1 16 True 010 2 usual 9 3 stored 4 1' ]
    cmp out/1.ans <(printf '3\nend\n')
    [ "$(cat out/4.ans)" = stored ]
    script one.sh 'printf "1\nend\n"'
    run -0 judge p one.sh --all
    [ "$(jq '.submissions[0].score' results.json)" = 2 ]
    echo '- {in: own, generator_args: [1], points: 1}' >>p/init.yml
    run -2 pk gen p
    contains "$output" "init.yml:7:3: a case has either 'in'"
}
