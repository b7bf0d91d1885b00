format: 1
id: pushingboxes
uuid: e3bc6807-c481-425c-82e3-334400df19b1
name:
  en: Pushing Boxes
  zh: 推箱子
author: pushkit
source: After Pushing Boxes, SWERC 1997 (POJ 1475, UVa 589)
license: unknown # the package's owner chooses one
variant: pushing-boxes
seed: 1475 # another seed draws other mazes

limits: {time: 2s, memory: 256MiB, output: 8MiB, rows: 20, columns: 20, mazes: 200}

# Files x time limit stays within 60 s, which every judge allows. To fit that, a file holds many
# small mazes or about 20 large ones.
groups:
  - name: sample # the group of this name is public
    tests:
      - {name: statement, file: pinned/sample.in}

  - name: secret
    tests:
      - {name: smallest, grid: SBT}

      # One or two cells wide: mistakes at the grid's edge.
      - name: lines
        shuffle: true
        parts:
          - {grid: S.................BT, symmetries: all}
          - {grid: SB.................T, symmetries: all}
          - {grid: BST, symmetries: all}
          - {grid: STB, symmetries: all}
          - {shape: empty, mazes: 8, rows: 1, columns: 8..19, require: &solvable {solvable: true}, symmetries: all}
          - {shape: scatter, mazes: 4, rows: 1, columns: 4..20, require: &impossible {solvable: false}, symmetries: all}
          - {shape: scatter, mazes: 8, rows: 2, columns: 4..20, walls: 0..20, require: {walks: 3..}, symmetries: all}
          - {shape: scatter, mazes: 2, rows: 2, columns: 2..4, require: *impossible, symmetries: all}

      # As many mazes as a file may hold. Ties between routes are where most programs go wrong.
      - name: small
        files: 3
        shuffle: true
        parts:
          - {shape: scatter, mazes: 50, rows: 3..6, columns: 3..6, walls: 0..25, require: {turns: 1..}}
          - {shape: scatter, mazes: 60, rows: 5..8, columns: 5..8, walls: 5..30, require: {turns: 2..}}
          - {shape: scatter, mazes: 15, rows: 4..8, columns: 4..8, require: {trade-off: 1..}}
          - {shape: scatter, mazes: 15, rows: 4..8, columns: 4..8, require: {away: 1..}}
          - {shape: scatter, mazes: 20, rows: 3..7, columns: 3..7, walls: 20..35, require: {stands: 2..}}
          - {shape: scatter, mazes: 25, rows: 3..8, columns: 3..8, require: {no-room: true}}
          - {shape: scatter, mazes: 10, rows: 3..8, columns: 3..8, require: {box-stuck: true}}
          - {shape: scatter, mazes: 5, rows: 3..8, columns: 3..8, walls: 25..45, require: {cut-off: true}}

      # Mazes that random ones almost never are: see pinned/README.md. Dealt round the files, the
      # eight images of each reach them all, and meet every order of trying the directions.
      - name: traps
        files: 4
        shuffle: true
        parts:
          - {glob: pinned/traps/*.in, symmetries: all}
          - {shape: scatter, mazes: 25, rows: 4..9, columns: 4..9, require: {no-room: true, states: 5..}}

      - name: medium
        files: 4
        shuffle: true
        parts:
          - {shape: scatter, mazes: 25, rows: 8..13, columns: 8..13, walls: 5..30, require: {turns: 3..}}
          - {shape: scatter, mazes: 12, rows: 8..13, columns: 8..13, maximize: turns, steps: 800, symmetries: &three [identity, rotate-90, antitranspose]}
          - {shape: scatter, mazes: 12, rows: 8..13, columns: 8..13, maximize: trade-off, steps: 800, symmetries: *three}
          - {shape: scatter, mazes: 6, rows: 8..13, columns: 8..13, maximize: away, steps: 800, symmetries: *three}
          - {shape: scatter, mazes: 6, rows: 8..13, columns: 8..13, maximize: walks, steps: 800, symmetries: *three}
          - {shape: scatter, mazes: 3, rows: 8..13, columns: 8..13, maximize: ties, steps: 200, symmetries: *three}
          - {shape: scatter, mazes: 14, rows: 7..9, columns: 7..9, maximize: revisit-loss, steps: 3000, require: {revisit-loss: ..400}, symmetries: *three}
          - {shape: scatter, mazes: 15, rows: 8..13, columns: 8..13, require: {no-room: true, states: 10..}}

      # Tall after wide and small after large: swapped dimensions, and what is left between mazes.
      - name: oblong
        files: 2
        shuffle: true
        parts:
          - {shape: scatter, mazes: 20, rows: 3..7, columns: 20, walls: 5..25, require: {turns: 2..}, symmetries: random}
          - {shape: scatter, mazes: 12, rows: 3..7, columns: 20, require: {no-room: true}, symmetries: random}
          - {shape: scatter, mazes: 3, rows: 3..6, columns: 20, maximize: moves, steps: 1000, symmetries: *three}
          - {shape: scatter, mazes: 20, rows: 3..5, columns: 3..5, walls: 0..15, require: *solvable}
          - {shape: scatter, mazes: 2, walls: 0..10, require: *solvable}

      - name: large
        files: 4
        shuffle: true
        parts:
          - {shape: scatter, mazes: 4, walls: 3..15, require: {pushes: 15.., turns: 2..}}
          - {shape: scatter, mazes: 6, walls: 15..32, require: {pushes: 15.., turns: 5..}}
          - {shape: scatter, mazes: 2, rows: 15..20, columns: 15..20, walls: 20..32, require: {stands: 2..}}
          - {shape: rooms, mazes: 2, require: {turns: 3..}}
          - {shape: labyrinth, require: {turns: 2..}}
          - {shape: corridor, require: {turns: 3..}, symmetries: random}
          - {shape: spiral, require: {turns: 3..}, symmetries: random}
          - {shape: scatter, mazes: 2, walls: 15..30, require: {no-room: true, states: 100..}}
          - {shape: scatter, walls: 10..30, require: {box-stuck: true, states: 100..}}

      # The most states and the most ties: full queues, and searches that are too slow.
      - name: open
        files: 2
        shuffle: true
        parts:
          - {file: pinned/open.in, symmetries: [identity, rotate-90, rotate-180, rotate-270]}
          - {shape: empty, mazes: 2, require: {pushes: 20..}}

      # The most pushes, moves and so on that long searches found: small buffers, narrow integers,
      # costs that weigh a push against moves, and searches whose time grows with the route.
      - name: records
        files: 2
        shuffle: true
        parts:
          - {glob: pinned/records/*.in, symmetries: all}
          - {glob: pinned/long/*.in, symmetries: all}

      # What `pushkit stress --save` writes.
      - {name: found, glob: pinned/found/*.in, duplicates: keep}

# What `pushkit verify` expects beyond each folder's verdict.
expect:
  - {submission: 'first-|closes-when-queued|unordered-layers', message: 'need only \d+ walks'}
  - {submission: 'box-cell-fallback|fewest-moves|weight-', message: 'pushes, but \d+ are enough'}
