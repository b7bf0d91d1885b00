#!/usr/bin/env bats
# shellcheck disable=SC2016 # the quoted text is a submission, in shell
load ../support/common
load ../support/judging

setup() {
    enter_test_folder
    allow_shell
    mkdir graded
    cat >graded/problem.yaml <<'EOF'
format: 1
id: boxes
variant: push
limits: {time: 5s}
groups:
  - {name: small, points: 20, tests: [{name: a, grid: SBT}, {name: b, grid: SB.T}]}
  - {name: middle, points: 30, tests: [{name: c, grid: SB..T}]}
  - {name: large, points: 40, needs: [small], tests: [{name: d, grid: SB...T}]}
  - {name: huge, points: 10, needs: [large], tests: [{name: e, grid: SB....T}]}
EOF
}

# fails_on FILE ANSWER [FIRST_LINE]: right but for the test with that answer.
fails_on() {
    mkdir -p "$(dirname "$1")"
    # shellcheck disable=SC2016
    printf 'read w h; n=$((w - 2)); [ $n != %s ] || { %s; n=0; }; echo $n\n' "$2" "${3:-:}" >"$1"
}

summary() { result_of "$1" '"\(.verdict) \(.score):" + ([.tests[].name | " " + .[-1:]] | add)'; }

@test "a group stops at its first failure, and those that need it are skipped" {
    for n in 0 1 3 4; do fails_on all/$n.sh $n; done
    run -0 judge graded all
    contains "$output" 'small/a: maze 1'
    [ "$(summary 0.sh)" = 'AC 100: a b c d e' ]
    [ "$(summary 1.sh)" = 'WA 30: a c' ]
    [ "$(summary 3.sh)" = 'WA 70: a b c d e' ]
    [ "$(summary 4.sh)" = 'WA 50: a b c d' ]
}

@test "--all runs everything, for the same score" {
    fails_on 1.sh 1
    judge graded 1.sh --all
    [ "$(summary 1.sh)" = 'WA 30: a b c d e' ]
}

@test "--only picks tests" {
    fails_on 1.sh 1
    judge graded 1.sh --only '^middle/|b$'
    contains "$(summary 1.sh)" ': b c'
    run -2 judge graded 1.sh --only nothing
    run -2 judge graded 1.sh --only '('
    contains "$output" --only
}

@test "--tests takes any folder, and a bad test is JE" {
    fails_on 0.sh 0
    mkdir t
    corridor 2 | sed 's/$/\r/' >t/1.in
    judge graded 0.sh --tests t
    [ "$(summary 0.sh)" = 'AC 100: 1' ]
    [ ! -e graded/build ]
    printf '3 1\n4 2 9\n0 0\n' >t/2.in
    run -3 judge graded 0.sh --tests t
    gets 0.sh JE 'malformed at line 2, column 5'
}

@test "a folder is searched at any depth, and what is passed over is named" {
    fails_on all/b/deep/x.sh 0
    fails_on all/a.sh 0
    fails_on all/.git/hook.sh 0
    touch all/notes.docx
    ln -s a.sh all/link.sh
    mkfifo all/pipe.sh
    run -0 judge graded all ./all/a.sh
    contains "$output" 'no known language: all/notes.docx'
    contains "$output" 'all/link.sh, all/pipe.sh'
    [ "$(jq -r '.submissions[].path' results.json | xargs)" = 'all/a.sh all/b/deep/x.sh' ]
}

@test "a file in no language is JE, and the rest are judged; a missing one stops at once" {
    fails_on 0.sh 0
    touch a.cobol
    run -3 judge graded a.cobol 0.sh
    gets a.cobol JE 'no language has this extension; use one of .c'
    gets 0.sh AC
    run -2 judge graded 0.sh missing.c
    contains "$output" 'missing.c: cannot open'
    mkdir empty
    run -2 judge graded empty
    run -2 judge graded
}

