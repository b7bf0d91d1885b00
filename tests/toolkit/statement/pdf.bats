#!/usr/bin/env bats
# The PDFs that pushkit sets, as poppler reads them.
load ../../support/common

setup() {
    enter_test_folder
    mkdir box
    cp "$ROOT"/problems/push/statement*.md box
    cat >box/problem.yaml <<'EOF'
format: 1
id: box
name: {en: <Box> & co, zh: 推箱子}
variant: push
limits: {time: 1s, rows: 6, columns: 5}
groups:
  - {name: sample, tests: [{name: one, grid: SBT}]}
  - {name: secret, tests: [{name: one, grid: S.BT}]}
EOF
}

# pdfs FOLDER [OPTION...]
pdfs() {
    mkdir "$1"
    pushkit statement box "${@:2}" -o "$1/statement.pdf" 2>warnings.txt
    [ ! -e box/statement.zh.md ] || pushkit statement box "${@:2}" --language zh -o "$1/statement.zh.pdf"
}

# words_of PDF [OPTION...]: without the spaces, which depend on where lines break.
words_of() { pdftotext "${@:2}" "$1" - | sed 's/\xE2\x80\xAF//g' | tr -d ' \n'; }

@test "English and Chinese are set whole, and the same whatever the surroundings" {
    pdfs first
    [ ! -s warnings.txt ]
    contains "$(words_of first/statement.pdf)" '<Box>&coTimelimit:1second.Memorylimit:256MiB.'
    contains "$(words_of first/statement.pdf)" '(1≤w≤5,1≤h≤6)'
    contains "$(words_of first/statement.pdf -layout)" 'Sampleinput1Sampleoutput131142300'
    contains "$(words_of first/statement.zh.pdf)" '推箱子时间限制：1秒。'
    contains "$(words_of first/statement.zh.pdf -layout)" '样例输入1样例输出131142300'
    [ "$(pdffonts first/statement.zh.pdf | awk 'NR > 2 { print $(NF - 4) }' | sort -u)" = yes ]
    contains "$(TZ=UTC pdfinfo -isodates first/statement.pdf)" 2000-01-01T00:00:00

    mkdir -p "$XDG_CONFIG_HOME/fontconfig"
    cat >"$XDG_CONFIG_HOME/fontconfig/fonts.conf" <<'EOF'
<fontconfig><match><edit name="family" binding="strong"><string>DejaVu Serif</string></edit></match></fontconfig>
EOF
    TZ=Asia/Tokyo LANGUAGE=ja LC_ALL=ja_JP.UTF-8 pdfs second --no-cache
    diff -r first second
}

@test "a picture is shown, a drawn maze keeps to one page, and long code runs over several" {
    rm box/statement.zh.md
    cp "$ROOT/docs/report.png" box
    {
        printf '![](report.png)\n\n## Input\n\n'
        printf '    maze%s\n' {1..30}
        printf '\n## Output\n\n'
        printf '    long%s\n' {1..150}
    } >box/statement.md
    pdfs out
    contains "$(pdfimages -list -l 1 out/statement.pdf)" ' image '
    contains "$(words_of out/statement.pdf -f 2 -l 2)" "Input$(printf 'maze%s' {1..30})"
    diff <(pdftotext out/statement.pdf - | grep -o 'long[0-9]*') <(printf 'long%s\n' {1..150})
}

@test "a character that no font has is refused" {
    printf '\n\xF4\x8F\xBF\xBD\n' >>box/statement.md
    run -2 pushkit package box --format cms --no-sandbox -o box.zip
    contains "$output" ':1: no font has U+10FFFD'
    [ ! -e box.zip ]
}

@test "each page has its number, and a further page the name and the limits" {
    printf 'Push.\n\n%.0s' {1..50} >>box/statement.md
    pushkit statement box -o out.pdf
    contains "$(pdftotext -layout -f 2 -l 2 out.pdf - | tr -s ' ')" '<Box> & co 1 second, 256 MiB'
    [[ $(words_of out.pdf -layout -f 2 -l 2 | tr -d '\f') == *2 ]]
}

@test "a wide line of code shrinks, and a wider one is broken with a mark" {
    printf '\n    %s\n' "$(printf 'a%.0s' {1..110})" >>box/statement.md
    pushkit statement box -o out.pdf
    pdftotext out.pdf - | grep -Eqx 'a{110}'
    [[ $(words_of out.pdf) != *↩* ]]
    printf '    %s\n' "$(printf 'b%.0s' {1..150})" >>box/statement.md
    pushkit statement box -o out.pdf
    pdftotext -layout out.pdf - | grep -Eq '^ *b+ *↩$'
    contains "$(words_of out.pdf)" 'Alinethatendsin↩goeson'
}

@test "a formula in right-to-left text keeps its order" {
    # shellcheck disable=SC2016
    echo 'מספר השורות $8 \le q \le 9$ בכל מבוך.' >box/statement.he.md
    pushkit statement box -o out.pdf --language he
    [ "$(pdftotext -bbox out.pdf - | sed -n 's/.*<word xMin="\([0-9.]*\)".*>\(.*\)<\/word>/\1 \2/p' |
        LC_ALL=C sort -n | cut -d' ' -f2 | tr -cd 8q9)" = 8q9 ]
}
