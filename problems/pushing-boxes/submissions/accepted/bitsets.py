# A search over (box, side), one number of pushes after another. Sets of cells are integers, so one
# step of a walk is four shifts. Of tied arrivals it keeps the last.
import sys

SIDE = 22
MOVES = {-1: "w", SIDE: "s", 1: "e", -SIDE: "n"}


def rings(free, start):
    """The cells at 0, 1, 2... steps from start."""
    ring = 1 << start
    while ring:
        yield ring
        free &= ~ring
        ring = (ring << 1 | ring >> 1 | ring << SIDE | ring >> SIDE) & free


def pushes(floor, box, player):
    """Each step that the box can be pushed, with the length of the walk before it."""
    sides = {1 << box - step: step for step in MOVES if floor >> box + step & 1}
    wanted = sum(sides) & floor
    for walks, ring in enumerate(rings(floor ^ 1 << box, player)):
        if ring & wanted:
            yield from ((step, walks) for side, step in sides.items() if ring & side)
            wanted &= ~ring
        if not wanted:
            return


def walk(free, cell, goal):
    nearer = []
    for ring in rings(free, goal):
        if ring >> cell & 1:
            break
        nearer.append(ring)
    for ring in reversed(nearer):
        step = next(step for step in MOVES if ring >> cell + step & 1)
        cell += step
        yield MOVES[step]


def route(floor, parent, state):
    parts = []
    while parent[state]:
        box, player = parent[state]
        step = state[0] - box
        parts.append("".join(walk(floor ^ 1 << box, player, box - step)) + MOVES[step].upper())
        state = box, player
    return "".join(reversed(parts))


def solve(cells):
    floor = sum(1 << cell for cell, tile in enumerate(cells) if tile != "#")
    start, target = (cells.index("B"), cells.index("S")), cells.index("T")
    parent, layer = {start: None}, {start: 0}
    while layer:
        goals = [state for state in layer if state[0] == target]
        if goals:
            return route(floor, parent, min(goals, key=layer.get))
        following = {}
        for (box, player), so_far in layer.items():
            for step, walks in pushes(floor, box, player):
                state = box + step, box
                if state not in parent or so_far + walks <= following.get(state, -1):
                    following[state] = so_far + walks
                    parent[state] = box, player
        layer = following
    return "Impossible."


def main():
    words = iter(sys.stdin.read().split())
    for number, rows in enumerate(map(int, words), 1):
        if int(next(words)) == 0:
            break
        lines = [""] + [next(words) for _ in range(rows)]
        cells = "".join(("#" + line).ljust(SIDE, "#") for line in lines)
        print(f"Maze #{number}\n{solve(cells)}\n")


main()
