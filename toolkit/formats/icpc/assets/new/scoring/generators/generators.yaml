# How the tests are made. `pushkit gen` writes them to build/tests.
# The solution writes the answers, and the input validator checks each input.
solution: /submissions/accepted/sorted.cpp

data:
  sample:
    data:
      - example:
          in: |
            4
            10 3 20 7
  secret:
    data:
      # A group earns its points only if all its tests pass.
      - small:
          test_group.yaml:
            max_score: 30
            input_validator_args: ["100"]
          data:
            # Each copy of a rule gets another {seed}, the same one every time.
            - few:
                generate: gen.py {seed} 10 1000
                count: 3
            - repeated: gen.py {seed} 40 30
      - large:
          test_group.yaml:
            max_score: 70
          include: [small]
          data:
            - most: gen.py {seed} 200000 1000000000
