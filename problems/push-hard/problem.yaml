format: 1
id: pushhard
uuid: 80278f3e-6f09-425b-8841-9e527d8893d2
name:
  en: Push!! (Hard)
  zh: 推！！（困难版）
author: pushkit
source: After Push!! (UVALive 2147, AOJ 1218)
license: unknown # the package's owner chooses one
variant: push
seed: 21470

limits: {time: 2s, memory: 256MiB, output: 8MiB, rows: 1500, columns: 1500, mazes: 100}

groups:
  - name: sample
    limits: {rows: 20, columns: 20}
    tests:
      - {name: statement, file: pinned/sample.in}

  # Any right search passes this subtask.
  - name: small
    points: 20
    limits: {rows: 20, columns: 20}
    tests:
      - name: mixed
        files: 3
        shuffle: true
        parts:
          - {shape: scatter, mazes: 8, rows: 1..4, columns: 3..20, walls: 0..20, symmetries: random}
          - {shape: scatter, mazes: 20, rows: 8..20, columns: 8..20, walls: 15..35, require: {turns: 3..}}
          - {shape: scatter, mazes: 12, rows: 4..8, columns: 4..8, walls: 15..35, require: {stands: 2..}}
          - {shape: scatter, mazes: 4, rows: 6..12, columns: 6..12, walls: 20..35, require: {no-room: true}}
          - {shape: labyrinth, mazes: 12, rows: 11..20, columns: 11..20, require: {longest-walk: 12..}}
          - {shape: rooms, mazes: 12, rows: 11..20, columns: 11..20, walls: 0..10, require: {away: 2..}}
          - {shape: scatter, mazes: 2, maximize: pushes, steps: 10000, symmetries: [identity, rotate-90]}
          - {shape: scatter, mazes: 8, rows: 4..7, columns: 4..7, walls: 10..30, require: {doorway: 1..}} # the target is a doorway
      # Traps for the wrong programs of the classic problem. The other subtasks need this one.
      - name: traps
        shuffle: true
        parts:
          - {file: pinned/traps.in, disguise: true, symmetries: all}
          - {shape: empty, mazes: 2, require: {pushes: 28..}}
      - {name: full, shape: scatter, mazes: 100, walls: 28..35, require: {solvable: true}}

  # Here a search over every position of the box and the player is too slow.
  - name: medium
    points: 30
    needs: [small]
    limits: {rows: 100, columns: 100, mazes: 20}
    tests:
      - name: open
        files: 2
        shuffle: true
        parts:
          - {shape: scatter, mazes: 16, walls: 1..8, require: {pushes: 130..}}
          - {shape: scatter, mazes: 4, walls: 15..20, require: {solvable: false, states: 10000..}}
      - name: narrow
        files: 2
        shuffle: true
        parts:
          - {shape: scatter, mazes: 4, rows: 60..80, columns: 60..80, walls: 26..30, require: {pushes: 90..}}
          - {shape: labyrinth, mazes: 2, rows: 60..80, columns: 60..80, require: {pushes: 80..}}
          - {shape: rooms, mazes: 4, rows: 60..100, columns: 60..100, walls: 5..10, require: {pushes: 100..}}
          - {shape: snake, mazes: 2, rows: 90..100, broken: 50, symmetries: random}
          - {shape: staircase, rows: 60..100, symmetries: random}

  # Here it is too slow to search the floor again after every push.
  - name: large
    points: 50
    needs: [medium]
    limits: {mazes: 1}
    tests:
      - {name: comb, shape: comb, joined: 2, symmetries: random}
      - {name: rings, shape: rings, spokes: 4, breaks: 300, require: {pushes: 1800..}, tries: 300}
      - {name: scatter, shape: scatter, walls: 28, require: {pushes: 2000..}, tries: 300}
      - {name: labyrinth, shape: labyrinth, loops: 40, require: {pushes: 1500..}, tries: 300}
      - {name: rooms, shape: rooms, rows: 1499, columns: 700, walls: 8, require: {pushes: 1200..}, tries: 300}
      - {name: corridor, shape: corridor, width: 3, require: {pushes: 100000..}}
      - {name: snake, shape: snake, symmetries: random}
      - {name: broken-snake, shape: snake, broken: 100, symmetries: random}
      - {name: staircase, shape: staircase, symmetries: random}
      - {name: impossible, shape: scatter, walls: 28, require: {solvable: false, states: 1000000..}, tries: 300}

expect:
  - {submission: 'exhaustive', score: 20}
  - {submission: 'walk-search-per-push', score: 50}
  - {submission: 'cut-cell', score: 0}
