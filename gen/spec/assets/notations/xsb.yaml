# Sokoban's XSB symbols, with '-' for floor, and its LURD moves.
header: rows columns
cells: {floor: '-', wall: '#', player: '@', box: '$', target: '.'}
separator: ''
moves: {walk: udlr, push: UDLR}
