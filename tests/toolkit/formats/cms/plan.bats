#!/usr/bin/env bats
# shellcheck disable=SC2016
# gen/GEN and gen/cases.gen give the tests that cmsMake and task-maker give.
load ../../../support/common
load ../../../support/judging
load ../../generate/helpers

# The validator wants the first number of an input to be its subtask's.
setup() {
    enter_test_folder
    allow_shell
    script p/gen/generatore.sh 'echo "$@"'
    script p/gen/valida.sh 'read -r first _ <"$1"; [ "$first" = "$2" ] || { echo "not $2" >&2; exit 1; }'
    sum_solution p/sol/soluzione.sh
    printf 'name: sum\ntitle: Sum\ntime_limit: 5\nmemory_limit: 64\ninfile: ""\noutfile: ""\n' >p/task.yaml
}

@test "GEN's lines are arguments, and its validator gets a file and a subtask from 1" {
    echo '1 1' >p/by-hand
    printf '#ST: 30\r\n#COPY: by-hand\r\n1\t 2 # small\r\n\r\n#ST: 70\r\n2 5\r\n' >p/gen/GEN
    pk gen p -o out
    [ "$(inputs out | xargs)" = '000 1 1 001 1 2 002 2 5' ]
    run -0 judge p p/sol/soluzione.sh
    [ "$(jq '.submissions[0].score' results.json)" = 100 ]
    echo '1 5' >>p/gen/GEN
    run -1 pk gen p
    contains "$output" 'gen/GEN:7: 003: the input from gen/generatore.sh 1 5: gen/valida.sh rejects it (exit code 1): not 2'
}

@test "without subtasks, a validator gets the number 1 only if it cannot do without" {
    echo '1 2' >p/gen/GEN && rm p/gen/valida.sh
    printf 'import sys\nassert sys.argv[2] == "1"\n' >p/gen/valida.py
    pk gen p -o out
    printf 'import sys\nif len(sys.argv) == 3: sys.exit(sys.argv[2])\n' >p/gen/valida.py
    pk gen p -o out
}

@test "cases.gen has quotes, several generators and validators, and subtasks from 0" {
    script p/gen/count.sh 'echo "1 $#"'
    script p/gen/named.sh '[ "$1" = large ]'
    cat >p/gen/cases.gen <<'END'
: GEN count gen/count.sh
: GEN default gen/generatore.sh A B
: VAL default gen/valida.sh
: VAL named gen/named.sh $ST_NAME
: CONSTRAINT 0 <= $A
: SUBTASK 40 small
0 3
: SUBTASK 50 middle
: RUN count 'a b' c
: SUBTASK 10 large
: VAL named
7 7
END
    pk gen p -o out
    [ "$(inputs out | xargs)" = '000 0 3 001 1 2 002 7 7' ]
    script three.sh 'echo 3'
    run -0 judge p three.sh
    [ "$(jq '.submissions[0].score' results.json)" = 90 ]
    echo ': RUN lost 1' >>p/gen/cases.gen
    run -2 pk gen p
    contains "$output" "gen/cases.gen:13: 'lost' is not defined above"
}

@test "stress adds what it finds to GEN" {
    printf '#ST: 100\n# A comment.\n1 2\n' >p/gen/GEN
    script three.sh 'echo 3'
    run -1 pk stress p three.sh --generator 'generatore.sh 1 {3..9}' --save
    contains "$(cat p/gen/GEN)" $'# A comment.\n1 2\n#COPY: gen/found/three-'
    run -0 judge p three.sh
    [ "$(jq '.submissions[0].score' results.json)" = 0 ]
}

@test "a saved test keeps n_input right" {
    printf '#ST: 100\r\n1 2\r\n' >p/gen/GEN
    echo 'n_input: 1 # one' >>p/task.yaml
    script three.sh 'echo 3'
    run -1 pk stress p three.sh --generator 'generatore.sh 1 {3..9}' --save
    contains "$(cat p/task.yaml)" 'n_input: 2 # one'
    [ "$(grep -c $'\r' p/gen/GEN)" = 3 ]
    pk gen p -o out
    [ "$(inputs out | xargs)" = '000 1 2 001 1' ]
}

@test "a constraint holds for the whole task, or for its own subtask alone" {
    rm p/gen/valida.sh
    cases() { printf '%s\n' ': GEN default gen/generatore.sh N M' ': CONSTRAINT 1 <= $N <= $M' "$@" >p/gen/cases.gen; }
    cases ': SUBTASK 50' ': CONSTRAINT $M < 5' '4 4' ': SUBTASK 50' '5 9' '0x9 0'
    pk gen p
    cases ': SUBTASK 100' ': CONSTRAINT $M < 5' '4 5'
    run -2 pk gen p
    contains "$output" "gen/cases.gen:5: '4 5' breaks the constraint \$M < 5"
    cases ': SUBTASK 50' '1 1' ': SUBTASK 50' ': RUN default 3 2'
    run -2 pk gen p
    contains "$output" "gen/cases.gen:6: '3 2' breaks the constraint 1 <= \$N <= \$M"
    cases ': CONSTRAINT 1 < $N > 0'
    run -2 pk gen p
    contains "$output" 'is no constraint'
}

@test "a generator finds the task's files that it or its arguments name" {
    mkdir p/testo p/other
    echo '1 5' >p/testo/sample && echo '1 6' >p/other/named
    script p/gen/generatore.sh 'cat testo/sample "$@" | tail -n 1'
    printf '#ST: 100\n-\nother/named\n' >p/gen/GEN
    pk gen p -o out
    [ "$(inputs out | xargs)" = '000 1 5 001 1 6' ]
    echo '1 7' >p/other/named
    pk gen p -o out
    [ "$(cat out/001.in)" = '1 7' ]
}

@test "a generator may be a link to echo, and a solution may print what its judge wants in a file" {
    ln -sf /bin/echo p/gen/generatore.sh
    sed -i '/file:/d' p/task.yaml
    printf '#ST: 100\n1 2\n' >p/gen/GEN
    pk gen p -o out
    [ "$(cat out/000.{in,ans} | xargs)" = '1 2 3' ]
}

@test "a validator is told its subtask's name, and its failed assertion is shown" {
    rm p/gen/valida.sh
    printf 'import os\nassert os.environ["TM_SUBTASK_NAME"] == "small"\n' >p/gen/valida.py
    printf '#ST: 50\n#STNAME: small\n1\n#ST: 50\n#STNAME: large\n2\n' >p/gen/GEN
    run -1 pk gen p
    contains "$output" '001: the input from gen/generatore.sh 2: gen/valida.py rejects it (exit code 1): AssertionError at assert os.environ'
}

@test "a module that lies outside the task is named as the cause" {
    rm p/gen/generatore.sh
    echo 'import shared' >p/gen/generatore.py && echo 'print(1, 2)' >shared.py
    ln -s ../../shared.py p/gen
    printf '#ST: 100\n1\n' >p/gen/GEN
    run -1 pk gen p
    contains "$output" 'gen/shared.py is a link that leads out of the package'
    pk gen p --root .
}
