# As in SPOJ STORE.
cases: count
empty_line_between_mazes: true
header: rows columns
cells: {floor: w, wall: S, player: M, box: P, target: K}
separator: ''
answer: pushes
impossible: 'NO'
heading: ''