@test "--name takes contestant and problem from the path" {
    for path in ann/boxes bob/Boxes bob/other stray; do fails_on all/$path.sh 0; done
    run -0 judge graded all --name 'all/(?<contestant>[^/]+)/(?<problem>\w+)\.'
    contains "$output" 'does not match: all/stray.sh'
    contains "$output" 'another problem: all/bob/other.sh'
    [ "$(jq -r '.submissions[] | .contestant, .problem' results.json | xargs)" = 'ann boxes bob Boxes' ]
    run -2 judge graded all --name '(\w+)'
    contains "$output" 'a group named contestant or problem'
}

@test "--name warns when no label is the problem's, and keeps names that are not UTF-8" {
    for path in ann/A ann/B $'ren\xe9/A' $'ren\xe8/A'; do fails_on "all/$path.sh" 0; done
    run -0 judge graded all --name 'all/(?<contestant>[^/]+)/(?<problem>\w+)\.'
    contains "$output" 'every label are judged'
    run -0 judge graded all --name 'all/(?<contestant>[^/]+)/(?<problem>A)\.'
    [[ $output != *'every label'* ]]
    [ "$(jq -r '.submissions[].contestant' results.json | paste -s)" = $'ann\tren\\xE8\tren\\xE9' ]
    run -0 judge graded all --name 'all/(?<contestant>\w+)/A'
    contains "$output" 'not UTF-8'
}

@test "--outputs finds a file in any letter case" {
    mkdir -p round/SMALL
    echo 1 >round/SMALL/A.OUT
    echo 2 >round/B.Out
    pushkit judge graded --outputs round --json results.json
    [ "$(result_of round '[.tests[:2][].verdict] | join(" ")')" = 'AC AC' ]
}

@test "--outputs judges files, of one contestant or of a folder of them" {
    mkdir -p round/ann/small round/bob round/eve
    echo 1 >round/ann/small/a.out
    printf '\xEF\xBB\xBF2\r\n' >round/ann/b.txt
    echo 3 >round/ann/c.ans
    echo 7 >round/bob/a.out
    truncate -s 1T round/bob/c.out
    ln -s ../../graded/build/tests/small/a.ans round/eve/a.out
    pushkit judge graded --outputs round --json results.json
    [ "$(summary ann)" = 'WA 50: a b c d' ]
    gets ann WA 'there is no file large/d.out'
    [ "$(result_of bob '[.tests[].verdict] | join(" ")')" = 'WA OLE' ]
    gets eve WA 'no file small/a.out'
    pushkit judge graded --outputs round/ann --outputs round/eve --json results.json
    [ "$(jq '.submissions | length' results.json)" = 2 ]
    [ "$(summary ann)" = 'WA 50: a b c d' ]
}

@test "where no sandbox can start, the cause and the cure are named" {
    fails_on 0.sh 0
    enter_open_folder
    printf '#!/bin/sh\necho "bwrap: No permissions to create new namespace" >&2\nexit 1\n' >bwrap
    chmod 755 bwrap
    cd "$BATS_TEST_TMPDIR"
    enter_test_folder
    PATH=$OPEN_FOLDER:$PATH run -3 pushkit judge graded 0.sh
    contains "$output" 'the sandbox cannot start: '
    contains "$output" 'user namespaces'
    contains "$output" --no-sandbox
    PATH=$OPEN_FOLDER:$PATH pushkit judge graded 0.sh --no-sandbox
    mkdir bin
    ln -s /bin/sh bin
    run -3 env PATH="$PWD/bin" "$BUILD/pushkit" judge graded 0.sh
    contains "$output" 'apt-get install bubblewrap'
}

teardown() { leave_open_folder; }

@test "Ctrl-C leaves no process or temporary file, and no verdict" {
    local name=nap-$$ flag status
    c_program nap.c "prctl(PR_SET_NAME, \"$name\"); sleep(60);" '#include <sys/prctl.h>'
    mkdir tmp
    for flag in "$(sandbox_flag)" --no-sandbox; do
        # shellcheck disable=SC2086
        TMPDIR=$PWD/tmp env --default-signal=INT pushkit judge graded nap.c -j2 $flag 3>&- &
        eventually is_running "$name"
        kill -INT $!
        status=0
        wait $! || status=$?
        [ $status = 130 ]
        is_gone "$name"
        [ -z "$(ls -A tmp)" ]
        run ! grep -rq verdict .cache
    done
}
