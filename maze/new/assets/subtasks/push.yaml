# The statement states each group's `require`, and the validator enforces it. Each group catches
# every wrong program under submissions/ that is known to fail on a maze that the group allows.
- name: open
  points: 20
  require: {inner-walls: 0}
  tests:
    - name: mixed
      files: 2
      shuffle: true
      duplicates: keep # small open mazes stand in the last group too
      parts:
        - {shape: empty, mazes: 10, rows: 1..3, columns: 3..7, rim: 0..25, symmetries: random}
        - {shape: empty, mazes: 10, rows: 4..7, columns: 4..7, rim: 0..40, require: {solvable: false}}
        - {shape: empty, mazes: 60, rows: 3..7, columns: 3..7, rim: 0..50, require: {turns: 1..}}
        - {shape: empty, mazes: 25, rows: 3..7, columns: 3..7, rim: 10..50, require: {trade-off: 1..}}
        - {shape: empty, mazes: 4, rows: 2..5, columns: 5..7, rim: 10..50, require: {stands: 2..}, symmetries: all}
        - {shape: empty, mazes: 2, rows: 2..5, columns: 5..7, rim: 10..50, require: {doorway: 1..}, symmetries: all}
        - {shape: empty, mazes: 3, require: {pushes: 9..}, symmetries: all}
    - name: full
      shuffle: true
      parts:
        - {shape: empty, mazes: 190, rim: 5..25}
        - {shape: empty, mazes: 10, rim: 10..25, require: {solvable: false, states: 100..}}

- name: short
  points: 30
  require: {solvable: true, pushes: ..10}
  tests:
    - name: mixed
      files: 3
      shuffle: true
      duplicates: keep
      parts:
        - {shape: scatter, mazes: 10, rows: 1..3, columns: 3..7, walls: 0..20, symmetries: random}
        - {shape: scatter, mazes: 60, rows: 3..7, columns: 3..7, require: {turns: 2..}}
        - {shape: scatter, mazes: 15, rows: 4..7, columns: 4..7, require: {trade-off: 1..}}
        - {shape: scatter, mazes: 15, rows: 3..7, columns: 3..7, walls: 20..35, require: {stands: 2..}}
        - {shape: scatter, mazes: 8, rows: 4..7, columns: 4..7, require: {doorway: 1..}}
        - {shape: empty, require: {pushes: 9..}, symmetries: all}
        - {glob: pinned/short/*.in, symmetries: all} # each is named for the program that it catches
    - {name: full, shape: scatter, mazes: 200, walls: 2..8, require: {pushes: 8..}}

