format: 1
variant: push
groups:
  - name: secret
    tests:
      - name: mixed
        shuffle: true
        duplicates: keep
        parts:
          - grid: |
              #..#
              ..BS
              T...
            symmetries: all
          - {glob: "pinned/*.in"}
