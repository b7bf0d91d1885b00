format: 1
id: boxes
name: {en: Boxes, zh: 推箱子}
variant: pushing-boxes
seed: 1475
ties: canonical
license: cc0
limits: {time: 1.5s, memory: 256MiB, output: 8MiB, rows: 20, columns: 20, mazes: 25}
groups:
  - name: sample
    tests:
      - {name: statement, file: pinned/sample.in}
  - name: secret
    points: 100
    needs: [sample]
    limits: {rows: 15}
    tests:
      - name: sparse
        files: 4
        mazes: 5..25
        shape: scatter
        rows: &side 10..15
        columns: *side
        walls: 10..30
        require: {solvable: true, pushes: 5.., route: 'E.*W'}
      - {name: longest, shape: rooms, maximize: moves, steps: 2000}
expect:
  - {submission: 'first-arrival', message: 'walks'}
  - {submission: 'small-queue', verdicts: [WA, RE], score: 40}
