problem_format_version: 2025-09
type: multi-pass
name: Loose Letters
uuid: 0e7b1c52-8f43-4a6d-b1d9-6c2f5a94e7d3
limits:
  time_limit: 1
