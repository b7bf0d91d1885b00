name: A Pyramid of Crates
type: scoring
grading:
  show_test_data_groups: true
