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

groups:
  - name: sample # the group of this name is public
    tests:
      - {name: statement, file: pinned/sample.in}
  - name: secret
    tests:
      - name: scatter
        files: 2
        mazes: 20
        shape: scatter
        rows: 5..20
        columns: 5..20
        walls: 10..30 # per cent
