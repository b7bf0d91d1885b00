problem_format_version: 2025-09
name: Two Crates on a Shelf
uuid: 5b0c6f0e-3c1d-4f57-9a55-1f6f0b7f8a01
limits:
  time_limit: 1
