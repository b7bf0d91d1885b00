import sys

numbers = [int(word) for word in sys.stdin.read().split()][::-1]
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def fewest_pushes(free, box, target):
    pushes = {box: 0}
    todo = [box]
    for r, c in todo:
        for dr, dc in STEPS:
            ahead = (r + dr, c + dc)
            if (r - dr, c - dc) in free and ahead in free and ahead not in pushes:
                pushes[ahead] = pushes[r, c] + 1
                todo.append(ahead)
    return pushes.get(target, -1)


while numbers[-1]:
    columns, rows = numbers.pop(), numbers.pop()
    grid = {(r, c): numbers.pop() for r in range(rows) for c in range(columns)}
    free = {at for at in grid if grid[at] != 1}
    box, target, player = (next(at for at in grid if grid[at] == piece) for piece in (2, 3, 4))
    print(fewest_pushes(free, box, target))
