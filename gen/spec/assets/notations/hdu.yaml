# As in HDU 1254.
cases: count
header: rows columns
cells: {floor: '0', wall: '1', box: '2', target: '3', player: '4'}
separator: ' '
answer: pushes
impossible: '-1'
heading: ''
