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
        rows: 3..7
        columns: 3..7
        walls: 10..30 # per cent
