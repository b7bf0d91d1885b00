format: 1
id: push
uuid: 682ffdb7-adb7-4684-9bb3-c55e1e126896
name:
  en: Push!!
  zh: 推！！
author: pushkit
source: After Push!! (UVALive 2147, AOJ 1218)
license: unknown # the package's owner chooses one
variant: push
seed: 2147 # another seed draws other mazes from the shapes

limits: {time: 2s, memory: 256MiB, output: 8MiB, rows: 7, columns: 7, mazes: 200}

# Some judges allow 60 s for all the tests together, so at 2 s each there are at most 30 files.
groups:
  - name: sample # the group of this name is public
    tests:
      - {name: statement, file: pinned/sample.in}

  - name: secret
    tests:
      - {name: smallest, grid: SBT} # a grid is drawn in #.SBT for this variant too

      # Grids of one or two rows or columns catch mistakes at the edge.
      - name: lines
        shuffle: true
        parts:
          - {grid: S....BT, symmetries: all}
          - {grid: SB....T, symmetries: all}
          - {grid: BST, symmetries: all}
          - {grid: STB, symmetries: all}
          - {shape: empty, mazes: 5, rows: 1, columns: 4..6, require: &solvable {solvable: true}, symmetries: all}
          - {shape: scatter, mazes: 4, rows: 1, columns: 4..7, require: &impossible {solvable: false}, symmetries: all}
          - {shape: scatter, mazes: 8, rows: 2, columns: 4..7, walls: 0..20, require: {walks: 3..}, symmetries: all}
          - {shape: scatter, mazes: 3, rows: 2, columns: 2..4, require: *impossible, symmetries: all}

      # Full files of mazes in many sizes. They catch swapped rows and columns, and arrays that are
      # not cleared between mazes.
      - name: mixed
        files: 4
        shuffle: true
        parts:
          - {shape: scatter, mazes: 40, rows: 3..7, columns: 3..7, walls: 0..25, require: {turns: 1..}}
          - {shape: scatter, mazes: 50, rows: 5..7, columns: 5..7, require: {turns: 2..}}
          - {shape: scatter, mazes: 20, rows: 4..7, columns: 4..7, require: {trade-off: 1..}}
          - {shape: scatter, mazes: 20, rows: 4..7, columns: 4..7, require: {away: 1..}}
          - {shape: scatter, mazes: 30, rows: 3..7, columns: 3..7, walls: 20..35, require: {stands: 2..}}
          - {shape: scatter, mazes: 25, rows: 3..7, columns: 3..7, require: {no-room: true}}
          - {shape: scatter, mazes: 10, rows: 3..7, columns: 3..7, require: {box-stuck: true}}
          - {shape: scatter, mazes: 5, rows: 3..7, columns: 3..7, walls: 25..45, require: {cut-off: true}}

      # Each trait with as few pushes as it can have, for mistakes in the first steps of a search.
      - name: few
        files: 2
        shuffle: true
        parts:
          - {shape: scatter, mazes: 12, rows: 4..7, columns: 4..7, require: {pushes: 1}}
          - {shape: scatter, mazes: 4, rows: 4..7, columns: 4..7, require: {pushes: 1..3, walks: 0}}
          - {shape: scatter, mazes: 8, rows: 4..7, columns: 4..7, require: {pushes: 1, longest-walk: 10..}}
          - {shape: scatter, mazes: 25, rows: 4..7, columns: 4..7, require: {pushes: 2, turns: 1}}
          - {shape: scatter, mazes: 25, rows: 4..7, columns: 4..7, require: {pushes: 3, turns: 1..}}
          - {shape: scatter, mazes: 8, rows: 4..7, columns: 4..7, require: {pushes: 2..3, ties: 2..}}
          - {shape: scatter, mazes: 2, rows: 4..7, columns: 4..7, require: {pushes: 1, trade-off: 1..}, symmetries: &few [identity, rotate-90, antitranspose]}
          - {shape: scatter, mazes: 2, rows: 4..7, columns: 4..7, require: {pushes: 2, trade-off: 1..}, symmetries: *few}
          - {shape: scatter, mazes: 2, rows: 4..7, columns: 4..7, require: {pushes: 3, trade-off: 1..}, symmetries: *few}
          - {shape: scatter, mazes: 4, rows: 4..7, columns: 4..7, require: {pushes: 1..2, doorway: 1..}}
          - {shape: scatter, mazes: 4, rows: 4..7, columns: 4..7, require: {pushes: ..4, away: 1..}}
          - {shape: scatter, mazes: 4, rows: 4..7, columns: 4..7, require: {pushes: ..4, stands: 2..}}
          - {file: pinned/few.in, symmetries: all}

      # Traps for mistakes that random mazes almost never show: see pinned/README.md. Each is used in
      # all eight symmetries, so it works whatever order a program tries the directions in.
      - name: traps
        files: 4
        shuffle: true
        parts:
          - {glob: pinned/traps/*.in, symmetries: all}
          - {shape: scatter, mazes: 30, rows: 4..7, columns: 4..7, require: {no-room: true, states: 5..}}
          - {shape: scatter, mazes: 30, rows: 4..7, columns: 4..7, walls: 10..30, require: {doorway: 1..}} # the target is a doorway

      # Short searches for a high value of each trait catch mistakes that no trap was made for.
      - name: searched
        files: 6
        shuffle: true
        parts:
          - {shape: scatter, mazes: 4, maximize: pushes, steps: 3000, symmetries: all}
          - {shape: scatter, mazes: 3, maximize: turns, steps: 3000, symmetries: all}
          - {shape: scatter, mazes: 3, maximize: moves, steps: 3000, symmetries: all}
          - {shape: scatter, mazes: 3, maximize: away, steps: 2000, symmetries: all}
          - {shape: scatter, mazes: 3, maximize: trade-off, steps: 3000, symmetries: all}
          - {shape: scatter, mazes: 2, maximize: longest-walk, steps: 1000, require: {turns: 2..}, symmetries: all}
          - {shape: scatter, mazes: 3, maximize: revisit-loss, steps: 4000, require: {revisit-loss: ..100}, symmetries: all}
          - {shape: scatter, mazes: 30, require: {no-room: true, states: 10..}}

      # Open floor has the most states. It overflows small queues, and times out slow searches.
      - name: open
        files: 2
        shuffle: true
        parts:
          - {file: pinned/open.in, symmetries: all}
          - {shape: scatter, mazes: 30, walls: 0..8, require: {pushes: 6..}}
          - {shape: scatter, mazes: 8, walls: 2..10, require: {solvable: false, states: 100..}}

      # The most pushes that a long search has found. It catches limits on depth.
      - name: records
        files: 2
        shuffle: true
        parts:
          - {glob: pinned/records/*.in, symmetries: all}

      # As much as the limits allow in one file.
      - {name: full, shape: scatter, mazes: 200, require: *solvable}

      # `pushkit stress --save` puts the mazes that it finds here.
      - {name: found, glob: pinned/found/*.in, duplicates: keep}

# `pushkit verify` holds each submission to the verdict that its folder names, and to these too.
expect:
  - {submission: 'box-cell-fallback|fewest-moves', message: "but found '\\d+'"}
