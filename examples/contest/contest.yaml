# yaml-language-server: $schema=../../docs/contest.schema.json
format: 1
name: Spring round
rules: icpc
start: 2026-03-14T10:00:00+01:00
duration: 2h
time_factors: true
problems:
  - {label: A, path: problems/sum, time_limit: 1s, memory_limit: 256MiB}
  - {label: B, path: ../../problems/push}
roster: roster.csv
submissions: {list: submissions.csv}
