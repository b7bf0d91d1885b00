# How the tests are made. `pushkit gen` writes them to build/tests.
# An input is that of the first pass, and needs no answer.
solution: /submissions/accepted/letters.cpp

data:
  sample:
    data:
      - example:
          in: |
            encode
            28
          in.download: {link: in}
          ans.download: {link: ans}
          interaction: |
            <encode
            <28
            >cb
            ---
            <decode
            <cb
            >28
  secret:
    data:
      - least:
          in: |
            encode
            1
      - most:
          in: |
            encode
            1000000000
      # Each copy of a rule gets another {seed}, the same one every time.
      - random:
          generate: gen.py {seed} 1000000000
          count: 3
