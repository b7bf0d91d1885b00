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

@test "a case's files may lie in the archive" {
    allow_shell
    script p/gen.sh 'cat; echo answer >&2'
    echo 9 >fed && echo stored >own && python3 -m zipfile -c p/data.zip fed own
    printf '%s\n' 'archive: data.zip' 'generator: gen.sh' 'test_cases: [{generator_in: fed, points: 1}, {in: own, points: 1}]' >p/init.yml
    pk gen p -o out
    [ "$(inputs out | xargs)" = '1 9 2 stored' ]
}

@test "stress adds what it finds to a batch, or as one more case" {
    allow_shell
    script p/gen.sh 'echo "$1"; echo "$1" >&2'
    script one.sh 'echo 1'
    cat >p/init.yml <<'END'
generator: gen.sh
test_cases:
- batched: # Small.
  - generator_args: [1]
  points: 30
- generator_args: [1]
  points: 70
# The end.
END
    cp p/init.yml before
    for _ in once twice; do run -1 pk stress p one.sh --generator 'gen.sh {2..9}' --group batch1 --save; done
    run -1 pk stress p one.sh --generator 'gen.sh {3..9}' --save
    [ "$(diff before p/init.yml | grep '^[0-9]' | xargs)" = '4a5 7a9' ]
    pk gen p -o out
    [ "$(inputs out | xargs)" = '1 1 2 2 3 1 4 3' ]
    run -0 judge p one.sh
    [ "$(jq -c '[.submissions[0].groups[].score]' results.json)" = '[0,70,0]' ]
}
