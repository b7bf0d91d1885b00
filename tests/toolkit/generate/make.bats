#!/usr/bin/env bats
# shellcheck disable=SC2016
# Carrying out a plan: what is made again, what is refused, and where the tests go.
load ../../support/common
load ../../support/judging
load helpers

two_tests() {
    planned p <<'END'
data:
  sample: {data: {one: {in: 1 2}}}
  secret:
    data:
      - a: echo.sh 3 4
      - b: echo.sh 5 6
END
}

@test "judge makes the tests that it needs, and touches nothing outside build/" {
    two_tests
    before=$(files_of p)
    script wrong.sh 'echo 3'
    run -0 judge p p/submissions/accepted/sum.sh wrong.sh
    [ "$(jq -c '[.submissions[].verdict] | sort' results.json)" = '["AC","WA"]' ]
    [ "$(cat p/build/tests/secret/2-b.ans)" = 11 ]
    [ "$(files_of p)" = "$before" ]
}

@test "only what changed is made again, and a test that only moves is not" {
    two_tests
    # Its inputs differ in every run, so an unchanged one was not made again.
    script p/generators/echo.sh 'echo "$@" "$(date +%N | sed s/^0*//)"'
    pk gen p
    old=$(cat p/build/tests/secret/2-b.in)
    run -0 pk gen p
    contains "$output" '(0 written, 3 unchanged, 0 removed)'
    sed -i 's/^      - a:.*/      - first: echo.sh 0\n&/' p/generators/generators.yaml
    script p/submissions/accepted/sum.sh 'echo new'
    pk gen p
    [ "$(cat p/build/tests/secret/3-b.in p/build/tests/secret/3-b.ans)" = "$old"$'\nnew' ]
    [ ! -e p/build/tests/secret/2-b.in ]
    script p/input_validators/digits.sh 'exit 43'
    run -1 pk gen p
    contains "$output" 'digits.sh rejects it'
}

@test "a failure is named with its call and its place, and the earlier tests stay" {
    two_tests
    pk gen p
    before=$(inputs p/build/tests)
    script p/generators/bad.sh 'echo "no such size" >&2' 'exit 7'
    cp p/generators/generators.yaml plan
    while IFS='|' read -r rule message; do
        sed "s|echo.sh 5 6|$rule|" plan >p/generators/generators.yaml
        run -1 pk gen p
        contains "$output" "generators/generators.yaml:6: secret/2-b: $message"
        [ "$(inputs p/build/tests)" = "$before" ]
    done <<'END'
bad.sh 'a b'|bad.sh 'a b' failed (exit code 7): no such size
echo.sh x|the input from echo.sh x: digits.sh rejects it (exit code 43): not digits
gone.py 1|generators/gone.py is missing
{copy: gone}|generators/gone.in is missing
END
    run -2 judge p p/submissions/accepted/sum.sh
    run -1 pk verify p
}

@test "gen leaves out no test in silence, and names a script that seems to make them" {
    two_tests
    mkdir -p p/data/secret && echo 3 >p/data/secret/lone.ans
    run -2 pk gen p
    contains "$output" 'data/secret/lone.in is missing'
    rm -r p/generators p/data/secret
    script p/data/generator.sh 'touch ran'
    run -2 pk gen p
    contains "$output" 'data/generator.sh seems to make the tests'
}

@test "a generator cannot reach the files around it" {
    need_sandbox
    two_tests
    echo 12345 >secret
    script p/generators/echo.sh "cat $PWD/secret || echo 1" "touch $PWD/p/made || true"
    pushkit gen p
    [ "$(cat p/build/tests/secret/1-a.in)" = 1 ]
    [ ! -e p/made ]
}

@test "no test is written through a link in build/" {
    two_tests
    mkdir -p elsewhere p/build/tests
    ln -s ../../../elsewhere p/build/tests/secret
    run -2 pk gen p
    contains "$output" 'is a link or holds one'
    run -0 judge p p/submissions/accepted/sum.sh
    [ -z "$(ls -A elsewhere)" ]
}

@test "a stored test is judged as it is, while gen makes it from its rule" {
    two_tests
    mkdir -p p/data/secret
    echo '30 40' >p/data/secret/1-a.in && echo 70 >p/data/secret/1-a.ans
    echo '8 1' >p/data/secret/by-hand.in
    run -0 --separate-stderr pk run p p/submissions/accepted/sum.sh 1-a
    [ "$output" = 70 ]
    pk gen p -o out
    [ "$(cat out/secret/1-a.in out/secret/by-hand.ans)" = $'3 4\n9' ]
}

@test "with no solution named, the choice is fixed and printed" {
    two_tests
    script p/submissions/accepted/z.sh 'echo z'
    run -0 pk gen p
    contains "$output" 'accepted/sum.sh writes the answers'
    printf 'accepted/z.sh: {model_solution: true}\n' >p/submissions/submissions.yaml
    pk gen p
    [ "$(cat p/build/tests/sample/one.ans)" = z ]
}

