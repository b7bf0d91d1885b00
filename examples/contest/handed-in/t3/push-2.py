import sys

numbers = [int(word) for word in sys.stdin.read().split()][::-1]
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def reachable(free, start):
    found = [start]
    for r, c in found:
        found += [at for dr, dc in STEPS if (at := (r + dr, c + dc)) in free and at not in found]
    return found


def fewest_pushes(free, box, target, player):
    pushes = {(box, player): 0}
    todo = [(box, player)]
    for (r, c), player in todo:
        if (r, c) == target:
            return pushes[target, player]
        near = reachable(free - {(r, c)}, player)
        for dr, dc in STEPS:
            state = ((r + dr, c + dc), (r, c))
            if (r - dr, c - dc) in near and state[0] in free and state not in pushes:
                pushes[state] = pushes[(r, c), player] + 1
                todo.append(state)
    return -1


while numbers[-1]:
    columns, rows = numbers.pop(), numbers.pop()
    grid = {(r, c): numbers.pop() for r in range(rows) for c in range(columns)}
    free = {at for at in grid if grid[at] != 1}
    box, target, player = (next(at for at in grid if grid[at] == piece) for piece in (2, 3, 4))
    print(fewest_pushes(free, box, target, player))
