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
seed: 2147 # another seed draws other mazes

limits: {time: 2s, memory: 256MiB, output: 8MiB, rows: 7, columns: 7, mazes: 200}

# Files x time limit stays within 60 s, which every judge allows.
groups:
  - name: sample # the group of this name is public
    tests:
      - {name: statement, file: pinned/sample.in}

  - name: secret
    tests:
      - {name: smallest, grid: SBT} # a grid is drawn in #.SBT for this variant too

      # One or two cells wide: mistakes at the grid's edge.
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

      # As many mazes as a file may hold. Their sizes differ, to show swapped dimensions and what is
      # left between mazes.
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

      # Mazes that random ones almost never are: see pinned/README.md. Dealt round the files, the
      # eight images of each reach them all, and meet every order of trying the directions.
      - name: traps
        files: 4
        shuffle: true
        parts:
          - {glob: pinned/traps/*.in, symmetries: all}
          - {shape: scatter, mazes: 30, rows: 4..7, columns: 4..7, require: {no-room: true, states: 5..}}

      # The far end of each trait, for the mistakes that no trap was made for.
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

      # The most states: full queues, and searches that are too slow.
      - name: open
        files: 2
        shuffle: true
        parts:
          - {file: pinned/open.in, symmetries: all}
          - {shape: scatter, mazes: 30, walls: 0..8, require: {pushes: 6..}}
          - {shape: scatter, mazes: 8, walls: 2..10, require: {solvable: false, states: 100..}}

      # The most pushes, moves and so on that long searches found: limits on depth, and costs that
      # weigh a push against moves.
      - name: records
        files: 2
        shuffle: true
        parts:
          - {glob: pinned/records/*.in, symmetries: all}

      # What `pushkit stress --save` writes.
      - {name: found, glob: pinned/found/*.in, duplicates: keep}

# What `pushkit verify` expects beyond each folder's verdict.
expect:
  - {submission: 'box-cell-fallback|fewest-moves', message: "but found '\\d+'"}