@test "verify holds the tests to the lock and to their rules" {
    two_tests
    pk gen p --lock
    (cd p/build/tests && sha256sum --quiet -c ../../tests.lock)
    script p/generators/fixed.sh 'echo 3 4'
    script p/generators/clock.sh 'date +%s'
    printf '      - c: fixed.sh {seed}\n      - d: clock.sh\n' >>p/generators/generators.yaml
    mkdir -p p/data/secret
    echo '5 7' >p/data/secret/2-b.in && echo 12 >p/data/secret/2-b.ans
    run -1 pk verify p
    contains "$output" 'secret/3-c.in is new'
    contains "$output" 'generators.yaml:8: secret/4-d: clock.sh gives other bytes a second time'
    contains "$output" 'fixed.sh ignores its seed'
    contains "$output" 'secret/3-c equals secret/1-a'
    contains "$output" 'generators/generators.yaml gives other bytes: secret/2-b'
}

@test "the lock of a problem that cannot be written is checked too" {
    need_sandbox
    two_tests
    pk gen p --lock
    rm -r p/build
    run -0 timeout 120 bwrap --dev-bind / / --ro-bind "$PWD/p" "$PWD/p" pushkit verify --no-sandbox p
    contains "$output" 'the tests are as they were locked'
}

@test "gen with nothing to do still sees every change" {
    planned p <<<'data: {secret: {data: {a: "echo.sh 1 2"}}}'
    # A file that has only just changed is not trusted.
    settle() { sleep 0.05 && pk gen p >/dev/null && run -0 pk gen p && contains "$output" '1 test (0 written, 1 unchanged'; }
    settle
    cp -p p/generators/echo.sh before
    echo 'echo 77 7' | dd of=p/generators/echo.sh bs=1 seek=10 conv=notrunc 2>/dev/null
    touch -r before p/generators/echo.sh
    settle
    [ "$(cat p/build/tests/secret/a.ans)" = 84 ]
    echo 0 >p/build/tests/secret/a.ans
    run -0 pk gen p
    contains "$output" 'was edited after gen wrote it'
    settle
    rm p/build/tests/secret/a.in
    settle
    [ "$(cat p/build/tests/secret/a.in)" = '77 7' ]
    script p/input_validators/none.sh 'exit 43'
    run -1 pk gen p
}

@test "a sample's dialogue is recorded, unless the plan has one or the solution fails" {
    planned p <<'END'
data:
  sample: {data: {a: {in: 1 2}, b: {in: '3', interaction: '<own'}}}
  secret: {data: {c: {in: '4'}}}
END
    echo 'type: interactive' >>p/problem.yaml
    script p/output_validator/run 'cat "$1"; read -r sum; exit 42'
    pk gen p -o out
    [ "$(find out -name '*.interaction' -exec cat {} +)" = $'<1 2\n>3' ]
    run -0 pk gen p -o out
    contains "$output" '3 unchanged'
    sed -i 's/interactive/multi-pass/' p/problem.yaml
    script p/output_validator/run '[ "$(cat "$1")" = "5 5" ] || echo 5 5 >"$3/nextpass.in"; exit 42'
    pk gen p -o out
    [ "$(cat out/sample/a.interaction)" = $'<1 2\n>3\n---\n<5 5\n>10' ]
    script p/output_validator/run 'exit 43'
    run -0 pk gen p -o out
    contains "$output" 'sample/a: its dialogue is not recorded: the solution gets WA'
    [ ! -e out/sample/a.interaction ]
}

@test "run makes only its own test, and neither it nor gen needs a secret one" {
    planned p <<<'data: {sample: {data: {a: "echo.sh 1 2", b: "echo.sh 3"}}}'
    run -0 pk run p p/submissions/accepted/sum.sh b
    [ "$(inputs p/build/tests)" = 'sample/b 3' ]
    run -0 pk gen p
    contains "$output" 'there is no secret test'
    contains "$output" '2 tests (1 written, 1 unchanged'
}

@test "a test for the validators may be generated too" {
    planned p <<<'data: {secret: {data: {a: "echo.sh 1"}}, invalid_input: {data: {bad: "echo.sh x"}}}'
    run -0 pk verify p
    [ "$(cat p/build/self-tests/invalid_input/bad.in)" = x ]
    sed -i 's/sh x/sh 7/' p/generators/generators.yaml
    run -1 pk verify p
    contains "$output" invalid_input/bad
    sed -i 's/echo.sh 7/lost.sh/' p/generators/generators.yaml
    run -1 pk verify p
    run -0 judge p p/submissions/accepted/sum.sh
}

@test "gen with nothing to do does not even wait for the folder" {
    planned p <<<'data: {secret: {data: {a: "echo.sh 1 2"}}}'
    sleep 0.05 && pk gen p
    # shellcheck disable=SC2046
    flock p/build/tests timeout 60 pushkit gen $(sandbox_flag) p
}

@test "a statement needs only the samples" {
    planned p <<<'data: {sample: {data: {a: "echo.sh 20 22"}}, secret: {data: {b: "echo.sh x"}}}'
    mkdir p/statement
    echo 'Add them.' >p/statement/problem.en.md
    pk statement p -o sum.md
    grep -qx 42 sum.md
    [ "$(inputs p/build/tests)" = 'sample/a 20 22' ]
}
