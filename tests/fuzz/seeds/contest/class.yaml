format: 1
rules: last
start: 25/10/2026 9:00 AM
end: 2026-11-01 00:00 Europe/Berlin
dates: day_first
times: of_day
languages: [pypy]
time_factors: false
problems:
  - {label: A, path: a, scoring: tests, points: 40, input_file: a.in, output_file: a.out}
  - {label: B, path: b, subtasks: {small: 30, large: 70}, files: 'hw3|sort'}
assignment: HW
submissions: {path: in, layout: moodle}
decisions:
  - {contestant: t3, disqualified: true, reason: phone}
  - {contestant: t2, extra_time: 30m}
  - {contestant: Bo, is: t1}
  - {file: in/notes.docx, ignored: true}
  - {file: in/a.c, verdict: AC}
  - {contestant: t4, problem: B, score: 40}
