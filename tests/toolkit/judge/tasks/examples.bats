#!/usr/bin/env bats
# Each kind of task as a user meets it, on the examples.
load ../../../support/common
load ../../../support/judging

setup() {
    enter_test_folder
    EXAMPLES=$ROOT/examples
}

@test "the examples of a grader, outputs and passes verify" {
    # shellcheck disable=SC2046
    pushkit verify $(sandbox_flag) "$EXAMPLES"/{peak,queens,letters}
}

@test "a language without a grader is CE, and a grader that does not compile is JE" {
    cp -r "$EXAMPLES/peak" .
    echo 'int find_peak(int) { return 0; }' >other.cpp
    echo 'int find_peak(int count) { return oops; }' >typo.c
    judge peak peak/sol/{solution.c,every.py} other.cpp typo.c
    gets solution.c AC
    [ "$(result_of every.py .score)" = 30 ]
    gets other.cpp CE 'no grader for cpp, only for: c, python3'
    gets typo.c CE oops
    echo 'broken' >>peak/sol/grader.c
    run -3 judge peak typo.c
    gets typo.c JE "the grader does not compile with the jury's own"
}

@test "outputs come in a folder, an archive or one file, and a missing one scores nothing" {
    mkdir -p deep/er
    cp "$EXAMPLES"/queens/entry/* deep/er
    tar czf packed.tar.gz deep
    ln -sf "$EXAMPLES/queens/output/output1.txt" deep/er/output_001.txt
    zip -qry linked.zip deep
    judge "$EXAMPLES/queens" "$EXAMPLES/queens/entry" packed.tar.gz linked.zip deep/er/output_000.txt
    [ "$(jq -c '[.submissions[].score]' results.json)" = '[75,75,50,50]' ]
    gets linked.zip WA 'there is no file output_001.txt'
    echo junk >junk.zip
    judge "$EXAMPLES/queens" junk.zip packed.tar.gz
    gets junk.zip CE 'neither a zip'
    [ "$(result_of packed.tar.gz .score)" = 75 ]
}

@test "a failure's evidence has each pass, or the dialogue" {
    judge "$EXAMPLES/letters" "$EXAMPLES/letters/submissions/wrong_answer/digits.py"
    gets digits.py WA 'pass 2: that is not the number'
    [ "$(result_of digits.py '[.tests[].evidence.passes[]? | .input.after, .output.after] | add' | xargs)" = \
        'pack 731 hdb open bdh 137' ]
    echo 'print("! 0", flush=True); input()' >hasty.py
    judge "$EXAMPLES/weigh" hasty.py --time-limit 5s --html page.html
    [ "$(result_of hasty.py '[.tests[].evidence.dialogue[]? | select(.from == "program") | .text] | add')" = '! 0' ]
}
