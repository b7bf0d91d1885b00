"""usage: shared_mazes.py SECRET PUBLISHED...

Prints how many mazes of more than 25 cells the tests in the folder SECRET have, and how many of
them stand in one of the other folders in some symmetry. It compares cells, not fingerprints, and
reads the two classic notations."""
import pathlib
import sys

CLASSIC = str.maketrans("01234", ".#BTS", " ")


def mazes(folder):
    for path in sorted(pathlib.Path(folder).rglob("*.in")):
        lines = path.read_text().splitlines()
        is_push = lines[1][0].isdigit()
        while lines[0] != "0 0":
            rows = int(lines[0].split()[is_push])
            yield tuple(line.translate(CLASSIC) for line in lines[1 : rows + 1])
            del lines[: rows + 1]


def symmetries(maze):
    for _ in range(4):
        maze = tuple("".join(column) for column in zip(*reversed(maze)))
        yield from (maze, maze[::-1])


published = {min(symmetries(maze)) for folder in sys.argv[2:] for maze in mazes(folder)}
large = [maze for maze in mazes(sys.argv[1]) if len(maze) * len(maze[0]) > 25]
print(len(large), sum(min(symmetries(maze)) in published for maze in large))
