# How the tests are made. `pushkit gen` writes them to build/tests.
# The solution writes the answers, and the input validator checks each input.
solution: /submissions/accepted/sorted.cpp

data:
  sample:
    data:
      - small:
          in: |
            4
            10 3 20 7
  secret:
    data:
      - least:
          in: |
            2
            0 1000000000
      # Each copy of a rule gets another {seed}, the same one every time.
      - few:
          generate: gen.py {seed} 10 1000
          count: 3
      - repeated: gen.py {seed} 40 30
      - most: gen.py {seed} 200000 1000000000
