#!/usr/bin/env bash
# What compiling contest C++ costs beside plain g++, and what the cache saves. Each of the COUNT
# sources begins with <bits/stdc++.h>, and the judge's time includes running it on one small test.
# shellcheck source=tests/bench/common.bash
source "$(dirname "$0")/common.bash"

COUNT=${COUNT:-16}

mkdir p all
printf '%s\n' 'format: 1' 'variant: push' 'groups: [{name: a, tests: [{name: one, grid: SBT}]}]' \
    >p/problem.yaml
pushkit gen p >/dev/null
for ((i = 0; i < COUNT; i++)); do
    cat >"all/$i.cpp" <<EOF
#include <bits/stdc++.h>
using namespace std;
int main() {
    map<pair<int, int>, vector<long long>> seen;
    priority_queue<pair<int, int>> queue;
    for (int cell; cin >> cell;) queue.push({cell, $i});
    for (; !queue.empty(); queue.pop()) seen[queue.top()].push_back(queue.size());
    for (auto &[key, sizes] : seen) sort(sizes.begin(), sizes.end());
    cout << !seen.empty() << endl;
}
EOF
done

judge='pushkit judge p all --json results.json'
# shellcheck disable=SC2016 # `seconds` expands it
plain=$(seconds cpu 'for source in all/*; do g++ -std=gnu++17 -O2 -static -w -o main $source; done')
cold=$(seconds cpu "$judge")
jq -e --argjson count "$COUNT" '[.submissions[].verdict] == [range($count) | "AC"]' results.json >/dev/null
row "$COUNT sources, empty cache / plain g++" "$cold" "$plain" 's cpu' '<= 0.6'
row 'The same again / empty cache' "$(seconds cpu "$judge")" "$cold" 's cpu' '<= 0.02'
sed -i 's/SBT/TBS/' p/problem.yaml
row 'The same on a new test / empty cache' "$(seconds cpu "$judge")" "$cold" 's cpu'
sed -i '$a // changed' all/*
row 'New sources, header already built / plain g++' "$(seconds cpu "$judge")" "$plain" 's cpu' '<= 0.6'
