# The statement states each group's `require`, and the validator enforces it.
- name: open
  points: 20
  require: {inner-walls: 0}
  tests:
    - name: mixed
      files: 2
      shuffle: true
      duplicates: keep # small open mazes stand in the last group too
      parts:
        - {shape: empty, mazes: 6, rows: 1..3, columns: 3.., symmetries: random}
        - {shape: empty, mazes: 14, rows: 4.., columns: 4.., require: {turns: 1..}}
        - {shape: empty, mazes: 4, rows: 4.., columns: 4.., require: {solvable: false}}

- name: short
  points: 30
  require: {solvable: true, pushes: ..10}
  tests:
    - name: mixed
      files: 2
      shuffle: true
      parts:
        - {shape: scatter, mazes: 18, rows: 5.., columns: 5.., require: {turns: 2..}}
        - {shape: scatter, mazes: 6, rows: 5..7, columns: 5..7, walls: 20..35, require: {stands: 2..}}

