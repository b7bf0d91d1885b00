# A search over (box, player), one number of pushes after another.
import sys

WALL, BOX, TARGET, PLAYER = 1, 2, 3, 4
SIDE = 8
STEPS = (-SIDE, SIDE, -1, 1)


def solve(grid):
    floor = {cell for cell, tile in grid.items() if tile != WALL}
    where = {tile: cell for cell, tile in grid.items()}
    layer, seen, pushes = [(where[BOX], where[PLAYER])], set(), 0
    while layer:
        following = []
        while layer:
            box, player = state = layer.pop()
            if box == where[TARGET]:
                return pushes
            if state in seen:
                continue
            seen.add(state)
            for step in STEPS:
                if player + step == box:
                    if box + step in floor:
                        following.append((box + step, box))
                elif player + step in floor:
                    layer.append((box, player + step))
        layer, pushes = following, pushes + 1
    return -1


def main():
    numbers = map(int, sys.stdin.read().split())
    for width, height in zip(numbers, numbers):
        if width == 0:
            break
        cells = (row * SIDE + column for row in range(height) for column in range(width))
        print(solve({cell: next(numbers) for cell in cells}))


main()
