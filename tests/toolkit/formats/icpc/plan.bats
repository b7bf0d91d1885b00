#!/usr/bin/env bats
# shellcheck disable=SC2016
# generators.yaml gives the names and the bytes that BAPCtools gives.
load ../../../support/common
load ../../../support/judging
load ../../generate/helpers

@test "seeds are BAPCtools' own" {
    planned p <<'END'
data:
  secret:
    data:
      a: g.py {seed}
      b: g.py {seed:7}
      c: {generate: "g.py {seed}", random_salt: abc}
      d: {generate: "g.py {count} {seed}", count: [2]}
END
    script p/generators/g.py/run 'echo "$@"'
    pk gen p
    diff <(inputs p/build/tests) - <<'END'
secret/a 522329072
secret/b 1219859076
secret/c 788568177
secret/d-2 2 331242600
END
}

@test "lists share one count, groups are numbered apart, and an include keeps its name" {
    planned p <<'END'
data:
  secret:
    data:
      - small:
          test_group.yaml: {input_validator_args: ["9"]}
          data:
            - "": echo.sh 1
            - n: {generate: "echo.sh {count}", count: 2..=9}
      - large:
          include: [example]
          data: [{big: echo.sh 10}]
  sample:
    data: [{example: {in: "0", ans: "00"}}]
END
    pk gen p
    diff <(inputs p/build/tests | sed 4,9d) - <<'END'
sample/01-example 0
secret/1-small/02 1
secret/1-small/03-n-2 2
secret/1-small/10-n-9 9
secret/2-large/01-example 0
secret/2-large/11-big 10
END
    [ "$(cat p/build/tests/secret/2-large/01-example.ans)" = 00 ]
    sed -i 's/2\.\.=9/3..=10/' p/generators/generators.yaml
    run -1 pk gen p
    contains "$output" 'secret/1-small/10-n-10: the input from echo.sh 10: digits.sh rejects it'
}

@test "the form of 2022 numbers each list by itself, and stored tests show which form it is" {
    planned p <<'END'
data:
  sample: {type: directory, data: [{a: manual/a.in}]}
  secret: {type: directory, data: [{b: {input: echo.sh 2}}, {kept: null}]}
END
    mkdir -p p/generators/manual p/data/secret
    echo 1 >p/generators/manual/a.in && echo 3 >p/data/secret/2-kept.in
    pk gen p
    [ "$(inputs p/build/tests | xargs)" = 'sample/1-a 1 secret/1-b 2 secret/2-kept 3' ]
    sed -i 's/type: directory, //' p/generators/generators.yaml
    run -0 pk gen p
    contains "$output" '(0 written, 3 unchanged'
}

@test "a generator gets words as the shell parts them, may write files, and may be tried again" {
    planned p <<'END'
data:
  secret:
    data:
      files: files.sh {name} {{most}}
      odd: {generate: "odd.sh {seed}", retries: 2}
      words: "count.sh '#' #. \"a b\" c\\ d $x"
END
    echo 'constants: {most: 77}' >>p/problem.yaml
    script p/generators/files.sh 'echo "$2" >"$1.in"; echo own >"$1.ans"; echo ignored'
    script p/generators/odd.sh '[ $(($1 % 2)) = "${2:-1}" ] && echo $(($1 % 2))'
    script p/generators/count.sh 'echo $#'
    pk gen p
    [ "$(inputs p/build/tests | xargs)" = 'secret/files 77 secret/odd 1 secret/words 5' ]
    [ "$(cat p/build/tests/secret/files.ans)" = own ]
}

@test "a generator that is its validator too knows which it is" {
    planned p <<<'data: {secret: {data: {a: both}}}'
    mkdir p/input_validators/both
    printf '%s\n' '#include <stdio.h>' '#include <string.h>' \
        'int main(int n, char **v) { return strstr(v[0], "generators") ? puts("7") < 0 : 42; }' \
        >p/input_validators/both/both.c
    ln -s ../input_validators/both p/generators/both
    pk gen p
    [ "$(inputs p/build/tests)" = 'secret/a 7' ]
}

@test "a plan that cannot be understood is refused at its place" {
    while IFS='|' read -r data message; do
        planned p <<<"data: {secret: $data}"
        run -2 pk gen p
        contains "$output" 'generators/generators.yaml:1:'
        contains "$output" "$message"
    done <<'END'
{data: {../a: echo.sh 1}}|cannot name a test
{data: [echo.sh 1]}|needs a name before its rule
{data: {a: {in: "1", count: 101}}}|a number from 1 to 100
{data: {a: "echo.sh 'open"}}|is not closed
{data: {a: "echo.sh {seed} {seed:2}"}}|only once
{include: [later]}|no earlier test or group
END
}
