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
        - {shape: empty, mazes: 10, rows: 1..3, columns: 3..20, rim: 0..25, symmetries: random}
        - {shape: empty, mazes: 10, rows: 4..8, columns: 4..8, rim: 0..40, require: {solvable: false}}
        - {shape: empty, mazes: 60, rows: 3..8, columns: 3..8, rim: 0..50, require: {turns: 1..}}
        - {shape: empty, mazes: 25, rows: 3..7, columns: 3..7, rim: 10..50, require: {trade-off: 1..}}
        - {shape: empty, mazes: 4, rows: 2..5, columns: 5..7, rim: 10..50, require: {stands: 2..}, symmetries: all}
        - {shape: empty, mazes: 2, rows: 2..5, columns: 5..7, rim: 10..50, require: {doorway: 1..}, symmetries: all}
        - grid: | # the box comes back to a cell, though a longer route need not
            #...
            SB..
            #T.#
            #...
            ....
            #...
          symmetries: all
        - grid: | # the player walks over the box's first cell
            T.#
            ..S
            .B.
            #..
          symmetries: all
        - grid: | # the first way to a state is not the shortest
            .#T
            ...
            ...
            #B.
            ..S
          symmetries: all
        - {shape: empty, mazes: 20, rows: 3..5, columns: 20, rim: 0..30, require: {turns: 1..}}
    - {name: far, shape: empty, mazes: 45, require: {pushes: 28..}}

- name: short
  points: 30
  require: {solvable: true, pushes: ..10}
  tests:
    - name: mixed
      files: 3
      shuffle: true
      duplicates: keep
      parts:
        - {shape: scatter, mazes: 10, rows: 1..3, columns: 3..20, walls: 0..20, symmetries: random}
        - {shape: scatter, mazes: 60, rows: 3..8, columns: 3..8, require: {turns: 2..}}
        - {shape: scatter, mazes: 15, rows: 4..8, columns: 4..8, require: {trade-off: 1..}}
        - {shape: scatter, mazes: 15, rows: 3..7, columns: 3..7, walls: 20..35, require: {stands: 2..}}
        - {shape: scatter, mazes: 8, rows: 4..7, columns: 4..7, require: {doorway: 1..}}
        - {shape: scatter, mazes: 15, rows: 3..6, columns: 20, require: {turns: 1..}}
        - {shape: scatter, mazes: 2, require: {turns: 3..}}
        - {glob: pinned/short/*.in, symmetries: all} # each is named for the program that it catches
    - {name: long, glob: pinned/short/long/*.in, files: 1, symmetries: all}

