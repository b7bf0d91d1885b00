# Pins what each shape, option, symmetry, requirement and search gives. A released pushkit must make
# the same tests from this folder for ever: add items and their lines in tests.lock, but change none.
format: 1
variant: pushing-boxes
seed: 1
groups:
  - name: shapes
    tests:
      - {name: scatter, shape: scatter, <<: &sizes {rows: 1..20, columns: 1..20, mazes: 20}}
      - {name: scatter-dense, shape: scatter, walls: 80..98, <<: *sizes}
      - {name: empty, shape: empty, <<: *sizes}
      - {name: labyrinth, shape: labyrinth, <<: *sizes}
      - {name: rooms, shape: rooms, <<: *sizes}
      - {name: rooms-options, shape: rooms, room: 2..9, doors: 0..50, walls: 5..20, <<: *sizes}
      - {name: corridor, shape: corridor, <<: *sizes}
      - {name: corridor-options, shape: corridor, width: 1..5, gaps: 10, walls: 5, <<: *sizes}
      - {name: spiral, shape: spiral, <<: *sizes}
      - {name: spiral-options, shape: spiral, width: 1..5, gaps: 10, walls: 5, <<: *sizes}
      - {name: comb, shape: comb, joined: 0..100, <<: *sizes}
      - {name: rings, shape: rings, spokes: 0..4, breaks: 0..9, <<: *sizes}
      - {name: snake, shape: snake, broken: 50, <<: *sizes}
      - {name: staircase, shape: staircase, open: 0..1, bypass: 0..1, <<: *sizes}
  - name: layout
    tests:
      - {name: all, grid: "#..#\n..BS\nT...", symmetries: all}
      - {name: random, shape: scatter, mazes: 5..25, files: 2, symmetries: random}
      - {name: redrawn, shape: empty, rows: 1, columns: 4, mazes: 24}
      - {name: required, shape: scatter, mazes: 5, require: {pushes: 12.., turns: 3.., route: 'E.*W'}}
      - name: mixed
        files: 3
        shuffle: true
        seed: 2
        parts:
          - {shape: rooms, mazes: 2, symmetries: [flip, rotate-90]}
          - {file: pinned/two.in, symmetries: all}
      - {name: disguised, file: pinned/two.in, disguise: true}
      - {name: trap, grid: "T.....\n#.....\nS#.#..\n.B....\n.#....", disguise: true}
      - {name: each, glob: pinned/*.in, symmetries: random, duplicates: keep}
  - name: search
    limits: {rows: 8, columns: 8}
    tests:
      - {name: pushes, maximize: pushes, <<: &search {shape: scatter, steps: 1500}}
      - {name: walks, maximize: walks, <<: *search}
      - {name: moves, maximize: moves, <<: *search}
      - {name: longest-walk, maximize: longest-walk, <<: *search}
      - {name: turns, maximize: turns, <<: *search}
      - {name: stands, maximize: stands, <<: *search}
      - {name: away, maximize: away, <<: *search}
      - {name: revisit-loss, maximize: revisit-loss, <<: *search}
      - {name: trade-off, maximize: trade-off, <<: *search}
      - {name: ties, maximize: ties, <<: *search}
      - {name: doorway, maximize: doorway, <<: *search}
      - {name: walls, maximize: walls, require: {turns: 2..}, <<: *search}
      - {name: inner-walls, maximize: inner-walls, require: {turns: 2..}, <<: *search}
      - {name: states, maximize: states, require: {no-room: true}, <<: *search}
      - {name: pinned, file: pinned/two.in, maximize: moves, steps: 500}
