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
seed: 1475 # another seed draws other mazes from the shapes

limits: {time: 2s, memory: 256MiB, output: 8MiB, rows: 20, columns: 20, mazes: 200, cells: 60 mazes}

# Some judges allow 60 s for all the tests together, so at 2 s each there are at most 30 files. A
# file holds up to 200 small mazes, or 60 of the largest.
groups:
  - name: sample # the group of this name is public
    tests:
      - {name: statement, file: pinned/sample.in}

  - name: secret
    tests:
      - {name: smallest, grid: SBT}

      # Grids of one or two rows or columns catch mistakes at the edge.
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

      # Full files of small mazes. Most wrong programs fail here, by walking further than they need.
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

      # Each trait with as few pushes as it can have, for mistakes in the first steps of a search.
      - name: few
        files: 2
        shuffle: true
        parts:
          - {shape: scatter, mazes: 12, rows: 4..8, columns: 4..8, require: {pushes: 1}}
          - {shape: scatter, mazes: 4, rows: 4..8, columns: 4..8, require: {pushes: 1..3, walks: 0}}
          - {shape: scatter, mazes: 8, rows: 4..8, columns: 4..8, require: {pushes: 1, longest-walk: 10..}}
          - {shape: scatter, mazes: 25, rows: 4..8, columns: 4..8, require: {pushes: 2, turns: 1}}
          - {shape: scatter, mazes: 25, rows: 4..8, columns: 4..8, require: {pushes: 3, turns: 1..}}
          - {shape: scatter, mazes: 8, rows: 4..8, columns: 4..8, require: {pushes: 2..3, ties: 2..}}
          - {shape: scatter, mazes: 2, rows: 4..8, columns: 4..8, require: {pushes: 1, trade-off: 1..}, symmetries: &few [identity, rotate-90, antitranspose]}
          - {shape: scatter, mazes: 2, rows: 4..8, columns: 4..8, require: {pushes: 2, trade-off: 1..}, symmetries: *few}
          - {shape: scatter, mazes: 2, rows: 4..8, columns: 4..8, require: {pushes: 3, trade-off: 1..}, symmetries: *few}
          - {shape: scatter, mazes: 4, rows: 4..8, columns: 4..8, require: {pushes: 1..2, doorway: 1..}}
          - {shape: scatter, mazes: 4, rows: 4..8, columns: 4..8, require: {pushes: ..4, away: 1..}}
          - {shape: scatter, mazes: 4, rows: 4..8, columns: 4..8, require: {pushes: ..4, stands: 2..}}
          - {file: pinned/few.in, symmetries: all}

      # Traps for mistakes that random mazes almost never show: see pinned/README.md. Each is used in
      # all eight symmetries, so it works whatever order a program tries the directions in.
      - name: traps
        files: 4
        shuffle: true
        parts:
          - {glob: pinned/traps/*.in, symmetries: all}
          - {shape: scatter, mazes: 25, rows: 4..9, columns: 4..9, require: {no-room: true, states: 5..}}
          - {shape: scatter, mazes: 10, rows: 4..7, columns: 4..7, walls: 10..30, require: {doorway: 1..}} # the target is a doorway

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

      # Tall, wide, small and large mazes are mixed. They catch swapped rows and columns, and arrays
      # that are not cleared between mazes.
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

      # Open floor has the most states and ties. It overflows small queues, and times out slow searches.
      - name: open
        files: 2
        shuffle: true
        parts:
          - {file: pinned/open.in, symmetries: [identity, rotate-90, rotate-180, rotate-270]}
          - {shape: empty, mazes: 2, require: {pushes: 20..}}

      # The longest routes that long searches have found. They catch small buffers, narrow integers,
      # and programs that count a push as a fixed number of moves.
      - name: records
        files: 2
        shuffle: true
        parts:
          - {glob: pinned/records/*.in, symmetries: all}
          - {glob: pinned/long/*.in, symmetries: all}

      # As many cells as the limits allow in one file.
      - {name: full, shape: scatter, mazes: 60, walls: 25..35, require: *solvable}

      # `pushkit stress --save` puts the mazes that it finds here.
      - {name: found, glob: pinned/found/*.in, duplicates: keep}

# `pushkit verify` holds each submission to the verdict that its folder names, and to these too.
expect:
  - {submission: 'first-|closes-when-queued|unordered-layers', message: 'need only \d+ walks'}
  - {submission: 'box-cell-fallback|fewest-moves|weight-', message: 'pushes, but \d+ are enough'}
