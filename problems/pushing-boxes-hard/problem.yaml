format: 1
id: pushingboxeshard
uuid: 9b5ea051-b9bd-438a-a85c-6118862b5909
name:
  en: Pushing Boxes (Hard)
  zh: 推箱子（困难版）
author: pushkit
source: After Pushing Boxes (POJ 1475, UVa 589)
license: unknown # the package's owner chooses one
variant: pushing-boxes
seed: 14750

limits: {time: 2s, memory: 256MiB, output: 8MiB, rows: 600, columns: 600, mazes: 100}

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
    limits: {mazes: 2}
    tests:
      - {name: comb, shape: comb, mazes: 2, joined: 2, symmetries: random}
      - {name: rings, shape: rings, mazes: 2, spokes: 4, breaks: 100, require: {pushes: 700..}}
      - {name: scatter, shape: scatter, mazes: 2, walls: 27..28, require: {pushes: 800..}}
      - {name: open, shape: scatter, mazes: 2, walls: 0..3, require: {pushes: 800..}}
      - {name: labyrinth, shape: labyrinth, mazes: 2, loops: 40, require: {pushes: 600..}}
      - {name: rooms, shape: rooms, mazes: 2, columns: 300..500, walls: 8, require: {pushes: 600..}}
      - name: winding
        parts:
          - {shape: corridor, width: 3, require: {pushes: 40000..}}
          - {shape: spiral, width: 3, require: {pushes: 40000..}}
      - name: snakes
        parts:
          - {shape: snake, broken: 100, symmetries: random}
          - {shape: snake, symmetries: random}
      - name: staircases
        parts:
          - {shape: staircase, rows: 250, columns: 250, symmetries: random}
          - {shape: staircase, rows: 300, columns: 300, bypass: 1}

expect:
  - {submission: 'exhaustive', score: 20}
  - {submission: 'walk-search-per-push', score: 50}
  - {submission: 'cut-cell', score: 0}
