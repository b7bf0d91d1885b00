#!/usr/bin/env bats
# Files as people save and type them give the clean file's result, or a message with the cause.
load ../support/common

setup() {
    enter_test_folder
    printf '2 4\n#...\nSB.T\n1 5\nS.B.T\n0 0\n' >boxes.in
    printf 'Maze #1\nEE\n\nMaze #2\neEE\n\n' >boxes.ans
    printf '4 2\n1 0 0 0\n4 2 0 3\n5 1\n4 2 0 0 3\n0 0\n' >push.in
    printf '2\n3\n' >push.ans
    mkdir p outputs
    cat >p/problem.yaml <<'EOF'
format: 1
variant: pushing-boxes # as on POJ
groups:
  - name: sample
    tests:
      - name: one
        grid: |
          #...
          SB.T
EOF
}

# Each is a filter.
crlf() { sed 's/$/\r/'; }
lone_cr() { tr '\n' '\r'; }
notepad() { printf '\xEF\xBB\xBF%s' "$(crlf)"; }
spare_lines() { echo && cat && printf '\n \n'; }
SAVINGS=(crlf lone_cr notepad spare_lines)

# refused FILE CAUSE: by every command that reads mazes, each with its own status.
refused() {
    local command
    printf 'format: 1\nvariant: %s\ngroups: [{name: a, tests: [{name: b, file: %s}]}]\n' \
        "${KIND/boxes/pushing-boxes}" "$1" >problem.yaml
    for command in "2 solve $1" "2 show $1" "3 check $1 $KIND.ans" "1 validate $1" "2 gen ." \
        "2 new adopted --from $1" "2 search --maximize pushes --maze 1 --from $1"; do
        # shellcheck disable=SC2086 # the words are meant to be split
        run -"${command:0:1}" pushkit ${command:2}
        [[ $output =~ $1:[0-9]+:[0-9]+:\ .*$2 ]] || contains "$command: $output" "$1:L:C: $2"
    done
}

@test "mazes and outputs mean the same with any line ends, a BOM or spare lines" {
    for kind in boxes push; do
        for saved in "${SAVINGS[@]}"; do
            $saved <$kind.in >'我的 迷宫 (2).IN'
            $saved <$kind.ans >'我的 输出.txt'
            pushkit solve '我的 迷宫 (2).IN' | cmp - $kind.ans
            pushkit check '我的 迷宫 (2).IN' '我的 输出.txt' '我的 输出.txt'
            [[ $(pushkit show '我的 迷宫 (2).IN' '我的 输出.txt') == "$(pushkit show $kind.in $kind.ans)" ]]
            run -1 pushkit validate '我的 迷宫 (2).IN'
        done
    done
}

@test "so does problem.yaml, with the grid in it" {
    for saved in "${SAVINGS[@]}"; do
        mkdir "题目 $saved"
        $saved <p/problem.yaml >"题目 $saved/problem.yaml"
        pushkit gen "题目 $saved"
        [[ $(<"题目 $saved/build/tests/sample/one.in") == $'2 4\n#...\nSB.T\n0 0' ]]
    done
}

@test "a title above the first header is named" {
    for KIND in boxes push; do
        for title in 'Sample Input' 样例输入 '2024 final'; do
            cat - $KIND.in <<<"$title" >titled.in
            refused titled.in title
        done
    done
    sed -i '1i My problem' p/problem.yaml
    run -2 pushkit gen p
    contains "$output" 'problem.yaml:1:1: this line is no "key: value"; if it is a title'
}

@test "rows and columns that are swapped are said to be" {
    for KIND in boxes push; do
        sed -E '1s/(.) (.)/\2 \1/' $KIND.in >turned.in
        refused turned.in swapped
    done
}

@test "a push map that lost its line breaks is said to have, wherever it lost them" {
    KIND=push
    tr '\n' ' ' <push.in >pasted.in
    refused pasted.in 'line breaks'
    { head -n 1 push.in && tail -n +2 push.in | tr '\n' ' '; } >pasted.in
    refused pasted.in 'line breaks'
    sed '2{N;s/\n/ /}' push.in >pasted.in
    refused pasted.in 'line breaks'
}

@test "UTF-16 is refused by name, with or without its byte order mark" {
    local cause='UTF-16, but UTF-8 is expected'
    for encoding in UTF-16 UTF-16LE UTF-16BE; do
        for KIND in boxes push; do
            crlf <$KIND.in | iconv -t $encoding >wide.in
            refused wide.in "$cause"
            crlf <$KIND.ans | iconv -t $encoding >wide.out
            run -1 pushkit check $KIND.in wide.out
            contains "$output" "$cause"
            run -3 pushkit check $KIND.in $KIND.ans wide.out
            contains "$output" "$cause"
        done
        iconv -t $encoding p/problem.yaml >problem.yaml
        run -2 pushkit gen .
        contains "$output" "$cause"
        run -2 pushkit report <(iconv -t $encoding "$ROOT/tests/cli/golden/results-format-1.json")
        contains "$output" "$cause"
    done
}

PRINTING=('solve boxes.in' 'check boxes.in boxes.ans' 'validate boxes.in' 'show boxes.in' 'gen p'
    'judge p --outputs outputs --no-sandbox' 'report -' 'search --maximize pushes --steps 1'
    'audit p --no-sandbox' 'new fresh --variant push' --help)

@test "a full disk under standard output is status 2, and a closed pipe ends in silence" {
    mkfifo pipe
    for command in "${PRINTING[@]}"; do
        echo "$command"
        command="pushkit $command <'$ROOT/tests/cli/golden/results-format-1.json'"
        run -2 bash -c "rm -rf fresh; $command >/dev/full"
        contains "$output" 'No space left on device'
        run -141 env --default-signal=PIPE bash -c "rm -rf fresh; exec 8<>pipe 9>pipe 8<&-; $command >&9"
        [[ $output != *'Broken pipe'* ]]
    done
}

@test "a write that fails leaves the earlier file whole, and no part of a new one" {
    for command in 'show boxes.in --html' 'search --maximize pushes --rows 90 --columns 90 --steps 1 -o'; do
        rm -f outputs/old
        bash -c "pushkit $command outputs/old"
        cp outputs/old earlier
        for name in old new; do
            run -2 bash -c "trap '' XFSZ; ulimit -f 1; pushkit $command outputs/$name"
            contains "$output" "outputs/$name: "
            contains "$output" 'File too large'
        done
        [[ $(ls -A outputs) == old ]]
        cmp earlier outputs/old
    done
}
