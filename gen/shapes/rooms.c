/* A grid of rooms of uneven sizes. A box in a doorway shuts the player out of the next room,
 * unless other doors lead round. */
#include "gen/shapes/shape.h"

enum { ROOM, DOORS, WALLS };

/* The lines that part a side into rooms, with the two outside the grid. */
static GArray *draw_partitions(int side, int room, Random *random) {
    GArray *lines = g_array_new(FALSE, FALSE, sizeof(int));
    int line = 0;
    do {
        g_array_append_val(lines, line);
        line += 1 + random_between(random, MAX(room - 1, 2), room + 1);
    } while (line < side);
    line = side + 1;
    return g_array_append_val(lines, line);
}

/* The lines round one room. */
typedef struct {
    int top, left, bottom, right;
} Room;

/* A door to the north or to the west of every room but the first joins them all. */
static void furnish(Maze *maze, Room room, const int *options, Random *random) {
    for (int row = room.top + 1; row < room.bottom; row++)
        for (int column = room.left + 1; column < room.right; column++)
            maze->is_floor[maze_cell(maze, row, column)] = !random_percent(random, options[WALLS]);
    const bool north_first = room.left == 0 || (room.top > 0 && random_percent(random, 50));
    const bool both = random_percent(random, options[DOORS]);
    if (room.top > 0 && (north_first || both)) {
        const int column = random_between(random, room.left + 1, room.right - 1);
        shape_fill(maze, room.top - 1, column, room.top + 1, column, TILE_FLOOR);
    }
    if (room.left > 0 && (!north_first || both)) {
        const int row = random_between(random, room.top + 1, room.bottom - 1);
        shape_fill(maze, row, room.left - 1, row, room.left + 1, TILE_FLOOR);
    }
}

static void build(Maze *maze, const int *options, Random *random) {
    g_autoptr(GArray) rows = draw_partitions(maze->rows, options[ROOM], random);
    g_autoptr(GArray) columns = draw_partitions(maze->columns, options[ROOM], random);
    shape_fill(maze, 1, 1, maze->rows, maze->columns, TILE_WALL);
    for (guint i = 1; i < rows->len; i++)
        for (guint j = 1; j < columns->len; j++) {
            const Room room = {g_array_index(rows, int, i - 1), g_array_index(columns, int, j - 1),
                               g_array_index(rows, int, i), g_array_index(columns, int, j)};
            furnish(maze, room, options, random);
        }
}

const Shape shape_rooms = {
    .name = "rooms",
    .summary = "Rooms joined by doors",
    .options =
        {
            [ROOM] = {"room", "A room's side, give or take one", {2, 1000}, {3, 5}},
            [DOORS] = {"doors", "Per cent of rooms with a spare door", {0, 100}, {50, 100}},
            [WALLS] = {"walls", "Per cent of cells in rooms that are wall", {0, 100}, {0, 0}},
        },
    .build = build,
};
