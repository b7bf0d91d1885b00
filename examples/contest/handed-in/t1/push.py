import sys
from collections import deque

words = iter(sys.stdin.read().split())
while True:
    width, height = int(next(words)), int(next(words))
    if width == 0:
        break
    cells = {complex(x, y): next(words) for y in range(height) for x in range(width)}
    floor = {at for at in cells if cells[at] != "1"}
    place = {cell: at for at, cell in cells.items()}
    # A step costs nothing and a push costs one, so steps go to the front of the queue.
    queue, seen, answer = deque([(0, place["4"], place["2"])]), set(), -1
    while queue:
        pushes, player, box = queue.popleft()
        if box == place["3"]:
            answer = pushes
            break
        if (player, box) in seen:
            continue
        seen.add((player, box))
        for step in (1, -1, 1j, -1j):
            if player + step != box and player + step in floor:
                queue.appendleft((pushes, player + step, box))
            elif player + step == box and box + step in floor:
                queue.append((pushes + 1, box, box + step))
    print(answer)
