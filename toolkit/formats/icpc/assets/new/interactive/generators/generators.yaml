# How the tests are made. `pushkit gen` writes them to build/tests.
# An input is for the interactor alone, and needs no answer.
solution: /submissions/accepted/halving.cpp

data:
  sample:
    data:
      - example:
          in: "750"
          # What contestants may download in place of the secret input.
          in.download: ""
          ans.download: ""
          interaction: |
            >500
            <higher
            >750
            <correct
  secret:
    data:
      - least:
          in: "1"
      - most:
          in: "1000"
      # Each copy of a rule gets another {seed}, the same one every time.
      - random:
          generate: gen.py {seed} 1000
          count: 3
