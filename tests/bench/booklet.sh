#!/usr/bin/env bash
# A booklet of twelve problems, cold and unchanged. Set BT to BAPCtools' `bt` to compare with it.
# shellcheck source=tests/bench/common.bash
source "$(dirname "$0")/common.bash"
unset PUSHKIT_STATEMENT_CACHE

mkdir contest
printf 'title: Benchmark\nsubtitle: ""\nyear: "2000"\nauthor: pushkit\n' >contest/contest.yaml
for letter in {A..L}; do
    problem=contest/sum${letter,}
    mkdir -p "$problem"/{statement,data/sample,data/secret}
    printf -- '- {id: sum%s, label: %s}\n' "${letter,}" "$letter" >>contest/problems.yaml
    printf 'problem_format_version: 2025-09\nname: {en: Sum %s}\nuuid: %s\nlimits: {time_limit: 1.0}\n' \
        "$letter" "$(</proc/sys/kernel/random/uuid)" >"$problem/problem.yaml"
    for test in sample/1 sample/2 secret/1; do
        seq 5 >"$problem/data/$test.in"
        echo 14 >"$problem/data/$test.ans"
    done
    cp "$ROOT/docs/report.png" "$problem/statement/picture.png"
    {
        printf '\\problemname{Sum %s}\n\\illustration{0.3}{picture.png}{A picture.}\n' "$letter"
        # shellcheck disable=SC2016
        printf 'Add the numbers $a_1, \\dots, a_n$, where $1 \\le n \\le 10^{%s}$, and print their sum.\n' {1..24}
        printf '\\begin{Input}\\begin{itemize}\\item A count.\\item The numbers.\\end{itemize}\\end{Input}\n'
        printf '\\begin{Output}Their sum.\\end{Output}\n'
    } >"$problem/statement/problem.en.tex"
done

booklet() { pushkit statement contest -o booklet.pdf; }
cold() { pushkit statement contest -o booklet.pdf --no-cache; }
peer() { (cd contest && rm -rf "$WORK/tmp" && mkdir "$WORK/tmp" && TMPDIR=$WORK/tmp "$BT" pdf --no-bar); }

booklet >/dev/null
compare 'booklet of 12: unchanged / cold' wall booklet cold
if [[ ${BT-} ]]; then
    compare 'booklet of 12: cold / bt pdf' wall cold peer '<= 1'
    compare 'booklet of 12: unchanged / bt pdf' wall booklet peer '<= 0.05'
fi
